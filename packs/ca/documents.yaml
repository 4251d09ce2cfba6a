announcing: s'insereix, es reprodueix, text de, text aprovat
inserted: acta de la sessió
handed_in: per escrit, no pronunciat, no pronunciada
part: capítol, títol, llibre, secció, article, articles, disposició, disposicions, antecedents, exposició de motius
signature: [
  atentament, signat,
  're:(el |la )?(vice)?(president|secretari)\W*$',
  ]
annex: annex, annexos, apèndix
closing: >-
  s'aixeca la sessió, s'alça la sessió, aixequem la sessió, aixeco la sessió, es clou la sessió, la sessió s'aixeca
formula: té la paraula, comença la votació, senyories, gràcies, moltes gràcies
