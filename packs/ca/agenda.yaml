interpellation: interpel·lació, interpel·lacions
question: preguntes
bill: projecte* de llei, proposici* de llei, decret llei, decret, llei, projecte, pressupost*
motion: moció, mocions, proposta, propostes, proposici* no de llei, proposició
appointment: elecció, designació, nomenament
statement: compareixença, debat, declaració
treaty: conveni, tractat
procedure: ordre del dia, comunicació
point: [
  're:(el |al )?(seguent|primer|segon|tercer|quart|darrer|ultim|\w+e) punt de l.ordre|(seguent|darrer) punt\b|punt \w+ de l.ordre del dia',
  ]
moving_on: passem, continuem amb, comencem, següent, a continuació, passam, continuam amb, començam
stage: votació, votacions, esmen*, article*, torn
reference: tram., expedient
continued: continuació
placeholder: sumari
style: [
  're:\w*t[i]?tol',
  ]
part: votació, explicació de vot
