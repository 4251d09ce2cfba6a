# Dates and numbers in words; vocabularies/es/calendar.yaml explains the keys.
months: [gener gen, febrer febr feb, marc, abril abr, maig, juny, juliol jul, agost ag, setembre set, octubre oct,
         novembre nov, desembre des]
weekdays: [dilluns, dimarts, dimecres, dijous, divendres, dissabte, diumenge]
and_word: i
until: al a fins
fillers: de d del l dia dies mes any
cardinals: {u un una: 1, dos dues: 2, tres: 3, quatre: 4, cinc: 5, sis: 6, set: 7, vuit huit: 8, nou: 9, deu: 10, onze: 11,
  dotze: 12, tretze: 13, catorze: 14, quinze: 15, setze: 16, disset desset: 17, divuit dihuit: 18, dinou denou: 19,
  vint: 20, trenta: 30, quaranta: 40, cinquanta: 50, seixanta: 60, setanta: 70, vuitanta huitanta: 80, noranta: 90,
  cent cents: 100, mil: 1000}
ordinals: {primer primera: 1, segon segona: 2, tercer tercera: 3, quart quarta: 4, cinque cinquena: 5, sise sisena: 6,
  sete setena: 7, vuite vuitena: 8, nove novena: 9, dese desena: 10, onzena: 11, dotzena: 12, tretzena: 13,
  catorzena: 14, quinzena: 15, setzena: 16}
