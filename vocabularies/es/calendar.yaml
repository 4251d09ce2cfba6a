# Dates and numbers in words, in lower case without accents. Spellings of one word are separated by spaces.
months: [enero ene, febrero feb, marzo mar, abril abr, mayo may, junio jun, julio jul, agosto ago,
         septiembre setiembre sep sept set, octubre oct, noviembre nov, diciembre dic]
weekdays: [lunes, martes, miercoles, jueves, viernes, sabado, domingo]
and_word: "y"
# What stands between the first and the last of several days.
until: al a hasta
# What may stand between a day and its month, and between a month and its year.
fillers: de del dia dias mes ano el corriente presente en curso los
cardinals: {un uno una: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11,
  doce: 12, trece: 13, catorce: 14, quince: 15, dieciseis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19, veinte: 20,
  veintiun veintiuno veintiuna: 21, veintidos: 22, veintitres: 23, veinticuatro: 24, veinticinco: 25, veintiseis: 26,
  veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, treintaiuno treintiuno: 31, cuarenta: 40, cincuenta: 50,
  sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien ciento: 100, doscientos: 200, trescientos: 300,
  cuatrocientos: 400, quinientos: 500, seiscientos: 600, setecientos: 700, ochocientos: 800, novecientos: 900, mil: 1000}
# An ordinal that ends in -o is also read with -a.
ordinals: {primero primer: 1, segundo: 2, tercero tercer: 3, cuarto: 4, quinto: 5, sexto: 6, septimo setimo: 7, octavo: 8,
  noveno nono: 9, decimo: 10, undecimo: 11, duodecimo: 12, decimoctavo: 18, vigesimo: 20, trigesimo: 30, cuadragesimo: 40,
  quincuagesimo: 50, sexagesimo: 60, septuagesimo: 70, octogesimo: 80, nonagesimo: 90, centesimo: 100, ducentesimo: 200,
  tricentesimo: 300, cuadringentesimo: 400}
