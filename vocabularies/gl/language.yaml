name: Galician
tesseract: glg
common_words: >-
  de a o que e do da en un para é con non unha os no se na por máis as dos das como pero foi ao ten á seu súa ou
  moi hai nos xa está eu tamén polo pola iso son vostede señor señora grazas palabra sesión
