book: llibre
title: títol
chapter: capítol
section: secció
article: article, articles, art.
sole: únic
inserted: {bis: bis, ter: ter, quater: quater, quinquies: quinquies}
transitory: disposici* transitòri*
repealed: derogat/derogada
ordinal_signs: {"[13]": r, "2": n, "4": t, ".*": è}
