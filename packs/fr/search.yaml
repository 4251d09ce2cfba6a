stop: >-
  à, au, aux, avec, c, ce, ces, cette, combien, comment, d, dans, de, des, du, elle, en, est, et, il, j, je, l, la,
  le, les, ma, mais, mes, mon, n, ne, ou, par, pas, pour, qu, quand, que, quel, quelle, qui, s, sa, sans, se, ses,
  si, son, sont, sur, un, une, y
article: article, art.
part: alinéa, paragraphe
transitory: transitoire*
