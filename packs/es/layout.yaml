small_words: >-
  a, al, ante, con, de, del, desde, el, en, entre, la, las, lo, los, para, por, que, se, sin, sobre, su, sus, un, una,
  y, e, o, u, don, doña
abbreviations: >-
  sr, sra, sres, sras, srta, dr, dra, dres, dip, sen, rep, hon, excmo, excma, ilmo, ilma, lic, ing, prof, profr, mtro,
  mtra, arq, gral, cc, dña, art, arts, núm, nro, pág, inc
page: pág, página, folio, hoja, de
affixes: >-
  mente, contra, sobre, entre, inter, ante, auto, extra, super, retro, ultra, intra, trans, para, como, porque,
  siempre, quiera, miento, dores, ciones, cientos
compound_ending: ico
likely_compound_ending: o
bold_font: negrit
italic_font: cursiv
margin_class: margen
