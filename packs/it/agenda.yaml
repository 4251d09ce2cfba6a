question: interrogazion*
interpellation: interpellanz*
bill: disegn* di legge, propost* di legge, decreto-legge, conversione in legge, bilancio
motion: mozion*, risoluzion*
appointment: elezione, nomina, giuramento
statement: informativa, comunicazioni, commemorazione, discussione
report: relazione, documento
treaty: ratifica, trattato
procedure: ordine del giorno, ordine dei lavori, missioni, processo verbale, congedi, annunzio
point: l'ordine del giorno reca, prossimo punto, punto successivo
moving_on: passiamo, riprendiamo, procediamo, segue
stage: voti, votazione, emendament*, articol*, dichiarazioni di voto
finished: è così esaurito, sono così esaurite
reference: n., a.c., a.s., doc.
continued: seguito, ripresa
placeholder: indice, sommario
style: [
  're:\w*titol',
  ]
part: discussione sulle linee generali, esame degli articoli, dichiarazioni di voto, votazione finale
