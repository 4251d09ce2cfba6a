sitting: sesión, junta preparatoria
meeting: reunión
minutes: acta
transcript: versión estenográfica, versión taquigráfica, celebrada, realizada, efectuada, pleno
heading_words: de, la, versión, taquigráfica, estenográfica, diario, reunión, primera
number: número, núm, nro, no, n
indefinite: un, una
inaugural: instalación, constitutiva, preparatoria, inaugural
solemn: solemne, de honor
extraordinary: extraordinaria
ordinary: ordinaria
other_type: especial, secreta, reservada, conjunta
plenary: plenaria, pleno
legislature: legislatura
term: periodo parlamentario, periodo constitucional, periodo legislativo
period: >-
  periodo, periodo ordinario, periodo extraordinario, periodo legislativo, periodo anual, sesión legislativa, sesión
  anual
opens: >-
  se abre, se inicia, se instala, se reanuda, se reúne, se reúnen, se reunieron, inicio a, comienzo a, abierta,
  instalada, queda iniciada, por iniciada, declaro iniciada, abro, abrimos, iniciamos, instalamos, reanudamos,
  comienza, iniciar, abrir
closes: >-
  se levanta, se levantó, se clausura, se clausuró, se cierra, levantada, clausurada, cerrada, concluida, terminada,
  finalizada, levanto, clausuro, concluye, finaliza
narrates: >-
  en la ciudad, en el salón, en el recinto, en el palacio, en el hemiciclo, en … siendo las, en … a las, en … a los,
  siendo la, siendo las, a la hora, a las, a los … días, eran las, era la, son las, es la
today: hoy, fecha
hour: hora, horas, minutos, mañana, tarde, noche
same_day: mismo día, misma fecha
another: >-
  anterior, anteriores, próximo/próxima, siguiente, pasado/pasada, aprobación, aprobad*, aprueba*, lectura,
  consideración, se cita, citación, convoca, convocatoria, publicad*, publicación, impreso/impresa, impresión,
  actualizad*, actualización, descargad*, consultad*, generad*, fundad*, registrad*, iniciada el, suspendida,
  continuación de, agenda, hoy es
cites: >-
  ley, decreto, resolución, oficio, nota, carta, boletín, expediente, aniversario, conmemora*, homenaje, acuerdo del
until: para el, hasta el, hasta mañana
contents: >-
  sumario, índice, orden del día, contenido, tabla de contenido, tabla de contenidos, temario, tabla, citación, texto
  de la citación, convocatoria
index: >-
  índice, índice general, índice del tomo, índice de sesiones, sumario general, sumario del tomo, tabla de contenido,
  tabla de contenidos, contenido
gazette: gaceta, boletín oficial, diario oficial, i serie, ii serie
