numbers: {un: 1, dous: 2, tres: 3, catro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9, dez: 10, once: 11, doce: 12,
  trece: 13, catorce: 14, quince: 15, dezaseis: 16, dezasete: 17, dezaoito: 18, dezanove: 19, vinte: 20, trinta: 30,
  oitenta: 80, noventa: 90, novecentos: 900, mil: 1000, dousmil: 2000, primeiro: 1, primeira: 1, segundo: 2, segunda: 2,
  terceiro: 3, terceira: 3, cuarto: 4, cuarta: 4, quinto: 5, quinta: 5, sexto: 6, sexta: 6}
filler: do
until: ao, ata
