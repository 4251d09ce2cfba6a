# What a paragraph of the gazette is. Set by hand; `text` wins a tie.
text: 3.0             # what any kind of heading has to beat
too_long: 20.0        # over `heading_words` words: for text
editor_note: 20.0     # "Párrafo reformado DOF 17-02-2022": for text
styled: 4.0           # its style is in [gazette.styles]
bold: 1.0             # every word of it
centred: 1.0
division_word: 1.2    # it starts with Libro, Título, Capítulo, Sección or Subsección
numbered: 1.2         # and a number comes next
transitory_word: 1.2  # it starts with Transitorios or the like
nothing_else: 1.2     # and ends there
before_article: 1.0   # and an article comes next
under_division: 2.2   # the line above is a division that has no name yet
above_dateline: 2.5   # the line below says when it was published: it is the title of a law or a decree
