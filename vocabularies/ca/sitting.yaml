# How a record speaks of its own sitting; vocabularies/es/sitting.yaml explains the keys.
sitting: sessio
meeting: reunio
minutes: acta
transcript: celebrada|realitzada|ple
not_a_sitting: legislativa
number: numero|num|no|n
contents: sumari|index|ordre del dia( de la convocatoria)?|taula de contingut|convocatoria
another: anteriors?|propera?|proxima?|seguent|passa(t|da)|aprovacio|aprova(t|da)|lectura|convoca|convocatoria|
  publica(t|da|cio)|actualitza(t|da)|iniciada|suspesa|continuacio de|agenda
cites: llei|decret|resolucio|butlleti|aniversari
opens: s.obre|comenca la sessio|es repren|comencem la sessio
today: avui|hui
narrates: a la ciutat|a les (\d+|\w+ hores)
it_was: (eren|son) les
until: per al|fins al?
gazette: "butlleti oficial|diari oficial"
types:
  instalación: constitutiva
  solemne: solemne
  extraordinaria: extraordinaria
  ordinaria: ordinaria
  otros: especial|especifica
plenary: plenaria|ple
legislature: legislatura
term: mandat
period: periode( (ordinari|extraordinari))?
