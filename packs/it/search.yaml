stop: >-
  a, al, alla, che, chi, come, con, cosa, da, dal, dei, del, dell, della, delle, di, dove, e, gli, ha, i, il, in, io,
  l, la, le, lo, ma, mi, mio, nel, nella, non, o, per, quale, quando, quanto, se, si, sono, su, sul, un, una, uno
article: articolo, art.
part: comma, lettera
transitory: transitori*
