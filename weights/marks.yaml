# The second look, which decides whether a label is a speaker mark (lesson 8).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -5.14
looks like a mark: 1.97
looks unlike a mark: -0.24
opens and is set as they are: 0.8
is set and ends as they do: 1.59
ends as they do, and shows a role: 0.85
ends as they do, and stands for several: 2.55
starts with their word, and ends as they do: 0.86
has more prose than they do: -2.78
is worded as they are, but ends otherwise: 2.71
keeps all their habits but one: 1.39
has their bold, and an office or a title: 1.03
is numbered as they are: 2.3
is inside a paragraph: -5.72
is like them, but inside a paragraph: 5.96
is split, as they are: 3.18
has their length, and no terminator: 1.73
lacks their sign, and a terminator: -4.23
has their title in a worn file: 2.95
closes with their stop and dash: 1.29
has a style that is kept for marks: 2.15
has a shape that debates: 2.1
has a common shape that does not: -2.67
is nobody, in a shape that does not: -2.21
is a mark elsewhere: 1.23
keeps coming back as the chair: 2.4
is a mark elsewhere, but inside a paragraph: 2.38
answers one speaker after another: 2.64
is new, and no speech follows: -1.43
opens like a heading: -2.04
greets: -2.0
runs over a stop: -1.4
parts two turns of one speaker: 0.16
the floor was just given: 1.08
the chair would follow the chair: -2.54
leaves the turn before it empty: -4.04
leaves its own turn empty: -3.02
is the end of a longer mark: -4.52
is on the cover or in the summary: -6.25
is a stranger before the debate: -2.71
is a stranger after the debate: -1.88
addresses a chair who is marked otherwise: -6.0
is centred: -2.06
is in a table or a footnote: -1.5
is split over paragraphs: -2.45
is inside brackets: -4.98
is inside a quotation: -2.99
is in a quoted passage: -7.0
stands in a list: -5.91
goes on from an unfinished line: -0.54
its name was just said: 0.01
a greeting follows: 0.55
its speech gives the floor: 0.18
small letters follow: -0.36
capitals or a bracket follow: -2.03
only capitals follow: -2.14
no sentence follows: -1.01
only names follow: -1.7
a page number follows: -4.0
