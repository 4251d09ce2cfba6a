is centred: -2.03
is in a table or a footnote: -1.5
is split over paragraphs: -0.84
is inside brackets: -4.91
is inside a quotation: -2.82
is in a quoted passage: -7.0
stands in a list: -3.96
goes on from an unfinished line: -1.38
its name was just said: 0.29
a greeting follows: 0.52
its speech gives the floor: 0.52
small letters follow: -0.58
capitals or a bracket follow: -2.02
only capitals follow: -1.86
no sentence follows: -1.37
only names follow: -1.44
a page number follows: -4.0
is a label: -5.73
looks like a mark: 2.35
looks unlike a mark: -0.25
opens and is set as they are: 2.05
is set and ends as they do: 2.05
ends as they do, and shows a role: 1.34
ends as they do, and stands for several: 2.41
is numbered as they are: 2.65
is inside a paragraph: -6.44
is like them, but inside a paragraph: 4.39
is like them, but split: 0.02
has their length, and no terminator: 0.57
closes as only marks do: 0.01
has a style that is kept for marks: 2.11
has a shape that debates: 1.15
has a common shape that does not: -2.26
is a mark elsewhere: 0.37
is a mark elsewhere, and ends as they do: 0.78
is a mark elsewhere, but inside a paragraph: 2.42
parts two turns of one speaker: 0.84
the floor was just given: 0.98
the chair would follow the chair: -2.12
leaves the turn before it empty: -4.08
leaves its own turn empty: -3.09
is the end of a longer mark: -4.39
is on the cover or in the summary: -4.52
closes with their stop and dash: 0.46
has their title in a worn file: 2.11
is a stranger before the debate: -2.67
is a stranger after the debate: -2.5
