is centred: -2.67
is in a table or a footnote: -1.58
is split over paragraphs: -2.93
is inside brackets: -4.06
is inside a quotation: -3.68
stands in a list: -4.61
goes on from an unfinished line: -1.86
its name was just said: 1.14
a greeting follows: 2.74
its speech gives the floor: 1.63
small letters follow: -2.99
capitals or a bracket follow: -2.6
only capitals follow: -2.34
no sentence follows: -2.34
only names follow: -2.18
a page number follows: -4.52
is a label: -7.46
has a title: 1.31
opens with an article and a title: 1.01
holds an office: 0.82
is only an office: 2.27
holds a name: 0.91
holds a full name: 1.5
is in capitals: 1.05
stands for several: 3.39
narrates: 1.47
prose words: -1.45
prose after a comma or an office: -0.9
opens with an everyday word: -1.45
opens in lower case or a bracket: -2.73
opens like a heading: -5.06
opens like a note: -3.01
greets: -3.05
is a form of address: -2.85
holds a number: -2.66
is one word: -2.21
is long: -1.79
is very long: -2.68
names a sender: -3.01
is unfinished: -0.03
runs over a stop: -0.78
is in a language with no pack: 0.84
prose words, with no pack: -0.27
prose after a comma or an office, with no pack: -0.33
opens with an everyday word, with no pack: -0.01
is one word, with no pack: -1.69
is long, with no pack: -1.47
ends in a stop and a dash: 0.86
ends in a colon: 1.11
ends in a dash: 3.26
ends in a sign: 2.35
ends in a full stop: -0.5
ends in nothing: -1.54
has a line of its own: 0.01
is a whole sentence: -3.25
bold ends with it: 3.08
bold alone ends it: 1.93
bold runs on: -0.01
comes back: 3.27
those of its form take turns: 3.54
its first word opens other labels: 1.62
always goes on the same way: -3.06
