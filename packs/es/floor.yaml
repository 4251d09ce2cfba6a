gives: >-
  tiene … la palabra, tendrá la palabra, concede … palabra, concedo … palabra, concedemos … palabra, cedo la palabra,
  cede … palabra, cedemos … palabra, ofrezco la palabra, doy la palabra, damos la palabra, da … la palabra, otorga …
  palabra, toma la palabra, tomará la palabra, puede hacer uso de la palabra, hará uso de la palabra, con la palabra,
  en el uso de la palabra el, en el uso de la palabra la, suya es la palabra, puede continuar, puede proseguir, puede
  interrumpir, es el turno de*, turno para, su turno, cuando quiera
thanks: gracias, agradezco, agradecemos
party: grupo parlamentario, grupo, partido, bancada, bloque, fracción parlamentaria, fracción
