is a label: -7.36
has a title: 1.65
opens with an article and a title: 1.77
holds an office: 0.07
is only an office: 2.56
holds a name: 1.44
holds a full name: 0.99
is in capitals: 1.24
stands for several: 3.92
narrates: 2.64
prose words: -1.42
prose after a comma or an office: -0.71
opens with an everyday word: -0.99
opens in lower case or a bracket: -3.4
opens like a heading: -5.54
opens like a note: -1.83
greets: -2.71
is a form of address: -1.3
holds a number: -2.27
is one word: -2.04
is long: -2.25
is very long: -2.47
names a sender: -1.29
is unfinished: -0.04
runs over a stop: -0.65
is in a language with no pack: 0.68
prose words, with no pack: -0.29
prose after a comma or an office, with no pack: -0.01
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -2.01
is long, with no pack: -2.01
ends in a stop and a dash: 0.01
ends in a colon: 0.71
ends in a dash: 3.1
ends in a sign: 3.63
ends in a full stop: -0.88
ends in nothing: -0.96
has a line of its own: 0.01
is a whole sentence: -2.7
bold ends with it: 3.1
bold alone ends it: 1.59
bold runs on: -0.01
follows a number: -0.01
is centred: -4.79
is in a table or a footnote: -2.18
is inside a paragraph: -6.76
is split over paragraphs: -2.57
is inside brackets or a quotation: -4.06
goes on from an unfinished line: -1.91
its name was just said: 0.55
a greeting follows: 3.0
its speech gives the floor: 2.1
small letters follow: -7.2
capitals or a bracket follow: -3.96
only capitals follow: -3.26
no sentence follows: -2.59
only names follow: -1.84
a page number follows: -6.55
comes back: 3.55
comes back after one other: 0.01
those of its form take turns: 4.45
its first word opens other labels: 2.01
always goes on the same way: -3.35
