book: Buch
title: Titel
chapter: Kapitel
section: Abschnitt
article: Artikel, Art.
sole: einziger
inserted: {bis: bis, ter: ter, quater: quater, quinquies: quinquies}
transitory: Übergangsvorschrift*, Übergangsbestimmung*
repealed: aufgehoben, weggefallen
ordinal_signs: {".*": .}
