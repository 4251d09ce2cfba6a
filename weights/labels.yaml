is centred: -2.95
is in a table or a footnote: -1.61
is split over paragraphs: -3.09
is inside brackets: -5.06
is inside a quotation: -2.64
is in a quoted passage: -7.01
stands in a list: -4.66
goes on from an unfinished line: -1.85
its name was just said: 1.11
a greeting follows: 2.99
its speech gives the floor: 1.72
small letters follow: -3.2
capitals or a bracket follow: -2.57
only capitals follow: -2.5
no sentence follows: -2.48
only names follow: -2.16
a page number follows: -4.64
is a label: -7.06
has a title: 1.23
opens with an article and a title: 1.13
holds an office: 0.91
is only an office: 1.93
holds a name: 0.65
holds a full name: 1.22
is in capitals: 0.98
stands for several: 2.99
narrates: 1.56
prose words: -1.08
prose after a comma or an office: -1.03
opens with an everyday word: -1.54
opens in lower case or a bracket: -3.4
opens like a heading: -5.11
opens like a note: -3.01
greets: -3.04
is a form of address: -3.01
holds a number: -2.99
is one word: -2.1
is long: -2.05
is very long: -2.6
names a sender: -3.01
is unfinished: -0.15
runs over a stop: -0.7
is in a language with no pack: 1.04
prose words, with no pack: -0.07
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -1.78
is long, with no pack: -1.63
ends in a stop and a dash: 0.87
ends in a colon: 1.39
ends in a dash: 2.93
ends in a sign: 2.57
ends in a full stop: -0.22
ends in nothing: -1.61
has a line of its own: 0.01
is a whole sentence: -2.81
bold ends with it: 3.5
bold alone ends it: 1.69
bold runs on: -0.01
comes back: 2.66
those of its form take turns: 3.48
its first word opens other labels: 1.3
always goes on the same way: -3.21
has a title, in a file too short to show more: 4.43
has a title and a firm terminator: 1
