given: >-
  antón/, anxo/, brais/, breogán/, iago/, lois/, manoel/, martiño/, uxío/, xabier/, xacobe/, xaime/, xesús/, xoán/,
  xosé/, xulio/, xurxo/, /antía, /iria, /noa, /olalla, /sabela, /uxía, /xiana, /xulia
surnames: barreiro, lago, otero, pazos, piñeiro, rial, seoane, souto, vilar
short: {mª: maria}
generation: {fillo: hijo}
not_names: >-
  sesión, sesións, sumario, índice, orde, día, lexislatura, ano, número, serie, páxina, diario, acta, xunta, goberno,
  comisión, partido, grupo, bloque, estado, consellería, presidencia, secretaría, total, plenaria, para, ten, grazas,
  moitas, lei, artigo, galicia, señoría, señorías
