heading: >-
  artikel, art., hoofdstuk, titel, bijlage, amendement, motie, vraag, antwoord, onderwerp, stemming, ja, nee,
  onthoudingen, totaal
greeting: dank u, dank u wel, bedankt, voorzitter, mijnheer de voorzitter, mevrouw de voorzitter
party: partij, groep, fractie
