is centred: -2.02
is in a table or a footnote: -1.51
is split over paragraphs: -1.52
is inside brackets: -4.87
is inside a quotation: -2.75
is in a quoted passage: -7.0
stands in a list: -3.99
goes on from an unfinished line: -0.7
its name was just said: 0.15
a greeting follows: 0.5
its speech gives the floor: 1.08
small letters follow: -0.69
capitals or a bracket follow: -2.2
only capitals follow: -2.0
no sentence follows: -1.41
only names follow: -1.59
a page number follows: -4.01
is a label: -5.61
looks like a mark: 2.16
looks unlike a mark: -0.22
opens and is set as they are: 1.97
is set and ends as they do: 1.88
ends as they do, and shows a role: 1.31
ends as they do, and stands for several: 2.38
is numbered as they are: 2.35
is inside a paragraph: -7.36
is like them, but inside a paragraph: 3.7
is like them, but split: 0.77
has their length, and no terminator: 1.43
closes as only marks do: 0.71
has a style that is kept for marks: 2.17
has a shape that debates: 0.99
has a common shape that does not: -2.63
is a mark elsewhere: 0.37
is a mark elsewhere, and ends as they do: 1.01
is a mark elsewhere, but inside a paragraph: 2.35
parts two turns of one speaker: 0.75
the floor was just given: 1.28
the chair would follow the chair: -2.38
leaves the turn before it empty: -4.03
leaves its own turn empty: -2.99
is the end of a longer mark: -4.5
is on the cover or in the summary: -4.67
