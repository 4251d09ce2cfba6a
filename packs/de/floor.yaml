gives: >-
  das wort hat, hat … das wort, haben das wort, erteile … wort, gebe … das wort, zu wort gemeldet, zu wort gelangt,
  nächster redner, nächste rednerin, letzter redner, letzte rednerin, spricht jetzt, spricht nun
thanks: danke, dank
party: fraktion, klub, partei
