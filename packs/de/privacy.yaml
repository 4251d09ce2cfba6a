identity: personalausweis*, ausweisnummer, ausweis-nr, reisepass*, passnummer, steuer-id, steueridentifikationsnummer, steuerliche
  identifikationsnummer, steuernummer, idnr, sozialversicherungsnummer, rentenversicherungsnummer, versichertennummer, ahv-nummer,
  ahv-nr, führerscheinnummer
vague: ausweis, identifikationsnummer, pass
contact: telefon, telefonnummer, tel, rufnummer, handy, handynummer, mobilnummer, erreichbar unter, kontonummer, bankkonto,
  ihr konto, sein konto, iban, ihre nummer, seine nummer, meine nummer
public: betrag, summe, gesamt, insgesamt, preis, gehalt, haushalt, gesetz, drucksache, artikel, aktenzeichen, frage, stimmen,
  einwohner
filler: nummer, nr, ist, lautet, die, der, dem, mit, des, am
of: von, auf, für, um, rund, etwa, an
is_the: ist ihre, ist seine, ist meine, als, ihre, seine
currency: eur, chf
unit: euro, franken, mark, dollar, millionen, milliarden, menschen, personen, einwohner*, stimmen, hektar, tonnen, bürger*,
  kinder, familien, anträge, mal
home: wohnhaft in, wohnhaft, wohnanschrift, privatadresse, ihre adresse ist, seine adresse ist, ihre anschrift lautet
lives: wohnt in, wohnt am, wohnt im, wohne in, lebt in, wohnt auf, wohnte in
street:
- re:\w*(?:stra(?:ß|ss)e|str|weg|gasse|platz|allee|ring|damm|ufer)\b
institution: ministerium, bundesministerium, bundestag, landtag, parlament, amt, behörde, firma, gmbh, verlag, vertrieb,
  verein, hotline, hilfetelefon, bund, kontakt, presse, gov, info, www, fax, schule, krankenhaus, theater, hotel, museum,
  universität, zentrum, gericht, rathaus
person: nachbar*, bürgerin, bürger, privat*, meine, gmail, gmx
schemes:
  de.idnr: \d\d ?\d{3} ?\d{3} ?\d{3}
  at.vnr: \d{4} ?\d{6}
  ch.ssn: 756\.\d{4}\.\d{4}\.\d\d
  de.rentenversicherung?: \d{8}[A-Z]\d{3}
and: und, oder
dwelling: ihr haus, sein haus, ihre wohnung, seine wohnung, wohnsitz, anschrift, adresse:, wohnt, wohnte, wohnen, lebt
flat: wohnung
