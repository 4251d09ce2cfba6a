# How Galician records word what is not speech. Each entry is a regular expression over lower-case text without
# accents, and a list means any of its entries. nbs/corpus/turns/wording.ipynb explains the keys.

kinds:
  hand-over:
    - '(re)?(asume|ocupa|pasa a ocupar|volve ocupar|abandona)( \w+){0,3} presidencia'
  vote:
    - '(efectuada|realizada) a votacion|votacion\b|votase|aprobase|asentimento'
  time:
    - '(abrese|retomase|suspendese|remata|levantase|reiniciase) a sesion|(eran|son) as (\d|duas|tres|catro|cinco|seis|sete|oito|nove|dez|once|doce)|receso'
  reading:
    - 'le\b|lese\b|lendo|dase lectura|lectura\b'
  applause:
    - 'aplausos?\b|ovacion'
  laughter:
    - 'risos\b|risas\b'
  noise:
    - 'murmurios|rumores|protestas|berros|balburdo|interrupcions?\b|pronuncianse palabras'
modifiers:
  - 'fortes|grandes|prolongad[oa]s|alguns|continuan|seguen|e|[oa]s'
people:
  - '(o|a|os|as|un|unha|vari[oa]s|alguns|algunhas) (senor|sr|deputad|president|vicepresident|secretari|conselleir|orador|persoa|membro)'
  - '(unha voz|voces)\b'
actions:
  - 'pausa\b|silencio\b|negacion|inaudible|amosa|pronuncian? palabras|pide a palabra|fa(i|n|cer)[^.]{0,20} (acenos|xestos)|post[oa]s en pe|gardase|por orde d[oa]'
references:
  - 'art(igos?|s?\.)|lei\b|decreto|numero|doc\b|expediente|vexase|fonte|sic\b|pax'
bare:
  - '(aplausos|risos|murmurios|protestas|pausa)\.?$'
  - '(abrese|retomase|suspendese|remata|levantase) a sesion as? (\d|unha|duas|tres|catro|cinco|seis|sete|oito|nove|dez|once|doce)[^?]{0,120}$'
  - 'efectuada a votacion,? deu o seguinte resultado'
  - 'votacion d[oa]s? [^?!]{10,500}$'

documents:
  - 'inserese|reproducese|texto (d[oa]|aprobado)|[^.]{0,80}((entregad|presentad)[oa] por escrito|non (foi )?pronunciad)'
inserts:
  - 'acta da sesion'
votes:
  - '(\w+ ){0,4}que (votaron|dixeron|se abstiveron)|votaron (a favor|en contra|si|non)|abstiveronse|relacion de deputad'
answers:
  - 'a favor|en contra|abstencion|si|non'
parts:
  - '(capitulo|titulo|libro|seccion|artigos?|disposicions?|antecedentes|exposicion de motivos)\b'
signatures:
  - 'atentamente|asinad[oa]|asdo\b|(o |a )?(vice)?(president[ea]|secretari[oa])\W*$'
annexes:
  - 'anexos?\b|apendices?\b'
closing:
  - '(remata|levantase|pechase|levanto|damos por rematada) a sesion'
floor:
  - 'ten a palabra|votamos\b|senorias\b|(moitas )?grazas\b'
items:
  - 'pregunta|interpelacion|mocion|proposicion|proxecto|ditame|debate|comparecencia|informe|proposta|eleccion|toma en consideracion'
announcements:
  - '(o )?(seguinte|primeiro|segundo|terceiro|ultimo) punto da orde|(pasamos|continuamos|comezamos) (ao|co) (\w+ )?punto'
