sitting: seduta
meeting: riunione
minutes: processo verbale, verbale
transcript: resoconto stenografico, resoconto sommario, resoconto integrale
heading_words: della, resoconto, stenografico
number: numero, n
indefinite: un, una
inaugural: inaugurale, di insediamento
solemn: solenne
extraordinary: straordinaria
ordinary: ordinaria
other_type: segreta, comune
plenary: plenaria
legislature: legislatura
period: sessione
opens: aperta, comincia, inizia
closes: tolta, termina, chiusa
today: oggi, odierna
hour: ore
same_day: stesso giorno
another: precedente, prossim*, scors*, approvazione, lettura, pubblicat*, stampat*, aggiornat*, convocazione
cites: legge, decreto, risoluzione, lettera, anniversario
until: fino a, per, domani
contents: indice, sommario, ordine del giorno
index: indice, indice generale
gazette: gazzetta ufficiale, bollettino ufficiale
