book: libro
title: titolo
chapter: capo
section: sezione
article: articolo, articoli, art.
sole: unico
inserted: {bis: bis, ter: ter, quater: quater, quinquies: quinquies}
transitory: disposizion* transitori*
repealed: abrogato/abrogata
ordinal_signs: {".*": °}
