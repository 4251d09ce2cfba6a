about: aprov*, rebutj*, assentiment
put: [
  comença la votació, comencem la votació, votem, passem a … votació, cridem a votació, procedim a … votació,
  es vota, aprovar per assentiment, votació és pública, votam, passam a … votar, passam a … votació, anem a votar,
  "per assentiment?",
  ]
taken: feta la votació, efectuada la votació
abstain: abstenció, abstencions, s'han abstingut
blank: en blanc, nuls
cast: emesos
present: presents
numbered: article, esmena, esmenes, punt, llei
measure: minut*, hores, anys
none: cap
unit: vot, vots, diputat*, han, votat
plus: més
adopted: aprovat*, aprovad*, s'aprova, convalidat*, validat*, es tramitarà, queda investi*, s'aproven
rejected: rebutjat*, rebutjad*, es rebutja, derogat, no ha obtingut la majoria, es rebutgen, decau, decauen
assent: assentiment, unanimitat
therefore: per tant, en conseqüència, ha estat, han estat, ha quedat, queden
unreal: sigui, serà, quan, cas
list: han votat, vots, diputat*, senyor*
group: grup parlamentari, grup
whose: del grup
correction: perdó, disculp*
