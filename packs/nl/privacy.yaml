identity:
- re:(?:b(?:\. ?)?s(?:\. ?)?n|i(?:\. ?)?n(?:\. ?)?s(?:\. ?)?z)s?(?![^\W\dº])
- burgerservicenummer
- sofinummer
- rijksregisternummer
- identiteitskaart*
- paspoort
- paspoortnummer
- rijbewijs*
vague: identiteit, document
contact: telefoon, telefoonnummer, tel, mobiel*, gsm, bereikbaar op, rekeningnummer, bankrekening*, haar rekening, zijn
  rekening, iban
public: bedrag, totaal, som, prijs, salaris, begroting, wet, wetsvoorstel, kamerstuk, motie, artikel, dossier, vraag, stemmen,
  inwoners
filler: nummer, nr, is, luidt, het, de, met, van, der
of: van, aan, voor, tot, ongeveer
is_the: is haar, is zijn, is mijn, als
currency: eur
unit: euro, gulden, frank, miljoen, miljard, mensen, personen, inwoners, stemmen, hectare
home: wonende te, wonende aan, wonende in, woonachtig aan, woonachtig te, woonachtig in, haar adres is, zijn adres is
lives: woont aan, woont op, woont in
street:
- re:\w*(?:straat|laan|weg|plein|gracht|kade|dreef|singel)\b
- bus
institution: ministerie, kamer, dekamer, tweedekamer, senaat, gemeente, bedrijf, vereniging, meldpunt, gratis, overheid,
  pers, gov, info, www, fax
person: buur*, burger, privé*, mijn, gmail, hotmail
schemes:
  nl.bsn: \d{9}|\d{4}\.\d\d\.\d{3}
  be.nn: \d\d\.\d\d\.\d\d-\d{3}\.\d\d
and: en, of
dwelling: woning, haar huis, zijn huis, adres:, woont, woonde, wonen
at: apenstaartje
