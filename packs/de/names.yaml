given: >-
  andreas/, christian/, dieter/, frank/, hans/, jens/, jürgen/, klaus/, markus/, martin/, matthias/, michael/,
  norbert/, peter/, stefan/, thomas/, ulrich/, uwe/, volker/, werner/, wolfgang/, /angela, /anja, /annette, /barbara,
  /birgit, /brigitte, /christine, /claudia, /gabriele, /heike, /julia, /karin, /katja, /katrin, /monika, /petra,
  /renate, /sabine, /susanne, /ursula
conventions: last surname
not_names: >-
  ich, sie, wort, sitzung, inhalt, tagesordnung, tagesordnungspunkt, wahlperiode, fraktion, kollege, kollegin, frage,
  antwort, dank, bitte, beifall, gesetz, antrag, redner, rednerin, uhr, beginn, vorsitz
