# How a record speaks of its own sitting; vocabularies/es/sitting.yaml explains the keys.
sitting: sesion
meeting: reunion
minutes: acta
transcript: celebrada|realizada|pleno
not_a_sitting: lexislativa
number: numero|num|no|n
contents: sumario|indice|orde do dia|convocatoria
another: anterior(es)?|proxim[ao]|seguinte|pasad[ao]|aprobacion|aprobad[ao]s?|lectura|convoca|convocatoria|
  publicad[ao]|publicacion|actualizad[ao]|iniciada|suspendida|continuacion da|axenda|agenda
cites: lei|decreto|resolucion|boletin|bopg|aniversario
opens: (abrese|iniciase|retomase|comeza|comezamos|abrimos|iniciamos) a sesion
today: hoxe
narrates: na cidade|sendo as|as (\d+|\w+ horas)
it_was: (eran?|son) as?
until: para o|ata o
gazette: "boletin oficial|diario oficial"
types:
  instalación: constitutiva
  solemne: solemne
  extraordinaria: extraordinaria
  ordinaria: ordinaria
  otros: especial
plenary: plenaria|pleno
legislature: lexislatura
term: mandato
period: periodo( (ordinario|extraordinario))?
