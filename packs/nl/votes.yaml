about: stem*, gestemd, aangenomen, verworpen
put: in stemming komt, in stemming komen, stemming over, begin van de stemming, wij stemmen, we stemmen
taken: uitslag van de stemming, stemming vote
yes: ja, voor
no: nee, neen, tegen
abstain: onthouding*, onthouden
absent: afwezig
blank: blanco, ongeldig
cast: totaal
present: aanwezig*
numbered: artikel, amendement, nr., stemming
measure: minu*, uur, jaar
none: geen, nul
unit: stem, stemmen, leden, hebben, gestemd
versus: tegen, stemmen tegen
winners: de leden van de fracties van
adopted: aangenomen, goedgekeurd, neemt … aan
rejected: verworpen, verwerpt
not: niet
assent: aldus besloten, aldus wordt besloten, daartoe wordt besloten
therefore: bijgevolg, dus, is, zijn, de, het
unreal: als, indien, wanneer, zou
earlier: gisteren, in de commissie, vorige week
correction: correctie, vergissing
list: stemmen, hebben
group: fractie, fracties
