hand_over: [
  pasa a presidir, vuelve a presidir, bajo la presidencia,
  're:(se )?(re)?(asume|ocupa|toma|retoma|pasa a ocupar|vuelve a ocupar|deja|abandona|cede)( \w+){0,3} (presidencia|secretaria|direccion de la sesion|conduccion)',
  're:^(preside\b|presidencia del?\b)',
  ]
vote: [
  se vota, votación, votan, votaron, se aprueba*, se rechaza*, aprobad*, rechazad*, resulta afirmativa,
  resulta negativa, asentimiento, la asamblea asiente, la asamblea no asiente,
  're:^(afirmativa|negativa)',
  're:(efectuad|realizad|verificad|practicad|sometid|puest|repetid|cerrad|finalizad)[oa]s?( \w+)? (la |a |en |el )?(votacion|consulta|escrutinio)',
  're:se (practica|efectua|realiza|procede a|toma|recoge) (la )?votacion',
  ]
time: [
  receso, cuarto intermedio, así se hace,
  're:(es|son|eran?|siendo|a) (la hora|las? (\d|una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieci|veint))',
  're:se (abre|abrio|inicia|levanta|levanto|suspende|suspendio|reanuda|reanudo|reabre|clausura|cierra|instala) la (sesion|reunion)',
  ]
reading: [
  lee, se lee, se da lectura, da lectura, leyendo, lectura, lista de asistencia,
  're:(se )?(llama|pasa|toma) (la )?lista',
  ]
applause: aplauso, aplausos, aplaude, aplauden, ovación, ovaciones, palmas, vítores
laughter: risas, hilaridad, sonrisas, carcajadas, se ríe, se ríen
noise: >-
  rumores, murmullos, protestas, gritos, abucheos, silbidos, pateos, pifias, desorden, bullicio, alboroto,
  exclamaciones, manifestaciones en, manifestaciones de, campana, campanilla, interrupción, interrupciones,
  dialogado*, hablan varios, hablan a la vez, hablan simultáneamente, suena* … timbre*, suena* … campana*, ruido,
  ruidos
action: [
  pausa, procede a, llama a, llama por, llaman por, silencio, minuto de silencio, denegación, denegaciones, muestra,
  muestran, mostrando, exhibe, exhibiendo, señalando, dirigiéndose, pronuncia* … palabras, pide la palabra,
  pidiendo la palabra, hace* gestos, hace* signos, realiza* gestos, realiza* signos, asiente, puest* en pie,
  puest* de pie, se pone* en pie, se pone* de pie, se retira* de, abandona* el, abandona* la, se entona, se guarda,
  se proyecta, desde su curul, desde su escaño, desde su banca, suena, suenan, se oye, se escucha, golpea, golpeando,
  're:(ingresan?|entran?) (a|en)l? (la )?(sala|recinto|hemiciclo|salon)',
  're:(continua|comienza|termina) su (discurso|intervencion)',
  ]
scene: >-
  inaudible*, ininteligible*, incomprensible, micrófono*, el orador, la oradora, al orador, del orador, tose, tos,
  toses, carraspea, estornuda, solloza, llora, se emociona, bebe agua, no se entiende*, no se oye*, no se escucha*,
  no se percibe*, no se distingue*, suena* … teléfono*, suena* … móvil, suena* … celular, suena* … alarma, se corta,
  se interrumpe, se entrecorta, se pierde … señal, se pierde … conexión, se va … luz, interferencia*, de la grabación,
  en la grabación, del audio, de audio, sin audio, el audio, del sonido, de sonido, sin sonido, fall* técnic*,
  problema* técnic*, fall* de … conexión, habla en, hablan a la vez
modifier: >-
  fuertes, grandes, prolongad*, nutridos, algunos, algunas, nuevos, nuevas, nuevamente, continúa, continúan, siguen,
  persisten, se oyen, se escuchan, se producen, hay, muy, y, los, las
person: [
  una voz, voces, varias voces,
  're:(el|la|los|las|una?|un[oa]s|vari[oa]s|algun[oa]s|otr[oa]s?|tod[oa]s)( l[oa]s)? (senor|sr|diputad|senador|congresist|legislador|representante|asambleist|president|vicepresident|secretari|relator|ministr|consejer|orador|miembro|present|asistent|persona|trabajador|ujier)',
  ]
citation: >-
  artículo*, art., arts., ley, decreto, real decreto, inciso, número, núm., expediente, boletín, carp*, véase, ver,
  fuente, sic, cf, cfr, pág*, derogad*
aside: >-
  yo, me, mi, mis, nos, nosotros, nuestr*, usted, ustedes, es decir, o sea, por ejemplo, por cierto, creo, digo,
  insisto, repito
bare: [
  're:(fuertes |prolongados )?(aplausos|risas|rumores|murmullos|protestas)( (en|del?|y) [^.:?!]{1,90})?\.?$',
  're:(pausa|receso|votacion)\.?$|a las \d+[:.]\d+ horas\.?$',
  're:(eran las|era la una) [^.?]{1,50}(\.\d\d[^.]{0,20})?\.?$',
  're:se (abre|abrio|levanto|suspendio|reanuda|reanudo) la sesion (a|siendo) las? [^?]{1,70}$',
  're:(efectuada|realizada|verificada) la votacion[^?]{0,200}(dio|da|arrojo|se obtuvo|se obtiene) el siguiente resultado',
  're:la presidencia (somete|pregunta|abre|cierra)\b.{0,400}(imparte su aprobacion|responde\w* afirmativamente|registro electronico)',
  're:por secretaria se informa el siguiente resultado',
  're:el resultado (definitivo|correcto) de la votacion',
  're:(re)?(asume|ocupa) la presidencia,? (el|la) [^?]{1,100}$',
  ]
style: [
  're:\w*(acota|didasc)',
  ]
