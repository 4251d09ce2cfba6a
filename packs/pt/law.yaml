book: livro
title: título
chapter: capítulo
section: secção, seção
article: artigo, artigos, art.
sole: único
inserted: {bis: bis, ter: ter, quater: quater, quinquies: quinquies}
transitory: disposiç* transitória*
repealed: revogado/revogada
ordinal_signs: {".*": º}
