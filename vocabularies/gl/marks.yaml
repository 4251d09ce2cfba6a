# Words that speaker marks are made of. The Spanish file explains the lists.
words:
  article: o/a
  title: señor/señora don/dona
  member: deputado/deputada
  chair: presidente/presidenta vicepresidente/vicepresidenta
  secretary: secretario/secretaria
  government: conselleiro/conselleira
  guest: valedor/valedora
  voices: voces
  several: varios varias unha
  plural: deputados deputadas
  particle: de da das do dos e
  rank: primeiro primeira terceiro terceira idade funcións xeral
  heading: artigo orde
  speech: grazas moitas
chamber: parlamento cámara mesa
executive: xunta goberno
committee: comisión
outside: contas
chief: xeral
given: don dona
remark: desde dende
narration: intervén
calls: [ten a palabra]
thanks: [grazas]
