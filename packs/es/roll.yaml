present: >-
  presente, presentes, asisten, asistieron, asistentes, asistencia, concurren, contestaron, contestan, asistió, entran
  a la sala, con la presencia de, nómina de
absent: >-
  ausente, ausentes, faltan, faltaron, falta, licencia, licencias, con aviso, sin aviso, permiso, excusa, excusas, en
  comisión, misión oficial, inasistencia, inasistencias, inasistentes, no asisten, no asistieron, no contesta
called: llama lista, llamar lista, pasa lista, pasar lista, pase de lista, llamado a lista, lista de asistencia
other: >-
  sesión anterior, sesiones anteriores, comisiones, ministro, ministra, ministros, invitados, votaron, votación,
  afirmativa, firman
district: por
