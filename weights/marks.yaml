# The second look, which decides whether a label is a speaker mark (lesson 8).
# Each feature's name says when it holds. The numbers are fitted by tools/fit_marks.py; docs/marks.md explains them.
is a label: -5.18
looks like a mark: 1.93
looks unlike a mark: -0.27
opens and is set as they are: 0.78
is set and ends as they do: 1.76
ends as they do, and shows a role: 1.09
ends as they do, and stands for several: 2.52
starts with their word, and ends as they do: 0.88
has more prose than they do: -2.83
is worded as they are, but ends otherwise: 3.22
keeps all their habits but one: 1.33
has their bold, and an office or a title: 0.99
is numbered as they are: 2.58
is inside a paragraph: -5.83
is like them, but inside a paragraph: 5.92
is split, as they are: 2.59
has their length, and no terminator: 1.99
lacks their sign, and a terminator: -4.17
has their title in a worn file: 2.95
closes with their stop and dash: 1.14
has a style that is kept for marks: 2.14
has a shape that debates: 1.89
has a common shape that does not: -2.49
is nobody, in a shape that does not: -1.34
is a mark elsewhere: 1.16
keeps coming back as the chair: 2.23
is a mark elsewhere, but inside a paragraph: 2.35
answers one speaker after another: 2.95
is new, and no speech follows: -1.4
opens like a heading: -2.04
runs over a stop: -1.4
parts two turns of one speaker: 0.25
the floor was just given: 1.07
the chair would follow the chair: -2.45
leaves the turn before it empty: -4.04
leaves its own turn empty: -3.02
is the end of a longer mark: -4.65
is on the cover or in the summary: -6.06
is a stranger before the debate: -2.65
is a stranger after the debate: -1.83
addresses a chair who is marked otherwise: -6.0
is centred: -2.05
is in a table or a footnote: -1.5
is split over paragraphs: -2.54
is inside brackets: -4.98
is inside a quotation: -2.99
is in a quoted passage: -7.0
stands in a list: -5.92
goes on from an unfinished line: -0.64
its name was just said: 0.08
a greeting follows: 0.64
its speech gives the floor: 0.44
small letters follow: -0.25
capitals or a bracket follow: -2.01
only capitals follow: -2.15
no sentence follows: -1.02
only names follow: -1.55
a page number follows: -4.0
