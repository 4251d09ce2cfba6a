identity:
- re:(?:c(?:\. ?)?f)s?(?![^\W\dº])
- codice fiscale
- carta d'identità
- carta di identità
- passaporto
- tessera sanitaria
- patente
- permesso di soggiorno
vague: documento, identità
contact: telefono, tel, cellulare, conto corrente, suo conto, numero di conto, iban
public: importo, totale, somma, prezzo, stipendio, bilancio, legge, decreto, articolo, emendamento, atto, protocollo, voti,
  abitanti
filler: numero, n, nr, è, il, la, di, del, della, dei, con
of: di, a, per, circa
is_the: è il suo, come
currency: eur, euro
unit: euro, lire, milioni, miliardi, persone, abitanti, voti, ettari
home: domiciliat* in, domiciliat* a, suo indirizzo è
lives: residente in, residente a, abita in, abita a, vive in
street: via, viale, piazza, corso, vicolo, largo
institution: ministero, camera, senato, comune, ufficio, società, azienda, sede, verde, stampa, gov, info, www, fax
person: cittadin*, vicin*, personale, mio, gmail, libero
schemes:
  it.codicefiscale: '[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]'
and: e, o, ed
dwelling: sua casa, mia casa, abitazione, domicilio, indirizzo:, abita, abitava, risiede, vive
flat: interno, scala
at: chiocciola
