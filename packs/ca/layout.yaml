small_words: als, amb, dels, els, i, les, pel, pels, per, sense
abbreviations: srs, hble, im, ima, excm
clitics: me, te, se, lo, la, los, les, li, ho, hi, ne, nos, vos, us
hyphenated_prefixes: nord, sud, vint, trenta, quaranta, cinquanta, seixanta, setanta, vuitanta, noranta
affixes: ment, ments
bold_font: negret
