heading: >-
  artikel, art., absatz, kapitel, abschnitt, anlage, tagesordnungspunkt, zusatzpunkt, antrag, frage, antwort, betreff,
  drucksache, inhalt, beginn, schluss, ja, nein, enthalten, ergebnis, überweisungsvorschlag, abstimmung
greeting: >-
  danke, vielen dank, herzlichen dank, sehr geehrte*, herr präsident, frau präsidentin, meine damen, hohes haus
remark: fortsetzend, zur, vom, von der, das, den
party: fraktion, partei, bündnis, die, fraktionslos
shortened: st., jun., sen.
