present: presente, presentes, compareceram, comparecem, presença, presenças, responderam, entraram
absent: >-
  ausente, ausentes, faltaram, faltas, falta, licença, licenciados, missão, não presentes, não compareceram, deixaram
  de comparecer, deixam de comparecer, ausência, ausências
called: à chamada, a chamada
other: sessão anterior, reunião anterior, ministro, ministra, convidados, votaram, votação
district: por, pelo, pela
