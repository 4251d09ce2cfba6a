# How a record speaks of its own sitting; vocabularies/es/sitting.yaml explains the keys.
sitting: sessao
meeting: reuniao
minutes: ac?ta
transcript: realizada|plenario
not_a_sitting: legislativa
number: numero|num|no|n
contents: sumario|indice|ordem do dia|ordem de trabalhos|pauta|convocatoria
another: anterior(es)?|proxim[ao]|seguinte|passad[ao]|aprovacao|aprovad[ao]s?|leitura|convoca|convoco|convocacao|
  publicad[ao]|publicacao|impress[ao]|ac?tualizad[ao]|ac?tualizacao|gerad[ao]|fundad[ao]|iniciada|suspensa|
  continuacao da|agenda|hoje e
cites: lei|decreto|resolucao|oficio|carta|requerimento|aniversario|comemora\w*|homenagem
opens: (declaro|declarou|esta) (re)?abert[ao]s?|(re)?aberta a|(abre|inicia|reune|reuniu|reuniram)-se|damos inicio
today: hoje
narrates: aos \S+( \S+){0,3} dias|n?o (primeiro )?dia|as (\d+|\w+ horas)
it_was: eram|era uma
until: para o dia|para|ate
gazette: "[ivx]+ serie|diario (oficial|do legislativo|do senado|da camara|da assembleia|do congresso)"
types:
  instalación: instalacao|constitutiva|preparatoria|inaugural
  solemne: solene
  extraordinaria: extraordinaria
  ordinaria: ordinaria
  otros: especial|secreta|conjunta
plenary: plenaria
legislature: legislatura
term: mandato
period: sessao legislativa( (ordinaria|extraordinaria))?
