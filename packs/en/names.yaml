given: >-
  alan/, andrew/, anthony/, brian/, charles/, chris/, christopher/, daniel/, david/, edward/, george/, james/, john/,
  joseph/, kevin/, mark/, michael/, patrick/, paul/, peter/, richard/, robert/, simon/, stephen/, steven/, thomas/,
  william/, /amy, /angela, /anne, /barbara, /caroline, /catherine, /elizabeth, /emma, /helen, /jane, /jennifer,
  /julie, /karen, /laura, /linda, /lisa, /margaret, /mary, /nancy, /patricia, /rachel, /sarah, /susan
short: {bill: william, bob: robert, dick: richard, jim: james, joe: joseph, mike: michael, tom: thomas, tony: anthony, liz: elizabeth, chuck: charles, ted: edward, steve: stephen, dan: daniel, dave: david}
generation: {jr: jr, junior: jr, ii: ii, iii: iii}
conventions: last surname
not_names: >-
  i, order, bill, act, question, prayers, monday, tuesday, wednesday, thursday, friday, saturday, sunday, government,
  committee, party, session, report, volume, thank, gentleman, gentlewoman, applause
