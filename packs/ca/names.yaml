given: >-
  albert/, andreu/, antoni/, arnau/, bernat/, carles/, eduard/, enric/, ernest/, ferran/, francesc/, gerard/,
  guillem/, jaume/, joan/, jordi/, josep/, lluc/, lluís/, marc/, miquel/, oriol/, pau/, pere/, roger/, sergi/,
  vicenç/, vicent/, xavier/, /àngels, /anna, /assumpta, /carme, /dolors, /elisenda, /eulàlia, /gemma, /laia, /mercè,
  /meritxell, /mireia, /montserrat, /neus, /roser
surnames: bosch, casals, font, mas, pons, puig, pujol, riera, roca, roig, sala, serra, solé, soler, vila
short: {mª: maria, quim: joaquim, pep: josep, toni: antoni}
generation: {fill: hijo}
not_names: >-
  sessió, sessions, sumari, índex, taula, ordre, dia, legislatura, any, número, sèrie, pàgina, diari, acta,
  generalitat, govern, comissió, partit, grup, estat, departament, presidència, secretaria, total, plenària, per, té,
  gràcies, moltes, llei, article, catalunya, període
