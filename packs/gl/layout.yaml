small_words: ao, aos, as, co, coa, da, das, do, dos, na, nas, no, nos, os, ou, pola, polo, sen, unha
abbreviations: srs, páx
page: páx, páxina
affixes: mento, mentos, centos
