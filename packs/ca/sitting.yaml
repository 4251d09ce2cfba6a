sitting: sessió
meeting: reunió
transcript: realitzada, ple
heading_words: diari
other_type: específica
plenary: ple
term: mandat
period: període, període ordinari, període extraordinari
opens: s'obre, comença, es reprèn, comencem, oberta
closes: s'aixeca, s'alça, es clou, aixecada, closa
narrates: a la ciutat, a les, eren les, són les
today: avui, hui
hour: hores, minuts, matí, tarda, vespre
same_day: mateix dia
another: >-
  anteriors, proper/propera, següent, passat/passada, aprovació, aprovat/aprovada, publicat, publicació,
  actualitzat/actualitzada, suspesa, continuació de
cites: llei, decret, resolució, butlletí, aniversari
until: per al, fins a, fins al
contents: sumari, índex, ordre del dia, ordre del dia de la convocatòria, taula de contingut
index: índex, índex general, índex del volum, sumari general
gazette: butlletí oficial, diari oficial
