is centred: -2.01
is in a table or a footnote: -1.5
is split over paragraphs: -1.3
is inside brackets: -3.93
is inside a quotation: -3.65
stands in a list: -4.07
goes on from an unfinished line: -0.8
its name was just said: 0.15
a greeting follows: 0.46
its speech gives the floor: 0.91
small letters follow: -0.76
capitals or a bracket follow: -2.17
only capitals follow: -1.99
no sentence follows: -1.19
only names follow: -1.74
a page number follows: -4.0
is a label: -5.74
looks like a mark: 2.19
looks unlike a mark: -0.25
opens and is set as they are: 1.78
is set and ends as they do: 2.12
ends as they do, and shows a role: 1.14
ends as they do, and stands for several: 2.38
is numbered as they are: 2.26
is inside a paragraph: -6.7
is like them, but inside a paragraph: 2.65
is like them, but split: 0.83
has their length, and no terminator: 1.39
closes as only marks do: 0.44
has a style that is kept for marks: 1.58
has a shape that debates: 1.21
has a common shape that does not: -2.42
is a mark elsewhere: 0.28
is a mark elsewhere, and ends as they do: 1.03
is a mark elsewhere, but inside a paragraph: 2.46
parts two turns of one speaker: 0.78
the floor was just given: 1.12
the chair would follow the chair: -2.43
leaves the turn before it empty: -4.02
leaves its own turn empty: -3.04
is the end of a longer mark: -4.49
is on the cover or in the summary: -4.81
