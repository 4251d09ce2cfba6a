# The second look, which decides whether a label is a speaker mark (lesson 8).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -5.7
looks like a mark: 2.44
looks unlike a mark: -0.32
opens and is set as they are: 2.06
is set and ends as they do: 1.96
ends as they do, and shows a role: 1.61
ends as they do, and stands for several: 2.47
is numbered as they are: 2.32
is inside a paragraph: -5.94
is like them, but inside a paragraph: 4.92
is like them, but split: 0.79
has their length, and no terminator: 0.95
closes as only marks do: 0.36
has their title in a worn file: 2.42
closes with their stop and dash: 0.5
has a style that is kept for marks: 2.19
has a shape that debates: 1.1
has a common shape that does not: -2.29
is a mark elsewhere: 1.17
is a mark elsewhere, and ends as they do: 0.59
is a mark elsewhere, but inside a paragraph: 2.28
parts two turns of one speaker: 0.51
the floor was just given: 0.96
the chair would follow the chair: -2.85
leaves the turn before it empty: -4.1
leaves its own turn empty: -3.03
is the end of a longer mark: -4.35
is on the cover or in the summary: -4.54
is a stranger before the debate: -2.26
is a stranger after the debate: -1.48
addresses a chair who is marked otherwise: -6.0
is centred: -2.03
is in a table or a footnote: -1.5
is split over paragraphs: -1.76
is inside brackets: -4.97
is inside a quotation: -2.9
is in a quoted passage: -7.0
stands in a list: -4.26
goes on from an unfinished line: -0.9
its name was just said: 0.2
a greeting follows: 0.45
its speech gives the floor: 0.71
small letters follow: -0.71
capitals or a bracket follow: -2.02
only capitals follow: -1.88
no sentence follows: -1.21
only names follow: -1.4
a page number follows: -4.0
