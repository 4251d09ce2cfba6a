heading_words: da
indefinite: unha
legislature: lexislatura
opens: ábrese, iníciase, retómase, comeza, comezamos, aberta
closes: remata, levántase, péchase, pechada
narrates: na cidade, sendo as, ás … horas, eran as, son as
today: hoxe
same_day: mesmo día
another: seguinte, axenda, continuación da
cites: lei, bopg
until: para o, ata o
contents: orde do día
index: índice xeral, índice do tomo, sumario xeral
