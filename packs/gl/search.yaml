stop: >-
  ao, aos, as, cal, cando, co, coa, da, das, do, dos, eu, máis, na, nas, non, o, onde, os, ou, pola, polo, que,
  quen, sen, unha
article: artigo
part: alínea
transitory: transitori*
