small_words: >-
  a, ao, aos, as, com, da, das, de, do, dos, e, em, entre, na, nas, no, nos, o, os, ou, para, pela, pelo, por, que,
  sem, sobre, um, uma
abbreviations: sr, sra, srs, sras, dr, dra, dep, sen, exmo, exma, ex, exa, prof, eng, art, arts, pág, inc
page: pág, página, folha, fl, de
clitics: me, te, se, lhe, lhes, nos, vos, o, a, os, as, lo, la, los, las, no, na, nas
verb_and_clitic: ["re:[áêô]-l", "re:(..ou|..am|.ndo)-"]
hyphenated_prefixes: ex, vice, recém, além
affixes: >-
  mente, contra, sobre, entre, inter, ante, auto, extra, super, retro, ultra, intra, trans, para, como, tanto, quer,
  mento, mentos, dores, centos
compound_ending: ico
likely_compound_ending: o
margin_class: margem
