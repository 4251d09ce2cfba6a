hand_over: [
  presideix,
  're:(re)?(assumeix|ocupa|torna a ocupar|deixa|repren)( \w+){0,3} presidencia',
  ]
vote: feta la votació, efectuada la votació, realitzada la votació, votació, es vota, s'aprova, assentiment
time: [
  're:la sessio(, suspesa \w+,)? (s.obre|se suspen|es repren|s.aixeca|comenca)',
  're:(s.obre|se suspen|es repren|s.aixeca|s.alca|comenca) la sessio|(son|eren) les (\d|\w+ hores)',
  ]
reading: llegeix, es llegeix, llegint
applause: aplaudiment*, aplaudeix*, ovació, picament* de mans
laughter: rialles, riu, riuen
noise: remor, veus de fons, protestes, crits, xiulets, aldarull, cridòria, interrupció, sona el timbre, sona el senyal
action: >-
  silenci, mostra, demana per parlar, demana la paraula, per raons tècniques, ha exhaurit, dempeus, serva un minut,
  adreçant-se, sona
scene: inintel·ligible, micròfon, l'orador, l'oradora, no s'entén, no se sent, es talla, tus, estossega
modifier: fort, forts, perllongats, prolongats, alguns, algunes, continuen, persisteix*, se senten, i, la, les, els
person: [
  una veu, veus, l'orador*,
  're:(el|la|els|les|una?|alguns|algunes|divers[oe]s) (senyor|sr|diputa|president|vicepresident|secretari|conseller|cambra|membre)',
  ]
citation: article*, llei, decret, tram, expedient, vegeu, font
aside: jo, em, meu, meva, nosaltres, nostr*, vostè*, és a dir, per exemple
bare: [
  're:(aplaudiments|rialles|remor de veus)\.?$|(feta|efectuada) la votacio,? (dona|el resultat)',
  're:la sessio(, suspesa \w+,)? (s.obre|se suspen|es repren|s.aixeca) a (les?|la|un|dos|tres|mig)\b',
  ]
