is centred: -2.02
is in a table or a footnote: -1.51
is split over paragraphs: -1.66
is inside brackets: -4.84
is inside a quotation: -2.77
is in a quoted passage: -7.0
stands in a list: -4.02
goes on from an unfinished line: -0.8
its name was just said: 0.27
a greeting follows: 0.77
its speech gives the floor: 1.14
small letters follow: -0.79
capitals or a bracket follow: -2.09
only capitals follow: -1.94
no sentence follows: -1.39
only names follow: -1.55
a page number follows: -4.01
is a label: -5.68
looks like a mark: 2.32
looks unlike a mark: -0.23
opens and is set as they are: 1.9
is set and ends as they do: 2.13
ends as they do, and shows a role: 1.27
ends as they do, and stands for several: 2.42
is numbered as they are: 2.54
is inside a paragraph: -6.28
is like them, but inside a paragraph: 4.28
is like them, but split: 0.77
has their length, and no terminator: 1.2
closes as only marks do: 0.13
has a style that is kept for marks: 2.18
has a shape that debates: 1.03
has a common shape that does not: -2.57
is a mark elsewhere: 0.37
is a mark elsewhere, and ends as they do: 1.02
is a mark elsewhere, but inside a paragraph: 2.09
parts two turns of one speaker: 0.75
the floor was just given: 1.12
the chair would follow the chair: -2.45
leaves the turn before it empty: -4.04
leaves its own turn empty: -3.16
is the end of a longer mark: -4.55
is on the cover or in the summary: -4.67
closes with their stop and dash: 0.98
