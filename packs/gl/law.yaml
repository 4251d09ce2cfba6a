book: libro
title: título
chapter: capítulo
section: sección
article: artigo, artigos, art.
sole: único
inserted: {bis: bis, ter: ter, quater: quater, quinquies: quinquies}
transitory: disposición* transitoria*
repealed: derrogado/derrogada
ordinal_signs: {".*": º}
