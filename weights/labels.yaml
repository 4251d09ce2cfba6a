is centred: -2.87
is in a table or a footnote: -1.62
is split over paragraphs: -2.82
is inside brackets: -4.96
is inside a quotation: -2.77
is in a quoted passage: -7.01
stands in a list: -4.87
goes on from an unfinished line: -2.21
its name was just said: 1.19
a greeting follows: 2.93
its speech gives the floor: 1.81
small letters follow: -3.32
capitals or a bracket follow: -2.73
only capitals follow: -2.5
no sentence follows: -2.52
only names follow: -2.24
a page number follows: -4.66
is a label: -7.16
has a title: 1.34
opens with an article and a title: 0.89
holds an office: 0.8
is only an office: 2.01
holds a name: 0.63
holds a full name: 1.45
is in capitals: 1.18
stands for several: 3.27
narrates: 1.32
prose words: -0.96
prose after a comma or an office: -0.94
opens with an everyday word: -1.53
opens in lower case or a bracket: -2.94
opens like a heading: -5.32
opens like a note: -3.02
greets: -3.04
is a form of address: -2.84
holds a number: -2.79
is one word: -2.1
is long: -1.73
is very long: -2.7
names a sender: -3.01
is unfinished: -0.23
runs over a stop: -0.71
is in a language with no pack: 0.84
prose words, with no pack: -0.01
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -1.76
is long, with no pack: -1.72
ends in a stop and a dash: 0.98
ends in a colon: 1.19
ends in a dash: 3.24
ends in a sign: 2.38
ends in a full stop: -0.36
ends in nothing: -1.58
has a line of its own: 0.01
is a whole sentence: -2.68
bold ends with it: 3.39
bold alone ends it: 1.66
bold runs on: -0.01
comes back: 3.32
those of its form take turns: 3.36
its first word opens other labels: 1.52
always goes on the same way: -3.28
