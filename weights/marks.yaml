# The second look, which decides whether a label is a speaker mark (lesson 8).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -5.15
looks like a mark: 1.93
looks unlike a mark: -0.25
opens and is set as they are: 0.83
is set and ends as they do: 1.6
ends as they do, and shows a role: 0.89
ends as they do, and stands for several: 2.55
starts with their word, and ends as they do: 0.76
has more prose than they do: -2.75
is worded as they are, but ends otherwise: 2.71
keeps all their habits but one: 1.45
has their bold, and an office or a title: 1.06
is numbered as they are: 2.23
is inside a paragraph: -5.74
is like them, but inside a paragraph: 6.0
is split, as they are: 3.2
has their length, and no terminator: 1.73
lacks their sign, and a terminator: -4.2
has their title in a worn file: 2.97
closes with their stop and dash: 1.29
has a style that is kept for marks: 2.15
has a shape that debates: 2.02
has a common shape that does not: -2.65
is nobody, in a shape that does not: -2.22
is a mark elsewhere: 1.26
keeps coming back as the chair: 2.43
is a mark elsewhere, but inside a paragraph: 2.39
answers one speaker after another: 2.68
is new, and no speech follows: -1.41
opens like a heading: -2.04
greets: -2.0
runs over a stop: -1.41
parts two turns of one speaker: 0.19
the floor was just given: 1.12
the chair would follow the chair: -2.54
leaves the turn before it empty: -4.04
leaves its own turn empty: -3.01
is the end of a longer mark: -4.54
is on the cover or in the summary: -6.25
is a stranger before the debate: -2.68
is a stranger after the debate: -1.89
addresses a chair who is marked otherwise: -6.0
is centred: -2.04
is in a table or a footnote: -1.5
is split over paragraphs: -2.49
is inside brackets: -4.98
is inside a quotation: -2.99
is in a quoted passage: -7.0
stands in a list: -5.91
goes on from an unfinished line: -0.52
its name was just said: 0.01
a greeting follows: 0.53
its speech gives the floor: 0.21
small letters follow: -0.37
capitals or a bracket follow: -2.02
only capitals follow: -2.13
no sentence follows: -1.0
only names follow: -1.72
a page number follows: -4.0
