present: presente, presentes, asisten, asistentes, asistencia
absent: ausente, ausentes, faltan, licenza, escusa
called: pasa lista, pasar lista, chamamento
other: sesión anterior, conselleiro, conselleira, votaron
district: por
