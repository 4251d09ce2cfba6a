# How Catalan records word what is not speech. Each entry is a regular expression over lower-case text without
# accents, and a list means any of its entries. nbs/corpus/turns/wording.ipynb explains the keys.

kinds:
  hand-over:
    - '(re)?(assumeix|ocupa|torna a ocupar|deixa|repren)( \w+){0,3} presidencia|presideix'
  vote:
    - '(feta|efectuada|realitzada) la votacio|votacio\b|es vota\b|s.aprova|assentiment'
  time:
    - 'la sessio(, suspesa \w+,)? (s.obre|se suspen|es repren|s.aixeca|comenca)|(s.obre|se suspen|es repren|s.aixeca|s.alca|comenca) la sessio|(son|eren) les (\d|\w+ hores)'
  reading:
    - 'llegeix|es llegeix|llegint|lectura\b'
  applause:
    - 'aplaudiments?\b|aplaudeix|ovacio|picaments? de mans'
  laughter:
    - 'rialles|riu\b|riuen\b'
  noise:
    - 'remor\b|veus de fons|protestes|crits|xiulets|aldarull|cridoria|interrupcio|sona el (timbre|senyal)'
modifiers:
  - 'forts?|perllongats|prolongats|alguns|algunes|continua|continuen|persisteix(en)?|se senten|i|la|les|els'
people:
  - '(el|la|els|les|una?|alguns|algunes|divers[oe]s) (senyor|sr|diputa|president|vicepresident|secretari|conseller|cambra|membre)|l.orador'
  - '(una veu|veus)\b'
actions:
  - 'pausa\b|silenci\b|inintel.?ligible|inaudible|mostra\b|demana (per parlar|la paraula)|sense (fer us del )?microfon|per raons tecniques|ha exhaurit|dempeus|serva un minut|adrecant-se'
references:
  - 'art(icles?|s?\.)|llei\b|decret|numero|tram\b|expedient|vegeu|font\b|sic\b|pag'
bare:
  - '(aplaudiments|rialles|remor de veus|pausa)\.?$'
  - 'la sessio(, suspesa \w+,)? (s.obre|se suspen|es repren|s.aixeca) a (les?|la|un|dos|tres|mig)\b'
  - '(feta|efectuada) la votacio,? (dona|el resultat)'

documents:
  - 's.insereix|es reprodueix|text (de|aprovat)|[^.]{0,80}((lliura|presenta)(t|da) per escrit|no pronuncia(t|da))'
inserts:
  - 'acta de la sessio'
votes:
  - '(\w+ ){0,4}que han votat|han votat (a favor|en contra|si|no)|s.han abstingut|relacio de diputa'
answers:
  - 'a favor|en contra|abstencio|si|no'
parts:
  - '(capitol|titol|llibre|seccio|articles?|disposicio(ns)?|antecedents|exposicio de motius)\b'
signatures:
  - 'atentament|signat\b|(el |la )?(vice)?(presidenta?|secretaria?)\W*$'
annexes:
  - 'annex(os)?\b|apendix\b'
closing:
  - '(s.aixeca|s.alca|aixequem|aixeco|es clou) la sessio|la sessio s.aixeca'
floor:
  - 'te la paraula|comenca la votacio|senyories\b|(moltes )?gracies\b'
items:
  - 'pregunta|interpel.?lacio|mocio|proposicio|projecte|dictamen|debat|compareixenca|informe|proposta|eleccio|decret llei'
announcements:
  - '(el )?(seguent|primer|segon|tercer|darrer|\w+e) punt de l.ordre|(passem|continuem|comencem) (al|amb el) (\w+ )?punt'
