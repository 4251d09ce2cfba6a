heading: >-
  artículo, artículos, art., capítulo, título, sección, anexo, considerando, resultando, resuelve, decreta, acuerda,
  visto, vistos, asunto, nota, transitorio, transitorios, disposición, inciso, parágrafo, numeral, punto, orden,
  sumario, índice, ley, decreto, proyecto, dictamen, votación, votos, total, fecha, hora, lugar, presentes, ausentes,
  atentamente, firmado, fdo., sesión, atento, fuente, por tanto, quinto, sexto, séptimo, octavo, noveno, décimo,
  undécimo, duodécimo, vigésimo, trigésimo, único, sexta, séptima, octava, novena, décima, única
narration: >-
  palabra, palabras, interviene, intervino, intervención, interpela, interpelación, manifiesta, manifestó, expresa,
  expresó, indica, indicó, señala, señaló, informa, informó, responde, respondió, contesta, contestó, agregó, acotó,
  declaró, precisó, expuso, apuntó, lectura, lista, dirección, preside
granting: concede, concedió, otorga, otorgó, cede, cedió, ofrece, dio
greeting: >-
  gracias, muchas gracias, muchísimas gracias, buenos días, buenas tardes, buenas noches, muy buen*, con su venia,
  con la venia, con su permiso, con el permiso, pido la palabra, eskerrik asko, mila esker, egun on
remark: desde, de pie, vía, lee, leyendo, continúa, fuera, sin, interrupción, telemática, rúbrica
party: partido, grupo, bloque, frente, alianza, movimiento, bancada, unión, coalición, juntos, unidos
shortened: ma., fco., fca., gpe., jr., vda., sta., sto.
generation: hijo, hija, h, padre
