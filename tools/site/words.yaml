# The site's own words. The Spanish and Portuguese are model-made.
en: {course: Course, corpus: Corpus track, gazette: Gazette and search, manual: Manual, contents: Contents,
     search: Search, nothing: Nothing was found., slides: Slides, lesson: The lesson}
es: {course: Curso, corpus: El corpus, gazette: Diario Oficial y búsqueda, manual: Manual (en inglés), contents: Índice,
     search: Buscar, nothing: No se encontró nada., slides: Diapositivas, lesson: La lección}
pt: {course: Curso, corpus: O corpus, gazette: Diário Oficial e busca, manual: Manual (em inglês), contents: Índice,
     search: Buscar, nothing: Nada foi encontrado., slides: Slides, lesson: A lição}
