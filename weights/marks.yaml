is a label: -4.59
looks like a mark: 2.01
looks unlike a mark: -0.38
ends as the marks do: 0.01
opens and is set as they are: 1.34
is set and ends as they do: 2.17
ends as they do, with an office or for several: 0.85
is like them, but inside a paragraph: 3.18
is like them, but split: 0.01
has their length, and no terminator: 2.05
has a shape that is kept for marks: 0.01
has a style that is kept for marks: 1.1
has a shape that debates: 1.74
has a common shape that does not: -1.29
is a mark elsewhere: 0.09
is a mark elsewhere, and ends as they do: 2.01
is centred: -1.89
is in a table or a footnote: -1.52
is inside a paragraph: -4.09
is split over paragraphs: -1.09
is inside brackets or a quotation: -1.61
goes on from an unfinished line: -0.52
its name was just said: 0.01
a greeting follows: 0.01
its speech gives the floor: 0.6
small letters follow: -3.41
capitals or a bracket follow: -2.4
only capitals follow: -1.84
no sentence follows: -1.14
only names follow: -1.06
a page number follows: -1.55
parts two turns of one speaker: 1.7
the floor was just given: 1.05
the chair would follow the chair: -2.04
leaves the turn before it empty: -4.14
stands in a list: -3.45
is on the cover or in the summary: -3.08
