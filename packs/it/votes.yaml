about: vot*, approv*, respin*
put: >-
  indìco la votazione, pongo in votazione, metto ai voti, passiamo ai voti, passiamo alla votazione,
  aperta la votazione, segue la votazione
taken: risultato della votazione
yes: favorevoli, favorevole, a favore, sì
no: contrari, contrario, contro, no
abstain: astenuti, astenuto, astension*
absent: assenti, in missione
blank: bianche, nulle
present: presenti, votanti
numbered: articolo, emendamento, n., maggioranza
measure: minut*, ore, giorni, anni
none: nessun*, zero
unit: voto, voti, hanno, votato, deputati, senatori
versus: voti contro, voti a
adopted: approva, approvat*, accolt*
rejected: respinge, respint*
not: non
assent: così rimane stabilito, così resta stabilito
therefore: la camera, il senato, è, sono, pertanto, quindi, non
unreal: se, qualora, ove, sarà, fosse, sia
earlier: ieri, in commissione, già
correction: rettific*, errore
list: hanno votato, hanno risposto, si sono
group: gruppo
