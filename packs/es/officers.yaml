presides: preside, presiden, presidió, presidieron, presidida, presidido, presidiendo, dirige la sesión, dirigida
chair_seat: presidencia
secretaries: secretarios, secretarias, secretaría
acts_as: como, actúa en, actúan en
sitting: sesión, reunión, audiencia, comparecencia, pleno, acto, reunieron, reunió, reunidos
takes: >-
  asum* … presidencia, ocup* … presidencia, toma la presidencia, toma … dirección de la sesión, continúa presidiendo,
  a continuación preside, ejerce la presidencia, pasa a la presidencia, cargo
  de la presidencia, encarga de la presidencia, asume como president*, re:asume(?= (?:el|la)
  (?:senor|diputad|senador|vice)), asum* … dirección de la sesión, asum* … conducción, asum* … dirección del debate,
  asum* … testera, asum* … estrado, ocup* … dirección de la sesión, ocup* … conducción, ocup* … dirección del debate,
  ocup* … testera, ocup* … estrado, ocupada por, ocupa su lugar, pasa a presidir, pasa a dirigir la sesión, lo sustituye, le sustituye, la sustituye, lo reemplaza, la reemplaza, sustituid* … por, reemplazad* … por, relevad* … por
resumes: >-
  reasum* … presidencia, retoma … presidencia, reocupa … presidencia, vuelve a la presidencia, regresa a la
  presidencia, reintegra a la presidencia, reincorpora a la presidencia, reasume … dirección de la sesión, reasume … conducción,
  retoma … conducción, retoma … dirección de la sesión, president* se reincorpora, president* se reintegra, re:reasume(?= (?:el|la) (?:senor|president|titular))
leaves: >-
  deja la presidencia, abandona … presidencia, cede la presidencia, entrega la presidencia, devuelve la presidencia, encarga la presidencia,
  pasa la presidencia, retira de la presidencia, ausenta de la presidencia, encarga … dirección de la sesión, encarga
  … conducción, cede … conducción, cede … dirección de la sesión, se retira … president*, president* se ausenta,
  president* se retira
to: a, al
replaces: >-
  sustituye en la presidencia, reemplaza en la presidencia, releva en la presidencia, sustituye … president*,
  reemplaza … president*
takes_secretariat: asum* … secretaría, ocup* … secretaría, reasum* … secretaría
plural_titles: >-
  señores/señoras, sres./sras., excmos./excmas., doctores, diputados/diputadas, senadores/senadoras, representantes,
  congresistas, asambleístas, legisladores/legisladoras, parlamentarios, concejales, honorables,
  vicepresidentes/vicepresidentas, secretarios/secretarias, /d.ª, /dª, hermano/hermana
fillers: su, sus, nuevamente, nac., actúa, actúan, cuerpo, pleno, titulares, vicegobernador, vicegobernadora, provincia
same_rank: {primer: primero, primera: primero, segunda: segundo, tercer: tercero, tercera: tercero, cuarta: cuarto, quinta: quinto}
acting: ejercicio, funciones, accidental, interino, interina, encargado, encargada
portfolio: re:secretari[oa] del? (?!(?:la |esta )?(?:mesa|camara|asamblea|comision|acuerdos|actas)\b)
