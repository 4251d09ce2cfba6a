question: fragestunde, frage, anfrage*, befragung
interpellation: interpellation, dringliche anfrage, große* anfrage
bill: >-
  gesetzentwurf*, entwurf* eines … gesetzes, gesetz*, bundesgesetz, haushalt*, erste beratung, zweite beratung, lesung
motion: antrag*, entschließung*, motion, postulat
appointment: wahl, wahlen, eidesleistung, vereidigung, angelobung
statement: regierungserklärung, aktuelle stunde, debatte, vereinbarte debatte, erklärung, aussprache
report: bericht*, beschlussempfehlung*, unterrichtung
treaty: abkommen, vertrag*, übereinkommen
procedure: tagesordnung, geschäftsordnung, mitteilungen, überweisung*, tagesordnungspunkt, zusatzpunkt
point: >-
  rufe … tagesordnungspunkt*, rufe … zusatzpunkt*, rufe … punkt*, kommen … tagesordnungspunkt*, kommen … zusatzpunkt*,
  gelangen … punkt*, nächste* tagesordnungspunkt, nächste* geschäft, nächste* traktandum
moving_on: wir kommen, kommen wir, wir gelangen, ich rufe, wir setzen
stage: abstimmung*, änderungsantr*, redner*, schlussabstimmung
finished: schließe diesen tagesordnungspunkt, ende der fragestunde, beende die fragestunde, beende die befragung
reference: drucksache*, drs., nr.
continued: fortsetzung
placeholder: inhalt, inhaltsverzeichnis
style: [
  're:\w*berschrift',
  ]
part: abstimmung, namentliche abstimmung, detailberatung, schlussabstimmung
