is centred: -2.84
is in a table or a footnote: -1.6
is split over paragraphs: -2.64
is inside brackets: -5.0
is inside a quotation: -2.82
is in a quoted passage: -7.01
stands in a list: -4.85
goes on from an unfinished line: -2.27
its name was just said: 1.2
a greeting follows: 2.82
its speech gives the floor: 1.86
small letters follow: -3.22
capitals or a bracket follow: -2.75
only capitals follow: -2.44
no sentence follows: -2.52
only names follow: -2.24
a page number follows: -4.63
is a label: -7.0
has a title: 1.29
opens with an article and a title: 0.84
holds an office: 0.69
is only an office: 1.98
holds a name: 0.51
holds a full name: 1.55
is in capitals: 1.19
stands for several: 3.43
narrates: 1.09
prose words: -0.95
prose after a comma or an office: -0.94
opens with an everyday word: -1.54
opens in lower case or a bracket: -2.84
opens like a heading: -5.12
opens like a note: -3.02
greets: -3.04
is a form of address: -2.73
holds a number: -2.72
is one word: -1.95
is long: -1.68
is very long: -2.67
names a sender: -3.01
is unfinished: -0.31
runs over a stop: -0.68
is in a language with no pack: 0.85
prose words, with no pack: -0.04
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -1.59
is long, with no pack: -1.76
ends in a stop and a dash: 0.98
ends in a colon: 1.13
ends in a dash: 3.22
ends in a sign: 2.39
ends in a full stop: -0.32
ends in nothing: -1.39
has a line of its own: 0.01
is a whole sentence: -2.55
bold ends with it: 3.24
bold alone ends it: 1.68
bold runs on: -0.01
comes back: 3.22
those of its form take turns: 3.28
its first word opens other labels: 1.52
always goes on the same way: -3.3
