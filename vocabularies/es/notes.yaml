# How Spanish records word what is not speech. Each entry is a regular expression over lower-case text without
# accents, and a list means any of its entries. nbs/corpus/turns/wording.ipynb explains the keys.

kinds:
  hand-over:
    - '(se )?(re)?(asume|ocupa|toma|retoma|pasa a ocupar|vuelve a ocupar|deja|abandona|cede)( \w+){0,3} (presidencia|secretaria|direccion de la sesion|conduccion)'
    - '(pasa|vuelve) a presidir|^preside\b|^presidencia del?\b|bajo la presidencia'
  vote:
    - 'se vota\b|votacion|^(afirmativa|negativa)|votan\b|votaron|(efectuad|realizad|verificad|practicad|sometid|puest|repetid|cerrad)[oa]s?( \w+)? (la |a |en |el )?(votacion|consulta|escrutinio)'
    - 'se (practica|efectua|realiza|procede a|toma|recoge) (la )?votacion|se aprueba|aprobad[oa]s?\b|rechazad[oa]s?\b|resulta (afirmativa|negativa)|asentimiento'
  time:
    - '(es|son|eran?|siendo|a) (la hora|las? (\d|una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieci|veint))'
    - 'se (abre|abrio|inicia|levanta|levanto|suspende|suspendio|reanuda|reanudo|reabre|clausura|cierra|instala) la (sesion|reunion)|receso|cuarto intermedio|asi se hace'
  reading:
    - '(se )?lee\b|se da lectura|da lectura|leyendo|lectura\b|(se )?(llama|pasa|toma) (la )?lista|lista de asistencia'
  applause:
    - 'aplausos?\b|aplauden?\b|ovacion|palmas\b|vitores'
  laughter:
    - 'risas\b|hilaridad|sonrisas|carcajadas|se rien?\b'
  noise:
    - 'rumores|murmullos|protestas|gritos|abucheos|silbidos|pateos|pifias|desorden|bullicio|alboroto|exclamaciones|manifestaciones (en|de)|campan(a|illa)'
    - 'interrupcion(es)?\b|dialogados?\b|hablan (varios|a la vez|simultaneamente)|suenan? (el|los|la) (timbre|campana)'
modifiers:
  - 'fuertes|grandes|prolongad[oa]s|nutridos|algun[oa]s|nuev[oa]s|nuevamente|continuan?|siguen|persisten|se (oyen|escuchan|producen)|hay|muy|y|l[oa]s?'
people:
  - '(el|la|los|las|una?|un[oa]s|vari[oa]s|algun[oa]s|otr[oa]s?|tod[oa]s)( l[oa]s)? (senor|sr|diputad|senador|congresist|legislador|representante|asambleist|president|vicepresident|secretari|relator|ministr|orador|miembro|present|asistent|persona|trabajador|ujier)'
  - '(una voz|(varias )?voces)\b'
actions:
  - 'pausa\b|(procede a|llama a|llaman? por)\b|silencio\b|minuto de silencio|inaudible|ininteligible|denegacion|(falla|corte|problemas?|interferencia)s? (tecnic|(en el|del?) (audio|microfono|sonido))|(sin|fuera del?) microfono'
  - 'muestran?\b|mostrando|exhibe|senalando|pronuncian? (unas )?palabras|pide la palabra|pidiendo la palabra|(hace|realiza)n? (gestos|signos)|asiente|puest[oa]s (en|de) pie|se ponen? (en|de) pie'
  - '(ingresan?|entran?) (a|en)l? (la )?(sala|recinto|hemiciclo|salon)|se retiran? de|abandonan? (el|la)\b|se entona|se guarda|se proyecta|(continua|comienza|termina) su (discurso|intervencion)|desde su (curul|escano|banca)'
references:
  - 'art(iculos?|s?\.)|ley\b|decreto|real decreto|inciso|numero|expediente|boletin|carp|vease|ver\b|fuente|sic\b|cfr?\b|pag|derogad'
bare:
  - '(fuertes |prolongados )?(aplausos|risas|rumores|murmullos|protestas)( (en|del?|y) [^.:?!]{1,90})?\.?$'
  - '(pausa|receso|votacion)\.?$|a las \d+[:.]\d+ horas\.?$'
  - '(eran las|era la una) [^.?]{1,50}(\.\d\d[^.]{0,20})?\.?$'
  - 'se (abre|abrio|levanto|suspendio|reanuda|reanudo) la sesion (a|siendo) las? [^?]{1,70}$'
  - '(efectuada|realizada|verificada) la votacion[^?]{0,200}(dio|arrojo|se obtuvo) el siguiente resultado'
  - '(re)?(asume|ocupa) la presidencia,? (el|la) [^?]{1,100}$'

documents:
  - '(el |la )?(texto|documento|proyecto|oficio|informe|dictamen|nota)[^.]{0,80} (es (el|la) siguiente|dice( asi| lo siguiente)?:)'
  - 'se (lee\b|da lectura)|se (inserta|transcribe|reproduce|incorpora)n?\b|insercion|textos? (del?|aprobado|sancionado)|antecedentes:'
  - '[^.]{0,80}((entregad|presentad|remitid)[oa] por escrito|no (fue )?pronunciad)'
inserts:
  - 'acta (de la|correspondiente a la) sesion|insercion (solicitada|del?)\b|(discurso|intervencion) (entregad|por escrito|no pronunciad)'
votes:
  - '(senor[ae]s )?((y |l[oa]s )?\w+ ){0,3}que (votaron|dijeron|se abstuvieron|han votado)'
  - '(votaron|votan|han votado) (por|a favor|en contra|si|no)\b|se (abstuvieron|abstuvo|abstienen)|(relacion|lista|registro|resultado|detalle) de (la )?votacion'
answers:
  - 'a favor|en contra|en pro|abstencion|si|no|afirmativo|negativo|por la (afirmativa|negativa)'
parts:
  - '(capitulo|titulo|libro|seccion|articulos?|transitorios?|disposicion(es)?|considerandos?|resultandos?|antecedentes|exposicion de motivos|fundamentos|resuelve|decreta|por tanto)\b'
signatures:
  - 'atentamente|firma(do|n)\b|fdo\b|rubricas?\b|(dip|sen|lic|dra?)\. |(el |la )?(vice)?(president[ea]|secretari[oa]|relatora?)\W*$'
annexes:
  - 'anexos?\b|apendices?\b|inserciones\b'
closing:
  - '(se (levanta|levanto|clausura|cierra)|levanto|clausuro|(queda|declaro|se declara|se da por|doy por) (levantada|clausurada|cerrada|terminada|concluida|finalizada)) (la|esta)( \w+)? (sesion|reunion)'
floor:
  - 'tiene (el uso de )?la palabra|en discusion|se va a votar|en votacion|senorias\b|(muchas )?gracias\b'
items:
  - 'pregunta|interpelacion|mocion|proposicion|proyecto|dictamen|debate|comparecencia|informe|propuesta|eleccion|toma en consideracion'
announcements:
  - '(el )?(siguiente|primer|segundo|tercer|proximo|ultimo) (punto|asunto) (del orden|de la agenda|en cartera)|(pasamos|se pasa|continuamos|comenzamos) (al|a considerar el|con el) (\w+ )?(punto|asunto)'
