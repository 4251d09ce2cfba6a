is centred: -2.84
is in a table or a footnote: -1.62
is split over paragraphs: -2.78
is inside brackets: -4.96
is inside a quotation: -2.76
is in a quoted passage: -7.01
stands in a list: -4.87
goes on from an unfinished line: -2.19
its name was just said: 1.16
a greeting follows: 2.96
its speech gives the floor: 1.79
small letters follow: -3.31
capitals or a bracket follow: -2.7
only capitals follow: -2.49
no sentence follows: -2.47
only names follow: -2.23
a page number follows: -4.65
is a label: -7.15
has a title: 1.37
opens with an article and a title: 0.87
holds an office: 0.8
is only an office: 2.05
holds a name: 0.7
holds a full name: 1.42
is in capitals: 1.18
stands for several: 3.27
narrates: 1.36
prose words: -1.0
prose after a comma or an office: -0.97
opens with an everyday word: -1.64
opens in lower case or a bracket: -2.95
opens like a heading: -5.26
opens like a note: -3.02
greets: -3.04
is a form of address: -2.85
holds a number: -2.79
is one word: -2.12
is long: -1.72
is very long: -2.59
names a sender: -3.0
is unfinished: -0.21
runs over a stop: -0.66
is in a language with no pack: 0.82
prose words, with no pack: -0.02
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -1.83
is long, with no pack: -1.7
ends in a stop and a dash: 0.95
ends in a colon: 1.21
ends in a dash: 3.25
ends in a sign: 2.39
ends in a full stop: -0.4
ends in nothing: -1.54
has a line of its own: 0.01
is a whole sentence: -2.64
bold ends with it: 3.38
bold alone ends it: 1.66
bold runs on: -0.01
comes back: 3.34
those of its form take turns: 3.27
its first word opens other labels: 1.48
always goes on the same way: -3.28
has a title, in a file too short to show more: 4
