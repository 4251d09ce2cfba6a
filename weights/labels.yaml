# The first look at a label, before its file's convention is known (lesson 2).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -7.23
has a title: 1.06
opens with an article and a title: 0.81
holds an office: 0.62
is only an office: 1.93
holds a name: 0.67
holds a full name: 1.59
is in capitals: 1.46
stands for several: 3.92
narrates: 1.5
prose words: -1.04
prose after a comma or an office: -1.0
opens with an everyday word: -1.56
opens in lower case or a bracket: -3.12
opens like a heading: -5.3
opens like a note: -3.02
greets: -3.05
is a form of address: -3.0
addresses several: -6
holds a number: -2.79
is one word: -2.18
is long: -1.39
is very long: -2.55
names a sender: -3.01
is unfinished: -0.15
runs over a stop: -0.64
is in a language with no pack: 0.6
prose words, with no pack: -0.01
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -1.71
is long, with no pack: -1.56
ends in a stop and a dash: 0.67
ends in a colon: 1.03
ends in a dash: 2.91
ends in a sign: 2.6
ends in a full stop: -0.44
ends in nothing: -0.98
has a line of its own: 0.18
is a whole sentence: -2.97
bold ends with it: 3.09
bold alone ends it: 2.12
follows a sign, with no terminator: 3
bold runs on: -0.81
comes back: 3.44
those of its form take turns: 3.63
its first word opens other labels: 1.48
always goes on the same way: -3.28
has a title and a firm terminator: 0.14
has a title, in a file too short to show more: 4.59
is centred: -3.19
is in a table or a footnote: -1.64
is split over paragraphs: -3.23
is inside brackets: -5.13
is inside a quotation: -2.76
is in a quoted passage: -7.01
stands in a list: -4.88
goes on from an unfinished line: -1.93
its name was just said: 1.01
a greeting follows: 2.76
its speech gives the floor: 1.58
small letters follow: -3.2
capitals or a bracket follow: -2.56
only capitals follow: -2.43
no sentence follows: -2.65
only names follow: -2.3
a page number follows: -4.67
