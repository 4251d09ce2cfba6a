chair: president/presidenta, presidència
deputy_chair: vicepresident/vicepresidenta
secretary: secretari/secretària
government: conseller/consellera, ministre/ministra
clerk: lletrat/lletrada
guest: síndic/síndica
floor: candidat/candidata, portaveu
rank: primer, primera, segon, segona, tercer, tercera, quart, quarta, edat, funcions
chamber: parlament, cambra, mesa, corts
executive: govern, generalitat, consell
other_body: comptes
committee: comissió
