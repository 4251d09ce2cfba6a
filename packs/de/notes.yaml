hand_over: vorsitz, übernimmt den vorsitz, den vorsitz
vote: abstimmung, namentliche abstimmung, angenommen, abgelehnt
time: [
  beginn, schluss, schluß, unterbrechung, die sitzung wird,
  're:\d\d?[.:]\d\d uhr',
  ]
reading: liest, verliest, verlesung, namensaufruf
applause: beifall, applaus
laughter: heiterkeit, lachen, gelächter
noise: zuruf*, zwischenruf*, gegenruf*, widerspruch, unruhe, glocke, tumult
action: pause, die anwesenden erheben sich, erhebt sich, erheben sich, meldet sich, hält … hoch, zeigt, zustimmung
scene: unverständlich, mikrofon, mikrophon, der redner, die rednerin, hustet, tonstörung
modifier: lebhafte*, anhaltende*, langanhaltende*, lang, starke*, vereinzelt*, allgemeine*, weitere*, erneute*, und
person: abg., der abg., die abg., abgeordnete*, der abgeordnete, die abgeordnete, dr., ruf, rufe
citation: artikel, art., drucksache*, siehe, vgl., anlage, seite, absatz, nr.
aside: ich, mein*, wir, unser*, das heißt, zum beispiel
