name: Catalan
tesseract: cat
common_words: >-
  de la que el i a en les els per del un no una amb és al es com més però dels ha han ho hi aquest aquesta això
  perquè molt sense sobre també fins tot ens vostè senyor senyora gràcies té paraula sessió
