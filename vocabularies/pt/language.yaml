name: Portuguese
tesseract: por
common_words: >-
  de a o que e do da em um para é com não uma os no se na por mais as dos das como mas foi ao ele tem à seu sua ou
  muito há nos já está eu também pelo pela isso são sr. senhor senhora obrigado palavra sessão
