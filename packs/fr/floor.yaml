gives: >-
  la parole est à, la parole est au, a la parole, avez la parole, donne … la parole, cède … parole, passe la parole,
  je reconnais, veuillez poursuivre
thanks: merci, remercie
party: groupe, parti
