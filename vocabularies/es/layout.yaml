# Words for cutting volumes and joining lines, in lower case without accents. Formulas are regular expressions.
# No sentence ends on one of these.
small_words: a al ante con de del desde el en entre la las lo los para por que se sin sobre su sus un una y e o u don dona
# A full stop after one of these ends no sentence.
abbreviations: sr sra sres sras srta dr dra dres dip sen rep hon excmo excma ilmo ilma lic ing prof profr mtro mtra
  arq gral cc dna art arts num nro pag inc
# What a speaker mark calls its speaker.
titles: senor senora senorita sr sra srta diputado diputada dip senador senadora sen representante rep presidente presidenta
  vicepresidente vicepresidenta secretario secretaria prosecretario prosecretaria ministro ministra relator relatora
  congresista asambleista legislador legisladora ciudadano ciudadana honorable consejero consejera doctor doctora dona h c r
page_words: pag pagina p folio hoja de
# Pronouns that a hyphen joins to a verb, prefixes that keep their hyphen, and words that are also plain syllables.
clitics: ""
hyphenated_prefixes: ""
affixes: mente contra sobre entre inter ante auto extra super retro ultra intra trans para como porque siempre quiera
  miento dores ciones cientos
sitting: sesion
# What may stand before that word in a sitting's heading, besides its number.
heading_words: acta de la version taquigrafica estenografica diario reunion primera
number_words: n no nro num numero
kinds: ordinaria extraordinaria especial solemne preparatoria inaugural reservada secreta permanente conjunta
opening: (se (instala|abre|inicia|declara (abierta|instalada))|(queda|declaro|declarar?|doy por|damos por) (instalada|abierta|iniciada)|instalamos|abro|(damos|doy|se da) inicio a) (la|esta)
closing: (se (levanta|levanto|clausura|clausuro|cierra|concluye|declara (cerrada|concluida|clausurada))|(queda|declaro|por) (levantada|clausurada|cerrada|concluida|terminada|finalizada)|levanto|clausuro|concluye|concluyo|finaliza) (la|esta)
index: indice( general| del tomo| de sesiones)?|sumario( general| del tomo)|tabla de contenidos?|contenido
