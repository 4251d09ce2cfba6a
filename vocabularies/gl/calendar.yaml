# Dates and numbers in words; vocabularies/es/calendar.yaml explains the keys.
months: [xaneiro xan, febreiro feb, marzo mar, abril abr, maio mai, xuno xun, xullo xul, agosto ago, setembro set,
         outubro out, novembro nov, decembro dec]
weekdays: [luns, martes, mercores, xoves, venres, sabado, domingo]
and_word: e
until: ao a ata
fillers: de do dia dias mes ano presente
cardinals: {un unha: 1, dous duas: 2, tres: 3, catro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9, dez: 10, once: 11,
  doce: 12, trece: 13, catorce: 14, quince: 15, dezaseis: 16, dezasete: 17, dezaoito: 18, dezanove: 19, vinte: 20,
  vinteun: 21, vintedous: 22, vintetres: 23, vintecatro: 24, vintecinco: 25, vinteseis: 26, vintesete: 27, vinteoito: 28,
  vintenove: 29, trinta: 30, corenta: 40, cincuenta: 50, sesenta: 60, setenta: 70, oitenta: 80, noventa: 90,
  cen cento: 100, douscentos: 200, trescentos: 300, oitocentos: 800, novecentos: 900, mil: 1000}
ordinals: {primeiro: 1, segundo: 2, terceiro: 3, cuarto: 4, quinto: 5, sexto: 6, setimo: 7, oitavo: 8, noveno: 9,
  decimo: 10, undecimo: 11, duodecimo: 12, vixesimo: 20, trixesimo: 30, cuadraxesimo: 40, quincuaxesimo: 50}
