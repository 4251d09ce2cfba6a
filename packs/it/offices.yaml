chair: presidente, presidenza
deputy_chair: vicepresidente, vice presidente
secretary: segretario/segretaria
government: >-
  ministro/ministra, viceministro/viceministra, vice ministro/vice ministra, sottosegretario/sottosegretaria,
  assessore/assessora
guest: direttore/direttrice, commissario/commissaria, garante, sindaco/sindaca
floor: relatore/relatrice
speaker: oratore/oratrice
rank: primo, prima, secondo, seconda, provvisorio, provvisoria, vicario, vicaria, generale
chamber: camera, senato, assemblea, seduta
executive: consiglio, governo, repubblica, stato, giunta, regione
other_body: corte, banca
committee: commissione, comitato, gruppo
