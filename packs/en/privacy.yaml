identity:
- re:(?:s(?:\. ?)?s(?:\. ?)?n|n(?:\. ?)?i(?:\. ?)?n(?:\. ?)?o|p(?:\. ?)?p(?:\. ?)?s|p(?:\. ?)?p(?:\. ?)?s(?:\. ?)?n|i(?:\.
  ?)?t(?:\. ?)?i(?:\. ?)?n)s?(?![^\W\dº])
- social security number
- social security no
- national insurance number
- national insurance no
- NI number
- social insurance number
- NHS number
- passport
- identity card
- ID card
- ID number
- identity number
- driving licence
- driver's license
- tax file number
- medicare number
- licence number
- license number
- Medicaid number
- patient number
vague: ID, identification, social security, national insurance
contact: telephone, phone, tel, mobile, cell, cellphone, reached at, reached on, call her on, call him on, call her at,
  call him at, bank account, account number, account no, her account, his account, credit card, iban, her number, his number,
  my number, ring … on, call … on, contacted on, contacted at, sort code
public: amount, total, sum, cost, price, salary, budget, bill, act, law, section, order, question, petition, file, case,
  docket, reference, votes, population
filler: number, numbers, no, is, was, are, the, of, being, reads, with
of: of, to, for, by, some, about, than
is_the: is her, is his, is my, as her, as his, her, his, my
currency: usd, gbp, eur
unit: pounds, dollars, euro*, million, billion, people, votes, acres, tons, tonnes, jobs, citizens, children, families,
  applications, times
home: domiciled at, residing at, resides at, home address is, home address:, her address is, his address is, my address
  is
lives: lives at, live at, living at, lived at, lives on, lives in, live on, resident of, resident at
street: street, st, road, rd, avenue, ave, lane, drive, close, crescent, boulevard, terrace, way, court, place, gardens,
  grove, square, mews
institution: department, ministry, embassy, consular, office, agency, parliament, senate, council, company, ltd, inc, helpline,
  hotline, toll-free, contact@, press, gov, info, www, fax, minister, school, hospital, theatre, hotel, museum, university,
  centre, center, library, headquarters
person: constituent*, neighbo*, mr, mrs, ms, personal, her, his, gmail, hotmail, yahoo, outlook
schemes:
  us.ssn: \d{3}-\d\d-\d{4}
  ca.sin: \d{3}[ -]\d{3}[ -]\d{3}
  gb.nhs: \d{3} \d{3} \d{4}
  ie.pps: \d{7}[A-W][ABHW]?
  gb.nino?: '[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]'
and: and, or
initials: sin, nin
dwelling: her home, his home, their home, my home, her house, his house, their house, my house, her address, his address,
  address:, lives, lived, living, resides, home is, address is, address was
flat: flat, apartment, apt, suite, unit
at: '[at], (at)'
