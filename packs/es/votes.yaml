about: >-
  vot*, aprob*, aprueba*, rechaz*, desech*, afirmativ*, negativ*, asentimiento, acuerda, favor, manifestar*, levant*,
  sírvanse
put: [
  comienza la votación, empieza la votación, se inicia la votación, iniciamos la votación, comenzamos la votación,
  se abre la votación, abra* … votación, abra* … sistema, abra* … registro, abrir el registro, se abre el registro,
  se va a votar, se van a votar, se va a rectificar, vamos a votar, votamos, votaremos, se vota, se votan,
  pasamos a … votar, pasamos a … votación, procede* a … votar, procede* a … votación, recoger la votación,
  en votación, a votación, a votar, al voto, somet* a … votación, somet* al pleno, tome votación, tomar votación,
  tome la votación, se practica la votación, se realiza* votación, se realiza la votación, proceso de votación,
  se repite la votación, sírvanse manifestarlo, sírvanse expresarlo, sírvanse indicarlo, sírvanse votar,
  sírvanse emitir, favor de manifestarlo, se servirán manifestarlo, lo manifiesten, levantando la mano,
  levantando su mano, levantar la mano, levantar su mano, poniéndose de pie, en la forma acostumbrada,
  registrar su voto, consignar su voto, expresen su voto, someto a, levanten la mano, consignen su voto,
  emitir su voto a, que estén por, que estén a favor, que estén de acuerdo, quienes estén, se consulta a,
  se pregunta a, si es de aprobarse, lo acuerda, habría acuerdo, hay acuerdo,
  si no hay oposición, si no hay objeci*, "por asentimiento?", "el asentimiento?", aprobar por asentimiento,
  "aprobada por asentimiento?", "votos a favor?", podemos votar, pueden votar, repetimos la votación,
  iniciar votación, que levanten, levanten su mano, señal de costumbre, manera acostumbrada, manifiéstenlo,
  favor votar, favor de votar, recab* … votación, le parece a la sala, se pregunta si,
  're:^\W*(se recoge la )?votacion\W*$',
  're:^(y )?(las? |el )?(enmiendas?|votos? particular\w*|propuestas? de resolucion) (numeros? )?\d[^:]{0,80}$',
  're:(?<=¿)((se |lo |la |los |las )?(aprueban?|acuerda|autoriza|puede\w* (entender|considerar|aprobar|votar))|(lo )?quieren? (la|el|los) (plen|comision|camara|senad|honorab))',
  're:se cierra el registro\W*$',
  ]
taken: [
  se somete a votación y, se vota* y aprueba*, se vota* y se aprueba*, puest* en votación, sometid* a votación,
  sometid* a consideración,
  're:(efectuad|realizad|verificad|practicad|repetid|finalizad)[oa]( \w+)? (la |el )?(votacion|consulta|escrutinio)',
  ]
yes: >-
  a favor, en favor, en pro, por la afirmativa, afirmativo, afirmativos, afirmativamente, positivo, positivos,
  favorable, favorables, por el sí, sí, síes, de aprobación, por la aprobación, de pie, conformes, apruebo, votó sí,
  mi voto es afirmativo
no: >-
  en contra, por la negativa, negativo, negativos, negativamente, contrarios, por el no, no, noes, de rechazo,
  por el rechazo, sentados, votó no, mi voto es negativo
abstain: >-
  abstención, abstenciones, en abstención, por la abstención, se abstuvo, se abstuvieron, se abstiene*,
  se ha* abstenido, me abstengo, abstenido*, se abstiene* de votar
absent: >-
  ausente, ausentes, no votó, no votaron, no votan, sin votar, no votantes, sin respuesta, pareo*, pareados,
  inhabilitaci*, se inhabilit*
blank: en blanco, blanco, blancos, nulo, nulos
cast: emitidos, total, un total, votantes
present: presentes, asistentes, quórum
numbered: >-
  artículo, artículos, enmienda, enmiendas, número, números, núm., punto, puntos, apartado, inciso, numeral, párrafo,
  fracción, ley, decreto, moción, proposición, proyecto, expediente, página, mínimo de, requiere*, necesita*
measure: minuto*, hora*, día*, año*, mes, meses, por ciento, tercios
none: ningún, ninguno, ninguna, cero, sin, no hubo, no hay, ni
unit: >-
  voto, votos, diputad*, senador*, congresistas, asambleístas, legislador*, representantes, concejales, señor*,
  honorables, han, ha, votado, votaron, votan, votó, hubo, hay, son, fueron, de, se, registran, lo, hicieron,
  telemático*, presencial*, electrónico*, manual*, y, hecho, fue, parlamentari*, procurador*, emitieron, registraron,
  obtuvo, con, total
plus: [
  más, "+",
  're:y(?= \w+ (votos? )?(presencial|electronic|telematic|manual|delegad|remot|a distancia|de viva voz)\w*+(?! en contra| por el no))',
  ]
versus: contra, votos contra, votos a, votos frente a, frente a
out_of: en, votos en, votos de, sobre
winners: con los votos de, con los votos del
adopted: [
  aprobad*, se aprueba*, se aprobó, lo aprobamos, convalidad*, se convalida, se toma en consideración,
  tomada en consideración, se acuerda, acordado, así se acuerda, se autoriza, autorizad*, dispensad*, se dispensa,
  se dispensan, se admite*, admitid*, se acepta, se aceptan, aceptad*, sancionad*, queda* designad*,
  queda* ratificad*, otorgad* la confianza, mayoría … afirmativa, resulta* afirmativ*, es afirmativ*,
  votación es positiv*, hay mayoría, habiendo mayoría, suficiente mayoría, imparte su aprobación,
  responde* afirmativamente, lo aprueba, la aprueba, lo aprueban, vota* y aprueba*, así lo quiere*, sí lo quiere*,
  se concede la licencia, se concede el permiso, se ratifica, obtuvo … mayoría, se considera de urgente,
  suficientemente discutido, se aprobaron,
  're:(^|(?<=: )|(?<=\W\W)|(?<=^\W))afirmativa\b|^mayoria\W*$',
  're:^si,? se \w+[^,]{0,80}, (\w+ ){0,2}president',
  ]
rejected: [
  rechazad*, se rechaza, se rechazan, se rechazó, desechad*, se desecha, se desechan, desestimad*, denegad*, negad*,
  queda derogado, improbad*, decae, mayoría … negativa, resulta* negativ*, es negativ*, no hay mayoría,
  no habiendo mayoría, no prospera, no se tramitará, no … obtenido la mayoría, no … alcanza* … mayoría,
  no … alcanza* … quórum, no … alcanza* … votos, decaen, se desestima*, se deniega*, no queda* … aprobad*,
  no ha … aprobad*, no han … aprobad*,
  're:(^|(?<=: )|(?<=\W\W)|(?<=^\W))negativa\b|^queda en sus terminos|^minoria\W*$',
  're:^no se \w+[^,]{0,80}, (\w+ ){0,2}president',
  ]
not: no, tampoco
assent: asentimiento, no hay objeción, no hay oposición, unanimidad
therefore: >-
  en consecuencia, por tanto, por lo tanto, por consiguiente, así, entonces, pues, bien, sí, queda, quedan, está,
  están, ha sido, han sido, ha quedado, han quedado, es, resulta, resultan, se declara, se da por, se dan por, señor*,
  president*, diputad*, ciudadan*, no
unreal: >-
  si, caso, cuando, una vez, para que, hasta que, para ser, sea, sean, fuera, fuese, será, serán, sería, dará, darán,
  quedará, quedarán, quedaría, resulte, resultará, debe*, puede*, podrá*, solicit*, pido, pide, propone, propongo,
  que estén, que se, que ha* sido, que fue*, texto, proyecto aprobado, artículo único
earlier: >-
  ya fue*, ya ha* sido, ya está*, ya se, ayer, semana pasada, sesión pasada, pasada sesión, en la sesión de*,
  en sesión de*, en la sesión anterior, en comisión, en la comisión, por la comisión, por el senado,
  por la colegisladora, por la junta, por la mesa, en su día, en su momento, el pasado, la pasada, comisión … aprobó,
  comisión … rechazó, comisión … acordó, miembros … de la comisión, por el grupo, por el proponente, a trámite
speakers: [
  orador*, inscrit*, la palabra, turno*, a favor de don, a favor de doña, a favor de d., 
  're:^(se )?(necesita|requiere)',
  ]
correction: >-
  resultado correcto, resultado definitivo, error, corrig*, corrección, rectific*, actualiz*, en realidad, debe decir,
  perdón, disculp*, con el voto de*
list: >-
  votaron, votan, votó, han votado, voto, votos, relación de, lista de, diputad*, senador*, congresistas, señor*,
  honorables, representantes, legisladores, asambleístas, los, las, votación por, votación nominal
group: grupo parlamentario, grupos parlamentarios, grupo, grupos, partido, bloque, bancada, fracción
ditto: también, igual, igualmente, en el mismo sentido
whose: del grupo, de los grupos, del partido, del bloque, de la bancada
condition: si
loose: aceptad*, se acepta, se aceptan, admitid*, se admite*, autorizad*, decae, decaen, denegad*
partial: [
  're:^(y |mas )?(los )?votos? (presencial|telematic|delegad|remot)\w*( emitidos)?[:,]',
  're:(se suman?|hay que (sumar|anadir)|sumamos|anadimos) (el |los )?\w+ votos?',
  ]
says_yes: afirmativa
says_no: negativa, rechazo
