identity:
- re:(?:c(?:\. ?)?i|c(?:\. ?)?c|d(?:\. ?)?n(?:\. ?)?i|n(?:\. ?)?i(?:\. ?)?e|n(?:\. ?)?i(?:\. ?)?f|c(?:\. ?)?u(?:\. ?)?r(?:\.
  ?)?p|r(?:\. ?)?f(?:\. ?)?c|r(?:\. ?)?u(?:\. ?)?t|r(?:\. ?)?u(?:\. ?)?n|c(?:\. ?)?p(?:\. ?)?f|r(?:\. ?)?g|d(?:\. ?)?p(?:\.
  ?)?i|d(?:\. ?)?u(?:\. ?)?i|c(?:\. ?)?u(?:\. ?)?i|c(?:\. ?)?i(?:\. ?)?p|c(?:\. ?)?u(?:\. ?)?i(?:\. ?)?l|c(?:\. ?)?u(?:\.
  ?)?i(?:\. ?)?t|n(?:\. ?)?u(?:\. ?)?i(?:\. ?)?p|n(?:\. ?)?i(?:\. ?)?t|r(?:\. ?)?u(?:\. ?)?c|n(?:\. ?)?s(?:\. ?)?s|d(?:\.
  ?)?i(?:\. ?)?m(?:\. ?)?e(?:\. ?)?x)s?(?![^\W\dº])
- re:(?:c\. ?[l1e]|cl|c/i|d\.n\.[l1]|l\.[ec]|m\.i)(?![^\W\dº])
- cédula
- céd
- cédula de identidad
- cédulas de identidad
- carné
- carnet
- pasaporte
- documento de identidad
- documento nacional de identidad
- número de documento
- nro. de documento
- número de identificación
- credencial cívica
- credencial de elector
- credencial para votar
- clave de elector
- libreta cívica
- libreta de enrolamiento
- número de … seguridad social
- registro federal de contribuyentes
- licencia de conducir
- rol único
- tarjeta de identidad
- su tarjeta de identidad
- licencia de conducción
- permiso de conducir
- historia clínica
- tarjeta sanitaria
- número de afiliad*
- número de afiliación
- número de afiliación … seguridad social
- tarjeta de residencia
- permiso de residencia
vague: documento, doc, identidad, identificación, credencial, cédulas, carnés, carnets, pasaportes, identificad* con
contact: teléfono, teléfonos, tel, telf, teléf, tfno, fono, celular, cel, móvil, whatsapp, llam* … al, llam* al, cuenta
  bancaria, cuenta corriente, su cuenta, mi cuenta, número de cuenta, caja de ahorro*, tarjeta de crédito, iban, cbu, clabe,
  fijo, cuenta n, cuenta nº, cuenta número, su número, mi número, número de … señor*, cuenta de ahorro*, llámenl* al, contact*
  al, comuni* al, tarjeta de débito, su tarjeta, nº de cuenta, cuenta … n.º, cuenta … nº, cuenta … número, encontrar* en
  el, localizar* en el, número de … madre, número de … padre, número de … vecin*, número de … familia, cobra* en la cuenta
public: monto*, importe*, valor, total, precio, suma, cuantía, sueldo, salario, saldo, deuda, aporte, presupuesto, superficie,
  área, lote, parcela, predio, padrón, partida, matrícula, folio, código, expediente, carpeta, asunto, boletín, registro,
  proyecto, ley, decreto, resolución, artículo, votos, habitantes, población, cif, cédula catastral, cédula urbanística,
  referencia catastral
filler: n.º, número, números, núm, nro, nros, no, nº, n, º, nos, de, del, la, el, los, las, y, es, son, bajo, con, personal,
  nacional, ciudadanía, extranjería, electoral, civil, fiscal, único, serie, diplomático, particular, respectivamente, siguiente,
  ídem
of: de, a, en, por, unos, unas, hasta
is_the: de, como, es su, es mi, es el número de, es su número de, su, mi, que es su, que es el número de, del
currency: bs, usd, eur, gs, uf, ufv
unit: pesos, euros, bolivianos, bolívares, dólares, soles, colones, quetzales, guaraníes, pesetas, millones, mil, de pesos,
  de euros, de dólares, personas, habitantes, votos, hectáreas, metros, m2, m², toneladas, kilómetros, ciudadanos, ciudadanas,
  niños, jóvenes, familias, usuarios, beneficiarios, víctimas, mujeres, veces, solicitudes, unidades, ejemplares
home: domiciliad* en, domicilio en, domicilio … en, domicilio es, domicilio:, dirección particular, su dirección es, mi
  dirección es, su dirección:, domicilio particular, domicilia en, con residencia en
lives: vive en, viven en, vivo en, reside en, residente en, vecin* de, vivía en, residen en, morador* de, radicad* en
street: calle, c/, avenida, avda, av, plaza, paseo, camino, carrera, pasaje, jirón, bulevar, carretera, colonia, urbanización,
  col, jr, cra, pza, ronda, travesía, rambla, callejón, calzada, diagonal, transversal, bv, bvar
institution: ministerio, embajada, consulado, buzón, a disposición, secretaría, oficina*, congreso, senado, parlamento,
  cámara, asamblea, ayuntamiento, empresa, sociedad, s.a, s.l, asociación, fundación, sede, imprenta, atención, gratuit*,
  emergencia*, línea, gob, gub, prensa, gov, info, www, fax, contacto@, escuela, liceo, colegio, instituto, hospital, teatro,
  hotel, museo, biblioteca, universidad, centro, club, edificio, palacio, comisaría, juzgado
person: vecin*, ciudadan*, doña, don, particular, personal, mi, gmail, hotmail, yahoo, outlook, señora, denunciante, peticionari*,
  solicitante, víctima
schemes:
  es.dni: \d{8}-?[A-Z]|\d\d\.\d{3}\.\d{3}-?[A-Z]
  es.nie: '[XYZ]-?\d{7}-?[A-Z]'
  mx.curp: '[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d'
  mx.rfc: '[A-Z]{4}\d{6}[A-Z\d]{3}'
  cl.rut: \d\d?\.\d{3}\.\d{3}-[\dKk]
  uy.ci?: \d\.\d{3}\.\d{3}-\d
  ar.cuit: 2[0347]-\d{8}-\d
  do.cedula: \d{3}-\d{7}-\d
  ec.ci: \d{10}
  br.cpf: \d{3}\.\d{3}\.\d{3}-\d\d
  ve.cedula?: '[VE]-\d\d?\.\d{3}\.\d{3}'
  es.nss?: \d\d/\d{8}/\d\d
  es.ccc: \d{4}[ -]\d{4}[ -]\d\d[ -]\d{10}
and: y, e, o, u
initials: le, lc
dwelling: su casa, mi casa, su vivienda, mi vivienda, casa de … señor*, vivienda de … señor*, domicilio, dirección:, su
  dirección, mi dirección, vive, viven, vivo, vivía, vivió, habita, reside, residía, residencia:, su residencia, su hogar,
  mi hogar, avecindad*, residenciad*, con dirección
flat: apartamento, apto, departamento, depto, piso, puerta, bis, manzana, km, re:s/n, izquierda, izq, derecha, dcha, bajo,
  casa, esquina, escalera, portal, solar, interior
at: arroba, [at], (at)
