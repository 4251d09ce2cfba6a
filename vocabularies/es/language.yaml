name: Spanish
tesseract: spa
common_words: >-
  de la que el en y a los se del las un por con no una su para es al lo como más pero sus le ya o este esta ha han
  porque muy sin sobre también me hasta hay donde todo nos usted señor señora gracias tiene palabra sesión
