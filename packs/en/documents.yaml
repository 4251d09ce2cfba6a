announcing: [
  the following,
  're:[^?]{0,200}(follows|resumed on the motion):$',
  ]
inserted: minutes of, written statement*, written answer*, additional statements, extensions of remarks
handed_in: in writing, for the record, printed in the record, incorporated in hansard
part: chapter, title, part, section, sec., article, schedule, whereas, resolved
signature: sincerely, yours sincerely, yours faithfully, respectfully, signed
annex: annex, appendix, appendices
closing: >-
  house stands adjourned, house is adjourned, house adjourned, senate stands adjourned, meeting is adjourned,
  close this meeting, sitting is closed
formula: i call, the chair recognizes, the question is, thank you, i yield, order
