# Words for cutting volumes and joining lines; ../es/layout.yaml explains each key.
small_words: a al als amb de del dels el els en entre i la les o pel pels per que sense sobre un una
abbreviations: sr sra srs sres dr dra hble im ima excm excma art num pag
titles: senyor senyora sr sra diputat diputada president presidenta vicepresident vicepresidenta secretari secretaria
  conseller consellera sindic sindica
page_words: pag pagina p de
clitics: me te se lo la los les li ho hi ne nos vos us
hyphenated_prefixes: nord sud vint trenta quaranta cinquanta seixanta setanta vuitanta noranta
affixes: ment contra sobre entre inter ante auto extra super retro ultra intra trans ments
sitting: sessio
heading_words: acta de la diari
number_words: n no num numero
kinds: ordinaria extraordinaria especial solemne constitutiva
opening: (s.obre|comenca|(queda|declaro) oberta) la
closing: (s.aixeca|s.alca|es clou|(queda|declaro) (aixecada|closa)) la
index: index( general| del volum| de sessions)?|sumari general
