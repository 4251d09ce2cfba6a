small_words: >-
  il, lo, la, gli, le, un, una, di, del, della, dei, delle, al, alla, e, ed, in, con, per, che, da, dal, nel, nella
abbreviations: on, sen, sig, dott, prof, avv, art
page: pag, pagina, di
hyphenated_prefixes: ex, vice
affixes: mente, mento, zione, contro, inter
bold_font: grassetto
italic_font: corsivo
