# Dates and numbers in words; vocabularies/es/calendar.yaml explains the keys.
months: [janeiro jan, fevereiro fev, marco mar, abril abr, maio mai, junho jun, julho jul, agosto ago, setembro set,
         outubro out, novembro nov, dezembro dez]
weekdays: [segunda, terca, quarta, quinta, sexta, sabado, domingo]
and_word: e
until: a ao ate
fillers: de do dia dias mes ano corrente presente em curso feira
cardinals: {um uma: 1, dois duas: 2, tres: 3, quatro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9, dez: 10, onze: 11,
  doze: 12, treze: 13, catorze quatorze: 14, quinze: 15, dezesseis dezasseis: 16, dezessete dezassete: 17, dezoito: 18,
  dezenove dezanove: 19, vinte: 20, trinta: 30, quarenta: 40, cinquenta: 50, sessenta: 60, setenta: 70, oitenta: 80,
  noventa: 90, cem cento: 100, duzentos: 200, trezentos: 300, quatrocentos: 400, quinhentos: 500, seiscentos: 600,
  setecentos: 700, oitocentos: 800, novecentos: 900, mil: 1000}
ordinals: {primeiro: 1, segundo: 2, terceiro: 3, quarto: 4, quinto: 5, sexto: 6, setimo: 7, oitavo: 8, nono: 9, decimo: 10,
  vigesimo: 20, trigesimo: 30, quadragesimo: 40, quinquagesimo: 50, sexagesimo: 60, septuagesimo setuagesimo: 70,
  octogesimo: 80, nonagesimo: 90, centesimo: 100, ducentesimo: 200, trecentesimo tricentesimo: 300, quadringentesimo: 400}
