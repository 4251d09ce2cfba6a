gives: >-
  tem … a palavra, concedo … palavra, com a palavra, dou … a palavra, passo … palavra, devolvo a palavra, faça favor,
  faz favor, pode continuar, queira prosseguir
thanks: obrigado, obrigada, agradeço
party: grupo parlamentar, partido, bancada
