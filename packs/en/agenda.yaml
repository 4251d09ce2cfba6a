question: question*, oral answers, oral questions, urgent question, topical questions
bill: bill, bills, act, second reading, third reading, appropriations, regulations
motion: motion*, resolution*, opposition day
appointment: nomination*, election, appointment*, oath, executive calendar
statement: statement*, debate, tribute*, adjournment, morning business, recognition
report: report*, estimates
treaty: treaty, convention
procedure: >-
  point* of order, business of the house, order of business, order of procedure, prayer*, pledge of allegiance,
  routine proceedings, petition*, message*, privilege, unanimous-consent, schedule
point: next item, first item, final item, next business, orders of the day, order of the day, agenda item
moving_on: >-
  we now come to, we come to, we now move, we move on, we turn to, will proceed to, will now proceed to,
  will resume consideration, lays before, clerk will report
stage: vote, division, amendment*, clause*, next speaker
finished: that concludes, morning business is closed
reference: no., h.r., s., bill
continued: continued, resumed
placeholder: contents, index
part: second reading, third reading, committee stage, report stage, division
