is a label: -7.98
has a title: 1.46
opens with an article and a title: 1.66
holds an office: 0.01
is only an office: 3.08
holds a name: 1.9
holds a full name: 1.27
is in capitals: 1.73
stands for several: 3.16
narrates: 1.9
prose words: -0.01
prose after a comma or an office: -1.3
opens with an everyday word: -0.01
opens in lower case or a bracket: -3.52
opens like a heading: -5.73
opens like a note: -2.03
greets: -3.04
is a form of address: -2.81
holds a number: -2.45
is one word: -3.09
is long: -1.25
is unfinished: -1.56
runs over a stop: -0.33
ends in a stop and a dash: 0.01
ends in a colon: 1.59
ends in a dash: 2.8
ends in a sign: 3.65
ends in a full stop: -0.01
ends in nothing: -0.54
has a line of its own: 0.31
is a whole sentence: -6.41
bold ends with it: 2.33
bold alone ends it: 2.02
bold runs on: -0.01
follows a number: -0.01
is centred: -4.77
is in a table or a footnote: -2.02
is inside a paragraph: -5.78
is split over paragraphs: -4.34
is inside brackets or a quotation: -2.72
goes on from an unfinished line: -1.38
its name was just said: 1.06
a greeting follows: 2.81
its speech gives the floor: 1.06
small letters follow: -5.9
capitals or a bracket follow: -3.59
no sentence follows: -2.5
only names follow: -2.17
a page number follows: -5.94
comes back: 4.63
comes back after one other: 0.46
those of its form take turns: 3.45
its first word opens other labels: 0.88
always goes on the same way: -1.98
