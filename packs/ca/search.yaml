stop: >-
  a, al, als, amb, com, d, de, del, dels, el, els, en, és, hi, i, l, la, les, meu, no, o, on, per, perquè, quan,
  quant, que, qui, quin, quina, s, se, sense, sobre, un, una
article: article
part: apartat, lletra
transitory: transitòri*
