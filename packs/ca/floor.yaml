gives: >-
  té … la paraula, dono la paraula, donem la paraula, pren la paraula, és el torn de*, quan vulgui, pot continuar
thanks: gràcies
party: grup parlamentari, subgrup parlamentari, grup, partit
