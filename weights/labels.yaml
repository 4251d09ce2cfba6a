# The first look at a label, before its file's convention is known (lesson 2).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -6.85
has a title: 1.36
opens with an article and a title: 1.34
holds an office: 0.4
is only an office: 1.7
holds a name: 0.77
holds a full name: 1.5
is in capitals: 1.4
stands for several: 4.2
narrates: 0.81
prose words: -1.4
prose after a comma or an office: -1.07
opens with an everyday word: -2.05
opens in lower case or a bracket: -3.42
opens like a heading: -5.05
opens like a note: -3.01
greets: -3.05
is a form of address: -2.3
addresses several: -6.0
holds a number: -3.34
is one word: -3.1
is long: -1.49
is very long: -2.48
names a sender: -3.06
runs over a stop: -1.98
is in a language with no pack: 0.58
prose words, with no pack: -0.01
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -2.03
is long, with no pack: -1.86
ends in a stop and a dash: 1.3
ends in a colon: 0.79
ends in a dash: 2.19
ends in a sign: 2.33
ends in a full stop: -0.01
ends in nothing: -1.15
has a line of its own: 0.21
is a whole sentence: -2.88
bold ends with it: 2.77
bold alone ends it: 1.58
follows a sign, with no terminator: 3.9
bold runs on: -1.23
comes back: 3.63
those of its form take turns: 2.92
is split, as they are: 2.16
its first word opens other labels: 0.76
its first word brings in many people: 2.13
always goes on the same way: -2.79
stops at an abbreviation: -4.72
has a title and a firm terminator: 0.52
has a title, in a file too short to show more: 4.57
is centred: -3.08
is in a table or a footnote: -1.67
is split over paragraphs: -4.0
is inside brackets: -4.89
is inside a quotation: -2.8
is in a quoted passage: -7.03
stands in a list: -6.38
goes on from an unfinished line: -3.39
its name was just said: 1.13
a greeting follows: 2.26
its speech gives the floor: 0.9
small letters follow: -3.21
capitals or a bracket follow: -2.57
only capitals follow: -2.69
no sentence follows: -2.67
only names follow: -2.15
a page number follows: -4.72
