is a label: -6.19
has a title: 1.2
opens with an article and a title: 1.05
holds an office: 0.47
is only an office: 2.26
holds a name: 0.62
holds a full name: 1.6
is in capitals: 1.0
stands for several: 3.5
narrates: 0.59
prose words: -0.87
prose after a comma or an office: -0.82
opens with an everyday word: -2.03
opens in lower case or a bracket: -3.15
opens like a heading: -4.94
opens like a note: -1.7
greets: -2.82
is a form of address: -2.39
holds a number: -3.39
is one word: -1.76
is long: -1.33
is very long: -2.65
names a sender: -1.38
is unfinished: -0.32
runs over a stop: -0.36
is in a language with no pack: 0.78
prose words, with no pack: -0.25
prose after a comma or an office, with no pack: -0.17
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -1.6
is long, with no pack: -1.77
ends in a stop and a dash: 0.11
ends in a colon: 0.01
ends in a dash: 2.39
ends in a sign: 3.3
ends in a full stop: -0.85
ends in nothing: -1.4
has a line of its own: 0.13
is a whole sentence: -2.88
bold ends with it: 3.22
bold alone ends it: 1.44
bold runs on: -0.01
follows a number: -0.01
is centred: -4.72
is in a table or a footnote: -2.16
is inside a paragraph: -5.69
is split over paragraphs: -2.91
is inside brackets: -3.75
is inside a quotation: -1.13
goes on from an unfinished line: -0.98
its name was just said: 0.71
a greeting follows: 3.19
its speech gives the floor: 2.32
small letters follow: -3.52
capitals or a bracket follow: -4.04
only capitals follow: -3.51
no sentence follows: -3.35
only names follow: -1.87
a page number follows: -5.58
comes back: 3.47
comes back after one other: 0.01
those of its form take turns: 3.58
its first word opens other labels: 1.94
always goes on the same way: -3.93
