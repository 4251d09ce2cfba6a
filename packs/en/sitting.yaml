sitting: sitting
meeting: meeting
house: house, senate, assembly, council, committee, parliament, dáil, seanad
minutes: minutes
transcript: official report, hansard, congressional record, record of proceedings, debates, held on
heading_words: the, of
number: number, no
inaugural: inaugural, opening
solemn: ceremonial
extraordinary: extraordinary, emergency
ordinary: ordinary, regular
other_type: special, joint, secret
plenary: plenary
legislature: parliament, congress, legislature, dáil
period: session
opens: met at, convened at, called to order, come to order, took the chair, is open
closes: adjourned, rose at, is closed
narrates: the house met, the senate met
today: today
hour: clock, noon
same_day: same day
another: >-
  previous, last, next, approval, approved, published, printed, updated, modified, revised, retrieved, accessed,
  corrections, no later than, legislative day, established, founded, adjourned, copyright
cites: act, bill, order of, letter, resolution, report of, anniversary, dated
until: until, till, to
contents: contents, table of contents, index, order of business, agenda
index: index, general index
gazette: gazette
