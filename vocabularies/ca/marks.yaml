# Words that speaker marks are made of. The Spanish file explains the lists.
words:
  article: el/la
  title: senyor/senyora sr./sra.
  member: diputat/diputada
  chair: president/presidenta vicepresident/vicepresidenta presidència
  secretary: secretari/secretària
  government: conseller/consellera ministre/ministra
  clerk: lletrat/lletrada
  guest: síndic/síndica candidat/candidata
  voices: veus
  several: diversos diverses alguns algunes
  plural: senyors senyores diputats diputades
  particle: de del dels la les i a per d l
  rank: primer primera segon segona tercer tercera quart quarta edat funcions
  heading: article capítol ordre sessió annex
  speech: gràcies moltes
chamber: parlament cambra mesa corts
executive: govern generalitat consell
committee: comissió
outside: comptes
party: partit grup
remark: des
narration: paraula intervé
calls: [te la paraula]
thanks: [gracies]
