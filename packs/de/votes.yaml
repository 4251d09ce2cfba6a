about: stimm*, abstimm*, angenommen, abgelehnt, beschlossen, enthalt*, zustimm*
put: >-
  wer stimmt, wer ist dafür, wer … zustimm*, zur abstimmung, eröffne die abstimmung, lasse … abstimmen, stimmen … ab,
  handzeichen, sich zu erheben, zeichen der zustimmung
taken: ergebnis der … abstimmung
yes: ja, mit ja, ja-stimmen, jastimmen, dafür, für annahme, für den antrag
no: nein, mit nein, nein-stimmen, neinstimmen, dagegen, gegenstimme*
abstain: enthaltung*, enthalten, stimmenthaltung*
absent: nicht abgegeben, entschuldigt, abwesend
blank: ungültig*
cast: abgegeben*
present: anwesend*
numbered: drucksache, artikel, nummer, ziffer, tagesordnungspunkt
measure: minute*, uhr, stunde*, jahre*
none: keine, null, ohne
unit: stimme, stimmen, haben, hat, gestimmt, stimmten, sich, abgeordnete, es, gab
versus: zu, gegen, stimmen gegen
winners: mit den stimmen
losers: gegen die stimmen
adopted: angenommen, genehmigt, gewählt, zugestimmt, gebilligt, das ist die mehrheit
rejected: abgelehnt, verworfen, in der minderheit, das ist die minderheit
not: nicht
assent: so beschlossen, einstimmig
therefore: damit, somit, dann, das, der, die, ist, sind
unreal: wenn, falls, ob, würde, sollte
earlier: gestern, im ausschuss, bereits, letzte woche
correction: korrig*, berichtig*
list: gestimmt haben, es stimmten
group: fraktion, fraktionen, gruppe
