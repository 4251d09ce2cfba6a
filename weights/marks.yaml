is centred: -2.01
is in a table or a footnote: -1.51
is split over paragraphs: -1.55
is inside brackets: -4.94
is inside a quotation: -2.86
is in a quoted passage: -7.0
stands in a list: -3.98
goes on from an unfinished line: -0.52
its name was just said: 0.28
a greeting follows: 0.66
its speech gives the floor: 0.99
small letters follow: -0.78
capitals or a bracket follow: -2.09
only capitals follow: -1.95
no sentence follows: -1.51
only names follow: -1.51
a page number follows: -4.0
is a label: -5.71
looks like a mark: 2.36
looks unlike a mark: -0.22
opens and is set as they are: 1.93
is set and ends as they do: 2.16
ends as they do, and shows a role: 1.27
ends as they do, and stands for several: 2.39
is numbered as they are: 2.59
is inside a paragraph: -6.35
is like them, but inside a paragraph: 4.34
is like them, but split: 0.77
has their length, and no terminator: 1.19
closes as only marks do: 0.01
has a style that is kept for marks: 2.2
has a shape that debates: 0.91
has a common shape that does not: -2.53
is a mark elsewhere: 0.32
is a mark elsewhere, and ends as they do: 1.09
is a mark elsewhere, but inside a paragraph: 2.15
parts two turns of one speaker: 0.65
the floor was just given: 1.03
the chair would follow the chair: -2.51
leaves the turn before it empty: -4.04
leaves its own turn empty: -3.15
is the end of a longer mark: -4.79
is on the cover or in the summary: -4.6
closes with their stop and dash: 0.78
has their title in a worn file: 2.21
is a stranger before the debate: -2.65
