is a label: -4.49
looks like a mark: 1.81
looks unlike a mark: -0.36
opens and is set as they are: 1.37
is set and ends as they do: 2.01
ends as they do, and shows a role: 0.64
ends as they do, and stands for several: 0.89
is numbered as they are: 3.8
is like them, but inside a paragraph: 3.46
is like them, but split: 0.01
has their length, and no terminator: 2.76
has a shape that is kept for marks: 0.59
has a style that is kept for marks: 1.09
has a shape that debates: 1.42
has a common shape that does not: -0.99
is a mark elsewhere: 0.83
is a mark elsewhere, and ends as they do: 0.88
is a mark elsewhere, but inside a paragraph: 3.18
is centred: -2.09
is in a table or a footnote: -1.41
is inside a paragraph: -4.44
is split over paragraphs: -0.86
is inside brackets: -2.77
is inside a quotation: -0.63
goes on from an unfinished line: -0.01
its name was just said: 0.13
a greeting follows: 0.14
its speech gives the floor: 1.0
small letters follow: -0.36
capitals or a bracket follow: -2.13
only capitals follow: -1.87
no sentence follows: -0.57
only names follow: -0.27
a page number follows: -2.37
parts two turns of one speaker: 0.76
the floor was just given: 1.92
the chair would follow the chair: -1.56
leaves the turn before it empty: -4.0
leaves its own turn empty: -3.16
stands in a list: -4.3
is on the cover or in the summary: -4.0
