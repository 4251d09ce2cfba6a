# How a record speaks of its own sitting. Each value is a regular expression for whole words, in lower case without accents.
# It may go on to the next line after a |.
sitting: sesion|junta preparatoria
meeting: reunion
minutes: acta
# Other words with which a title names the record of a sitting.
transcript: version (estenografica|taquigrafica)|celebrada|realizada|efectuada|pleno
# What follows the word for a sitting when it means a whole year's sittings.
not_a_sitting: legislativa anual
number: numero|num|nro|no|n
# Headings after which a cover lists other things, with their own dates.
contents: sumario|indice|orden del dia|contenido|tabla de contenidos?|temario|tabla|(texto de la )?citacion|convocatoria
# Words that make the date after them the date of something else.
another: anterior(es)?|proxim[ao]|siguiente|pasad[ao]|aprobacion|aprobad[ao]s?|aprueban?|lectura|consideracion|se cita|
  citacion|convoca|convocatoria|publicad[ao]|publicacion|impres[ao]|impresion|actualizad[ao]|actualizacion|
  descargad[ao]|consultad[ao]|generad[ao]|fundad[ao]|registrad[ao]|iniciada|suspendida|continuacion de|agenda|hoy es
# Words that do so unless a weekday or "celebrada" shows that the title has come back to the sitting.
cites: ley|decreto|resolucion|oficio|nota|carta|boletin|expediente|aniversario|conmemora\w*|homenaje
opens: se (abre|inicia|instala|reanuda|reunen?|reunieron|da inicio|dio inicio|da comienzo)|(abierta|instalada) la|
  (abrimos|iniciamos|instalamos|reanudamos|comienza|(damos|doy|dar|daremos) (inicio|comienzo) a|iniciar|abrir) (la|esta)|
  (declar[ao]|queda|(damos|doy|da) por) (abierta|instalada|iniciada)
today: hoy|dia de la fecha
# How the editors' own account of the opening starts.
narrates: en (la ciudad|el (salon|recinto|palacio|hemiciclo))|siendo las?|a las? (hora|\d+|\w+ horas)|a los \S+( \S+){0,3} dias
# How they tell the hour after the closing formula.
it_was: (eran?|son|es) las?
# Words in a closing formula that make the date after them that of the next sitting.
until: para el|hasta el|hasta manana
# Words in the running heads of a series that is dated by its day of publication.
gazette: "gaceta|boletin oficial|diario oficial|[ivx]+ serie"
types:
  instalación: instalacion|constitutiva|preparatoria|inaugural
  solemne: solemne|de honor
  extraordinaria: extraordinaria
  ordinaria: ordinaria
  otros: especial|secreta|reservada|conjunta
plenary: plenaria|pleno
legislature: legislatura
term: periodo (parlamentario|constitucional|legislativo)
period: periodo( (ordinario|extraordinario|legislativo|anual))?
