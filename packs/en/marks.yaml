heading: >-
  section, sec., article, clause, chapter, title, schedule, annex, appendix, amendment, bill, motion, question,
  answer, resolved, ordered, whereas, subject, re, date, note, source, ayes, noes, yeas, nays, present, absent, total,
  contents, dear, sincerely
greeting: >-
  thank you, i thank, good morning, good afternoon, mr. speaker, madam speaker, mr. president, madam president,
  mr speaker, mr deputy speaker, madam deputy speaker, mr president, on a point of order
remark: for, in, on, by, continuing, resuming, via, virtual, interrupting, translation
party: party, group
shortened: st., jr., sr.
generation: jr, sr
