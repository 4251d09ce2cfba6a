gives: >-
  ha facoltà, ne ha facoltà, ha chiesto di parlare, è iscritto a parlare, è iscritta a parlare, do la parola, la
  parola a*, ha la parola
thanks: grazie, ringrazio
party: gruppo, partito
