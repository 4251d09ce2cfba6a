# The first look at a label, before its file's convention is known (lesson 2).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -7.28
has a title: 1.19
opens with an article and a title: 0.81
holds an office: 0.6
is only an office: 1.89
holds a name: 0.65
holds a full name: 1.56
is in capitals: 1.56
stands for several: 4.22
narrates: 1.52
prose words: -1.09
prose after a comma or an office: -0.96
opens with an everyday word: -1.57
opens in lower case or a bracket: -3.14
opens like a heading: -5.33
opens like a note: -3.02
greets: -3.05
is a form of address: -2.86
addresses several: -6.01
holds a number: -2.75
is one word: -2.2
is long: -1.41
is very long: -2.56
names a sender: -3.01
is unfinished: -0.27
runs over a stop: -0.67
is in a language with no pack: 0.55
prose words, with no pack: -0.01
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -1.72
is long, with no pack: -1.58
ends in a stop and a dash: 0.68
ends in a colon: 1.14
ends in a dash: 2.97
ends in a sign: 2.53
ends in a full stop: -0.38
ends in nothing: -1.22
has a line of its own: 0.25
is a whole sentence: -3.05
bold ends with it: 3.26
bold alone ends it: 1.98
follows a sign, with no terminator: 3.26
bold runs on: -0.87
comes back: 3.45
those of its form take turns: 3.49
its first word opens other labels: 1.33
always goes on the same way: -3.25
has a title and a firm terminator: 0.15
has a title, in a file too short to show more: 4.62
is centred: -3.2
is in a table or a footnote: -1.73
is split over paragraphs: -3.29
is inside brackets: -5.13
is inside a quotation: -2.75
is in a quoted passage: -7.01
stands in a list: -4.93
goes on from an unfinished line: -1.72
its name was just said: 1.09
a greeting follows: 2.71
its speech gives the floor: 1.63
small letters follow: -3.25
capitals or a bracket follow: -2.54
only capitals follow: -2.49
no sentence follows: -2.44
only names follow: -2.31
a page number follows: -4.69
