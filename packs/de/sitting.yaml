sitting: Sitzung, Plenarsitzung
minutes: Niederschrift
transcript: >-
  Plenarprotokoll, Stenografischer Bericht, Stenographischer Bericht, Stenographisches Protokoll, Wortprotokoll,
  Amtliches Bulletin
heading_words: der, Protokoll, Stenographisches
number: Nummer, Nr
indefinite: ein, eine, einer
inaugural: konstituierende*
solemn: Festsitzung, feierliche*
extraordinary: außerordentliche*, ausserordentliche*, Sondersitzung
ordinary: ordentliche*
other_type: gemeinsame*, geheime*
plenary: Plenarsitzung, Plenarprotokoll, Plenum
legislature: Wahlperiode, Gesetzgebungsperiode, Legislaturperiode, Legislatur
period: Session, Tagung
opens: eröffnet, eröffne, Beginn
closes: geschlossen, schließe, schliesse, Schluss
today: heute, heutige*
hour: Uhr
same_day: selben Tag, gleichen Tag
another: >-
  letzte*, nächste*, vorige*, Genehmigung, ausgegeben, veröffentlicht, gedruckt, aktualisiert, Stand, Berichtigung
cites: Gesetz*, Verordnung, Beschluss, Schreiben, Antrag, Drucksache, Jahrestag
until: auf, nächste, morgen
contents: Inhalt, Inhaltsverzeichnis, Tagesordnung
index: Register, Sachregister, Sprechregister
gazette: Amtsblatt
