is centred: -2.01
is in a table or a footnote: -1.51
is split over paragraphs: -1.61
is inside brackets: -4.94
is inside a quotation: -2.86
is in a quoted passage: -7.0
stands in a list: -4.02
goes on from an unfinished line: -0.63
its name was just said: 0.37
a greeting follows: 0.68
its speech gives the floor: 1.01
small letters follow: -0.8
capitals or a bracket follow: -2.08
only capitals follow: -1.89
no sentence follows: -1.53
only names follow: -1.53
a page number follows: -4.0
is a label: -5.65
looks like a mark: 2.22
looks unlike a mark: -0.26
opens and is set as they are: 1.93
is set and ends as they do: 2.23
ends as they do, and shows a role: 1.25
ends as they do, and stands for several: 2.45
is numbered as they are: 2.58
is inside a paragraph: -6.3
is like them, but inside a paragraph: 4.38
is like them, but split: 0.82
has their length, and no terminator: 0.99
closes as only marks do: 0.01
has a style that is kept for marks: 2.21
has a shape that debates: 0.96
has a common shape that does not: -2.49
is a mark elsewhere: 0.32
is a mark elsewhere, and ends as they do: 1.17
is a mark elsewhere, but inside a paragraph: 2.12
parts two turns of one speaker: 0.72
the floor was just given: 0.88
the chair would follow the chair: -2.62
leaves the turn before it empty: -4.06
leaves its own turn empty: -3.04
is the end of a longer mark: -4.43
is on the cover or in the summary: -4.56
closes with their stop and dash: 0.61
has their title in a worn file: 2.32
is a stranger before the debate: -2.53
