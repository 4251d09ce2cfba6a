# Words for cutting volumes and joining lines; ../es/layout.yaml explains each key.
small_words: a ao aos as co coa con da das de do dos e en entre na nas no nos o os ou para pola polo por que sen sobre
  un unha don dona
abbreviations: sr sra sres sras srs dr dra dna excmo excma art num pax
titles: senor senora sr sra deputado deputada presidente presidenta vicepresidente vicepresidenta secretario secretaria
  conselleiro conselleira dona
page_words: pax paxina p de
clitics: ""
hyphenated_prefixes: ""
affixes: mente contra sobre entre inter ante auto extra super retro ultra intra trans para como mento mentos dores centos
sitting: sesion
heading_words: acta da de diario
number_words: n no num numero
kinds: ordinaria extraordinaria especial solemne constitutiva
opening: (abrese|iniciase|(queda|declaro) aberta) a
closing: (remata|levantase|pechase|(queda|declaro) (levantada|pechada)) a
index: indice( xeral| do tomo| de sesions)?|sumario xeral
