question: vraag, vragen, samengevoegde vragen, vragenuur
interpellation: interpellatie*
bill: wetsontwerp*, wetsvoorstel*, ontwerp van decreet, begroting, wijziging van
motion: motie*, voorstel van resolutie
appointment: benoeming*, verkiezing, beëdiging, eedaflegging
statement: debat, verklaring, regeringsverklaring, herdenking, tweeminutendebat
report: verslag
treaty: verdrag, instemming met
procedure: regeling van werkzaamheden, agenda, mededelingen, stemmingen, inoverwegingneming, opening
point: aan de orde is, aan de orde zijn, volgende punt, volgende agendapunt
moving_on: wij gaan over, we gaan over, we gaan verder met, wij komen
stage: stemming, amendement*, artikel*, spreker, termijn
finished: het incident is gesloten
reference: nr., kamerstuk
continued: voortzetting, vervolg
placeholder: inhoud
style: [
  're:(kop|titel)',
  ]
part: algemene bespreking, bespreking van de artikelen, stemverklaringen
