# The first look at a label, before its file's convention is known (lesson 2).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -6.92
has a title: 1.33
opens with an article and a title: 1.3
holds an office: 0.42
is only an office: 1.73
holds a name: 0.8
holds a full name: 1.5
is in capitals: 1.42
stands for several: 4.18
narrates: 0.81
prose words: -1.4
prose after a comma or an office: -1.05
opens with an everyday word: -2.03
opens in lower case or a bracket: -3.41
opens like a heading: -5.06
opens like a note: -3.01
greets: -3.05
is a form of address: -2.27
addresses several: -6.0
holds a number: -3.33
is one word: -3.09
is long: -1.46
is very long: -2.48
names a sender: -3.06
runs over a stop: -1.99
is in a language with no pack: 0.61
prose words, with no pack: -0.01
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -2.03
is long, with no pack: -1.87
ends in a stop and a dash: 1.33
ends in a colon: 0.83
ends in a dash: 2.25
ends in a sign: 2.34
ends in a full stop: -0.01
ends in nothing: -1.11
has a line of its own: 0.22
is a whole sentence: -2.86
bold ends with it: 2.78
bold alone ends it: 1.62
follows a sign, with no terminator: 3.9
bold runs on: -1.28
comes back: 3.62
those of its form take turns: 2.92
is split, as they are: 2.17
its first word opens other labels: 0.78
its first word brings in many people: 2.12
always goes on the same way: -2.81
stops at an abbreviation: -4.68
has a title and a firm terminator: 0.54
has a title, in a file too short to show more: 4.57
is centred: -3.08
is in a table or a footnote: -1.67
is split over paragraphs: -4.01
is inside brackets: -4.89
is inside a quotation: -2.8
is in a quoted passage: -7.03
stands in a list: -6.39
goes on from an unfinished line: -3.38
its name was just said: 1.13
a greeting follows: 2.28
its speech gives the floor: 0.9
small letters follow: -3.2
capitals or a bracket follow: -2.69
only capitals follow: -2.69
no sentence follows: -2.66
only names follow: -2.16
a page number follows: -4.71
