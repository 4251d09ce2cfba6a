announcing: il testo … seguente, del seguente tenore
inserted: testo integrale
handed_in: per iscritto, in calce al resoconto, consegna* il testo
part: capo, titolo, articolo, art., sezione
signature: firmato, il consigliere capo
annex: allegato, allegati
closing: la seduta è tolta, tolgo la seduta
formula: ha chiesto di parlare, ha facoltà, è iscritt*, grazie, passiamo ai voti
