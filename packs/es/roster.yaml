id_dep: identificador, codigo, cod
speaker_name: nombre parlamentario, nombre completo, nombre apellidos, nombres apellidos, nombre apellido
surnames_first: apellidos nombres, apellidos nombre, apellido nombre, apellido nombres
name: nombre, nombres, nom
first_name: nombre pila, primer nombre
last_name: apellidos, apellido, apellido paterno, primer apellido, apellido 1, apellido1, paterno, ap paterno
second_last_name: apellido materno, segundo apellido, apellido 2, apellido2, materno, ap materno
sex: sexo, genero, mujer
party: partido, partido politico, organizacion politica, formacion electoral, sigla, siglas, militancia, lema
parliamentary_group: grupo parlamentario, bancada, bloque, fraccion parlamentaria, grupo, fraccion
district: circunscripcion, distrito electoral, departamento, provincia, entidad federativa, entidad, distrito, estado,
  edo, region
legislature: legislatura, periodo legislativo, periodo constitucional, periodo
start_date: fecha inicio, inicio, inicio mandato, fecha inicio mandato, fecha alta, alta, desde, fecha desde, fecha ingreso,
  ingreso, entrada, toma posesion, fecha jura
end_date: fecha fin, fin, fin mandato, fecha fin mandato, fecha baja, baja, hasta, fecha hasta, fecha termino, termino,
  fecha cese, cese, fecha finalizacion, fecha final, final, egreso, salida
office: cargo, puesto
notes: notas, nota, observaciones, comentarios
birth: fecha nacimiento, nacimiento, ano nacimiento
fillers: de, del, la, el, y, o, a
member: diputado, diputada, diputados, senador, senadora, legislador, legisladora, parlamentario, parlamentaria, congresista,
  asambleista, representante, propietario, propietaria, titular, miembro, persona
substitute: suplente, suplentes, sustituto, alterno
men: h, v, hombre, varon, masculino, masc, sr, senor, don
women: mujer, femenino, femenina, fem, sra, senora, dona
blank: n d, s d, sin dato, sin datos, vacante
ongoing: actual, actualidad, la actualidad, presente, vigente, en curso, en funciones, en ejercicio, activo, hoy, a la
  fecha
particles: de, del, la, las, los, y, san
suffixes: hijo, h
patronymic: ez
female_ending: a
offices:
  head of house: Presidente
  deputyHead of house: Vicepresidente
  secretary of house: Secretario
  head: Presidente del Gobierno
  deputyHead: Vicepresidente del Gobierno
  minister: Ministro
