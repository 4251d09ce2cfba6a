sitting: vergadering, plenumvergadering
minutes: notulen
transcript: handelingen, integraal verslag, woordelijk verslag, stenogram
heading_words: van, de, verslag
number: nummer, nr
indefinite: een
inaugural: openingsvergadering
solemn: plechtige, bijzondere
extraordinary: buitengewone
ordinary: gewone
other_type: verenigde, besloten
plenary: plenaire, plenumvergadering
legislature: zittingsperiode, legislatuur
period: zitting, vergaderjaar
opens: geopend, open, aanvang
closes: gesloten, sluit, sluiting
today: vandaag, heden
hour: uur
same_day: dezelfde dag
another: vorige, volgende, goedkeuring, gepubliceerd, publicatie, gedrukt, bijgewerkt
cites: wet, besluit, brief, motie, verjaardag
until: tot, volgende, morgen
contents: inhoud, inhoudsopgave, agenda
index: register, inhoudsopgave
gazette: staatsblad
