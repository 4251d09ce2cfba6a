about: vot*, agreed, ayes, yeas, noes, nays, carried, negatived, rejected, passed, question, lost
put: >-
  the question is, question is on, as many as are, those in favour, those in favor, all in favour, all in favor,
  is it the pleasure of the house, call the roll, clear the lobb*, division, are we agreed, is that agreed,
  there will be a vote
taken: >-
  question put, house divided, committee divided, dáil divided, senate divided, vote was taken,
  on the following division, was agreed to, were agreed to, was rejected, was passed
yes: ayes, aye, yeas, yea, yes, for, in favour, in favor, contents, content, tá, ayes to the right
no: noes, no, nays, nay, against, not contents, not content, not-contents, níl, noes to the left
abstain: abstention*, abstain*, staon, answered "present"
absent: not voting, absent, paired
cast: total
numbered: no., amendment, clause, section, rule, bill, division, roll
measure: minute*, hour*, day*, year*, percent
none: none, nil, zero
unit: vote, votes, voted, members, the, are, were, to, right, left
versus: to, votes to
adopted: >-
  agreed to, carried, passed, adopted, confirmed, approved, ayes have it, resolved in the affirmative,
  accordingly agreed, put and agreed
rejected: >-
  negatived, rejected, defeated, lost, disagreed to, noes have it, nays have it, failed, fails,
  resolved in the negative
not: not
assent: so ordered, agreed
therefore: so, the, question, motion, amendment, bill, resolution, is, was, accordingly, i declare, without objection
unreal: if, unless, be, whether, should, would, when, ask*
earlier: yesterday, last week, last year, in committee, previously, already
correction: correct*, error
list: those voting, the following, members voting, voting, tellers for the
group: party
