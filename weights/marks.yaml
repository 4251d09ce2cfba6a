# The second look, which decides whether a label is a speaker mark (lesson 8).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -5.48
looks like a mark: 2.43
looks unlike a mark: -0.25
opens and is set as they are: 1.8
is set and ends as they do: 2.0
ends as they do, and shows a role: 1.54
ends as they do, and stands for several: 2.25
is numbered as they are: 2.56
is inside a paragraph: -6.29
is like them, but inside a paragraph: 4.62
is like them, but split: 0.67
has their length, and no terminator: 1.03
closes as only marks do: 0.01
has their title in a worn file: 2.01
closes with their stop and dash: 0.68
has a style that is kept for marks: 2.14
has a shape that debates: 1.21
has a common shape that does not: -2.21
is a mark elsewhere: 1.34
is a mark elsewhere, and ends as they do: 0.62
is a mark elsewhere, but inside a paragraph: 2.18
parts two turns of one speaker: 0.51
the floor was just given: 0.73
the chair would follow the chair: -2.48
leaves the turn before it empty: -4.11
leaves its own turn empty: -3.03
is the end of a longer mark: -4.38
is on the cover or in the summary: -4.69
is a stranger before the debate: -2.71
is a stranger after the debate: -2.45
addresses a chair who is marked otherwise: -6
is centred: -2.03
is in a table or a footnote: -1.5
is split over paragraphs: -1.92
is inside brackets: -4.95
is inside a quotation: -2.88
is in a quoted passage: -7.0
stands in a list: -4.11
goes on from an unfinished line: -0.72
its name was just said: 0.22
a greeting follows: 0.6
its speech gives the floor: 0.91
small letters follow: -0.85
capitals or a bracket follow: -1.98
only capitals follow: -1.88
no sentence follows: -1.42
only names follow: -1.44
a page number follows: -4.01
