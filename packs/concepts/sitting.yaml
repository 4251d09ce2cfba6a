sitting: The word for a sitting.
meeting: Another word for it, which may have its own numbers.
house: What meets and adjourns, where the formulas do not name the sitting.
minutes: The word for a sitting's minutes.
transcript: Other words with which a title names the record of a sitting, or says when it was held.
heading_words: What may stand before the word for a sitting in its heading, besides its number and type.
number: The word and signs for "number".
indefinite: Articles that are spelt like the number one.
inaugural: Words for a sitting that constitutes the chamber.
solemn: Words for a ceremonial sitting.
extraordinary: Words for a sitting outside the usual calendar.
ordinary: Words for a usual sitting.
other_type: Words for other types of sitting.
plenary: Words for a sitting of the whole chamber.
legislature: The term between elections.
term: Other names for it, which come with its years.
period: A part of that term.
opens: Verbs that open a sitting, when they stand near the word for it.
closes: Verbs that close it.
narrates: How the editors start their own account of the opening or the close.
today: Words for "today".
hour: Words that end the time of day, before a date.
same_day: Words with which a heading says that a sitting is of the same day as the last.
another: Words that make the date after them the date of something else.
cites: Things that are cited by their dates.
until: Words in a closing formula that make the date after them that of the next sitting.
contents: Headings after which a cover lists other things, with their own dates.
index: The title of a volume's index.
gazette: Words in the running heads of a series that is dated by its day of publication.
