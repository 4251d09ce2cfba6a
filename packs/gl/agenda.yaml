question: pregunta
bill: proxecto* de lei, proposici* de lei, proxecto, lei, orzamento*
motion: proposici* non de lei, proposta*, mocións
report: ditame
procedure: orde do día
point: [
  're:(o |ao )?(seguinte|primeiro|segundo|terceiro|ultimo) punto|punto \w+ da orde do dia',
  ]
moving_on: comezamos, continuamos co, continuamos coa, seguinte
stage: emenda*, artigo*, rolda
