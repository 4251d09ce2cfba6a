small_words: Words on which no sentence ends.
abbreviations: Words after which a full stop ends no sentence, without the stop.
page: Words that may stand beside a page's number.
clitics: Pronouns that a hyphen joins to a verb.
verb_and_clitic: Expressions (re:) for a verb's ending, a hyphen and such a pronoun, with their accents.
hyphenated_prefixes: Prefixes that keep their hyphen.
affixes: Words that are also plain beginnings or endings of longer words.
compound_ending: Endings that show a word to be the first half of a hyphenated compound.
likely_compound_ending: Endings that do so in a record that never divides its words.
bold_font: What the name of a bold font has in it. This and the next two are read from all the shipped packs at once.
italic_font: What the name of an italic font has in it.
margin_class: The CSS classes with which a web page sets a heading in the margin.
