# The first look at a label, before its file's convention is known (lesson 2).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -6.62
has a title: 1.23
opens with an article and a title: 1.44
holds an office: 0.54
is only an office: 1.61
holds a name: 0.66
holds a full name: 1.51
is in capitals: 1.34
stands for several: 4.22
narrates: 1.04
prose words: -1.63
prose after a comma or an office: -1.07
opens with an everyday word: -2.1
opens in lower case or a bracket: -3.91
opens like a heading: -5.06
opens like a note: -3.01
greets: -3.04
is a form of address: -2.14
addresses several: -6.0
holds a number: -3.32
is one word: -2.97
is long: -1.65
is very long: -2.4
names a sender: -3.07
runs over a stop: -1.98
is in a language with no pack: 0.65
prose words, with no pack: -0.02
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -2.39
is long, with no pack: -1.7
ends in a stop and a dash: 1.1
ends in a colon: 0.49
ends in a dash: 2.1
ends in a sign: 2.32
ends in a full stop: -0.01
ends in nothing: -1.1
has a line of its own: 0.07
is a whole sentence: -3.02
bold ends with it: 2.76
bold alone ends it: 2.11
follows a sign, with no terminator: 3.75
bold runs on: -1.28
bold stops a line before it: -3.01
comes back: 3.48
those of its form take turns: 2.89
is a person, and takes turns with another form: 1.42
is one word, and leads, with no pack: 1.52
is split, as they are: 2.27
its first word opens other labels: 0.78
its first word brings in many people: 1.88
always goes on the same way: -2.74
stops at an abbreviation: -4.81
has a title and a firm terminator: 0.37
has a name or an office, a bracket and a terminator: 0.89
has a title, in a file too short to show more: 4.57
is centred: -3.09
is in a table or a footnote: -1.66
is split over paragraphs: -4.17
is inside brackets: -4.87
is inside a quotation: -2.72
is in a quoted passage: -7.03
stands in a list: -6.23
goes on from an unfinished line: -3.04
its name was just said: 1.07
a greeting follows: 1.78
its speech gives the floor: 0.59
small letters follow: -3.09
capitals or a bracket follow: -2.54
only capitals follow: -2.72
no sentence follows: -2.65
only names follow: -2.28
a page number follows: -4.68
