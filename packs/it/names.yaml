given: >-
  alessandro/, andrea/, antonio/, carlo/, fabio/, francesco/, giorgio/, giovanni/, giuseppe/, luca/, luigi/, marco/,
  mario/, massimo/, matteo/, maurizio/, paolo/, pietro/, roberto/, stefano/, /alessandra, /anna, /barbara, /chiara,
  /daniela, /elena, /francesca, /giorgia, /giulia, /laura, /maria, /marina, /paola, /roberta, /rosa, /sara, /silvia,
  /valentina
endings: o/a
conventions: last surname
not_names: >-
  seduta, legislatura, indice, ordine, governo, commissione, gruppo, partito, legge, articolo, grazie, prego,
  applausi, ne, ha, è
