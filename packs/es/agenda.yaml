question: pregunta, preguntas, que formula, pedido de informe*, solicitud de informe*, pliego interrogatorio
interpellation: interpelación, interpelaciones, control político, citación
bill: >-
  proyecto* de ley, proposici* de ley, proyecto* de decreto, proyecto* de acto legislativo, proyecto* de reforma,
  proyecto* de ordenanza, proyecto, proyectos, iniciativa, iniciativas, minuta, minutas, real decreto*, decreto*, ley,
  toma en consideración, convalidación, presupuesto*, reforma*, expediente, insistencia, autógrafa, objeción*
motion: >-
  moción, mociones, proposici* no de ley, proposición, proposiciones, punto* de acuerdo, proyecto* de resolución,
  proyecto* de acuerdo, proyecto* de declaración, proyecto* de comunicación, propuesta, propuestas, resolución,
  acuerdo, punto resolutivo, pnl
appointment: >-
  elección, elecciones, designación, nombramiento*, juramento, juramentación, toma de protesta, protesta de ley,
  investidura, ratificación de*, pliego*, posesión
statement: >-
  comparecencia*, declaración institucional, homenaje*, debate, efeméride*, pronunciamiento*, posicionamiento*,
  agenda política, minuto de silencio, incidentes, comisión general, media hora previa, asuntos políticos,
  asuntos generales, hora de, comparece
report: informe, informes, dictamen, dictámenes, dación de cuentas, cuenta general, memoria, ponencia
treaty: tratado*, convenio*, protocolo*, convención, acuerdo* internacional*
procedure: >-
  orden del día, acta, actas, licencia*, asuntos entrados, comunicación, comunicaciones, comunicado*, asistencia*,
  inasistencias, cuenta, correspondencia, despacho, integración, cuesti* de privilegio, cuesti* de orden,
  moción de orden, intermedio, prórroga, quórum, cuórum, apertura, izamiento, plan de labor, tabla, urgencias,
  rectificación, permiso*
point: [
  're:(el |al |como )?(siguiente|primer|segundo|tercer|cuarto|quinto|sexto|septimo|octavo|noveno|decimo|proximo|ultimo) (punto|asunto|tema|numeral)\b(?! de (la|esta|vista|acuerdo))',
  're:(siguiente|primer|segundo|tercer|proximo|ultimo) (punto|asunto) de (la (agenda|tabla|orden)|acuerdo)',
  're:(punto|asunto|numeral) (numero )?\w+ del orden del dia|se entra al orden del dia',
  're:^(punto|numeral) (numero )?(\d+|primero|segundo|tercero|cuarto|quinto|sexto|siguiente|uno|dos|tres|cuatro|cinco|seis)\b',
  're:siguiente (proyecto|iniciativa|dictamen)(?=[,.])|continuamos con el orden del dia|considerar el orden del dia n',
  're:en \w+ termino del orden del dia|vamos (al|con el) punto (numero )?\d',
  ]
moving_on: >-
  pasamos, pasemos, pasaremos, se pasa, vamos a pasar, continuamos con, continuaremos con, seguimos con, comenzamos,
  empezamos, iniciamos, entramos, se entra, damos paso, abordamos, pasa a considerarse, corresponde tratar,
  corresponde considerar, corresponde continuar, corresponde discutir, corresponde conocer, corresponde ocuparse,
  corresponde ahora, se va a considerar, vamos a tratar, vamos a debatir, vamos con, procedemos a* debat*,
  se procede a* debat*, a continuación, siguiente, para presentar, se pone en discusión, se somete a discusión,
  se somete a consideración, en consideración, consideración de*, se inicia la discusión, se conoce,
  se procede a conocer, turno de, turno para, pregunta número, es el turno, tenemos … lectura, tenemos … discusión,
  daremos inicio, damos inicio, avanzamos, se va a iniciar el debate, se inicia el debate, se va a debatir,
  comparece, se va a tratar, se va a discutir, vamos a considerar, abrimos … debate, se abre … debate,
  se abre … discusión, debatimos, debatiremos, se somete a debate, damos comienzo, proseguimos con, toca ahora,
  se pasa a considerar
stage: >-
  moción suspensiva, votación, votaciones, votar, votamos, artículo*, enmienda*, reserva*, orador*, intervenci*,
  fijación de, réplica, dúplica, turno en contra, turno a favor, portavoces, en lo particular, en particular,
  modificación, adición, indicación, resultado, moción de orden, moción de revisión, explicación de voto,
  turno de réplica
finished: [
  túrnese, se turna a, queda turnad*, agotado el orden del día, se han agotado los asuntos,
  're:(concluid|terminad|finalizad|agotad|sustanciad|despachad)[oa] (este|el|esta|la) (punto|asunto|tema|proyecto|comparecencia)',
  ]
reference: >-
  expediente, expte., exp., boletín, carp., carpeta, número, núm., n.º, nº, n°, no., o.d., orden del día n*,
  proyecto de ley, iniciativa
continued: continuación, votación
placeholder: sumilla, sumario, índice, página
style: [
  're:\w*(t[i]?tul|encabez|rubrica)',
  ]
part: >-
  discusión general, discusión particular, discusión en general, discusión en particular, discusión en lo general,
  discusión en lo particular, votación, votación nominal, explicación de voto, moción de orden, moción de fondo,
  moción de revisión, antecedentes, debate
interlude: [
  continuación de la sesión, reanudación de la sesión,
  're:(el|la) (senora? )?(relator|secretari)\w* (da lectura|pasa lista|lee)',
  're:(o|o0o|ooo|0o0)\W*$',
  ]
page: [
  're:pag(ina)?\.? ?\d+\W*$',
  ]
