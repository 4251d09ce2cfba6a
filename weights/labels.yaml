# The first look at a label, before its file's convention is known (lesson 2).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -6.61
has a title: 1.28
opens with an article and a title: 1.4
holds an office: 0.54
is only an office: 1.57
holds a name: 0.65
holds a full name: 1.56
is in capitals: 1.34
stands for several: 4.22
narrates: 1.04
prose words: -1.66
prose after a comma or an office: -1.15
opens with an everyday word: -2.12
opens in lower case or a bracket: -3.87
opens like a heading: -5.06
opens like a note: -3.01
greets: -3.04
is a form of address: -2.13
addresses several: -6.0
holds a number: -3.33
is one word: -2.97
is long: -1.66
is very long: -2.4
names a sender: -3.05
runs over a stop: -2.0
is in a language with no pack: 0.61
prose words, with no pack: -0.04
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -2.4
is long, with no pack: -1.64
ends in a stop and a dash: 1.15
ends in a colon: 0.56
ends in a dash: 2.06
ends in a sign: 2.32
ends in a full stop: -0.01
ends in nothing: -1.12
has a line of its own: 0.05
is a whole sentence: -3.03
bold ends with it: 2.81
bold alone ends it: 2.06
follows a sign, with no terminator: 3.73
bold runs on: -1.14
bold stops a line before it: -3.02
comes back: 3.54
those of its form take turns: 2.79
is one word, and leads, with no pack: 1.51
is split, as they are: 2.1
its first word opens other labels: 0.8
its first word brings in many people: 1.85
always goes on the same way: -2.74
stops at an abbreviation: -4.82
has a title and a firm terminator: 0.45
has a name or an office, a bracket and a terminator: 0.94
has a title, in a file too short to show more: 4.57
is centred: -3.12
is in a table or a footnote: -1.66
is split over paragraphs: -3.94
is inside brackets: -4.87
is inside a quotation: -2.74
is in a quoted passage: -7.03
stands in a list: -6.29
goes on from an unfinished line: -3.05
its name was just said: 1.08
a greeting follows: 1.82
its speech gives the floor: 0.61
small letters follow: -3.12
capitals or a bracket follow: -2.53
only capitals follow: -2.63
no sentence follows: -2.63
only names follow: -2.29
a page number follows: -4.68
