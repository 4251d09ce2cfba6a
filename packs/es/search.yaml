stop: >-
  a, al, algo, ante, como, con, cual, cuales, cuando, cuanta, cuantas, cuanto, cuantos, de, del, donde, e, el, ella,
  ellos, en, es, esa, ese, eso, esta, este, esto, fue, ha, han, hay, la, las, le, les, lo, los, me, mi, mis, muy, ni,
  no, nos, o, para, pero, por, que, quien, se, si, sin, sobre, son, su, sus, te, tu, u, un, una, unas, unos, y, ya, yo
article: artículo, artículos, art., arts., art
part: fracción, fracc., fr., inciso, apartado, numeral
transitory: transitori*
