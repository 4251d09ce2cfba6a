stop: >-
  a, ao, aos, as, com, como, da, das, de, do, dos, e, ela, ele, em, essa, esse, esta, este, eu, foi, há, isso, já,
  mas, me, meu, minha, na, nas, não, no, nos, o, onde, os, ou, para, pela, pelo, por, qual, quando, quanto, que,
  quem, se, sem, seu, sobre, sua, são, um, uma
article: artigo, art.
part: inciso, alínea, parágrafo
transitory: transitóri*
