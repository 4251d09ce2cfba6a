# The second look, which decides whether a label is a speaker mark (lesson 8).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -5.13
looks like a mark: 1.89
looks unlike a mark: -0.28
opens and is set as they are: 0.8
is set and ends as they do: 1.75
ends as they do, and shows a role: 1.08
ends as they do, and stands for several: 2.52
starts with their word, and ends as they do: 0.89
has more prose than they do: -2.83
is worded as they are, but ends otherwise: 3.24
keeps all their habits but one: 1.34
has their bold, and an office or a title: 0.99
is numbered as they are: 2.59
is inside a paragraph: -5.81
is like them, but inside a paragraph: 5.94
is split, as they are: 2.61
has their length, and no terminator: 1.94
lacks their sign, and a terminator: -4.17
has their title in a worn file: 2.94
closes with their stop and dash: 1.13
has a style that is kept for marks: 2.14
has a shape that debates: 1.88
has a common shape that does not: -2.48
is nobody, in a shape that does not: -1.41
is a mark elsewhere: 1.13
keeps coming back as the chair: 2.22
is a mark elsewhere, but inside a paragraph: 2.35
answers one speaker after another: 2.99
is new, and no speech follows: -1.4
opens like a heading: -2.04
runs over a stop: -1.4
parts two turns of one speaker: 0.25
the floor was just given: 1.1
the chair would follow the chair: -2.45
leaves the turn before it empty: -4.03
leaves its own turn empty: -3.02
is the end of a longer mark: -4.63
is on the cover or in the summary: -6.07
is a stranger before the debate: -2.71
is a stranger after the debate: -1.83
addresses a chair who is marked otherwise: -6.0
is centred: -2.05
is in a table or a footnote: -1.5
is split over paragraphs: -2.55
is inside brackets: -4.98
is inside a quotation: -2.99
is in a quoted passage: -7.0
stands in a list: -5.92
goes on from an unfinished line: -0.67
its name was just said: 0.08
a greeting follows: 0.63
its speech gives the floor: 0.43
small letters follow: -0.25
capitals or a bracket follow: -2.02
only capitals follow: -2.16
no sentence follows: -1.02
only names follow: -1.56
a page number follows: -4.0
