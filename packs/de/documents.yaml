announcing: hat folgenden wortlaut, der antrag hat folgenden, folgender wortlaut
inserted: zu protokoll gegebene*, endgültiges ergebnis
handed_in: zu protokoll, schriftlich
part: artikel, abschnitt, kapitel, begründung
signature: gez., mit freundlichen grüßen
annex: anlage, anlagen, anhang
closing: die sitzung ist geschlossen, ich schließe die sitzung, schluss der sitzung
formula: das wort hat, ich erteile, vielen dank, danke, nächste* redner*
