is a label: -4.34
looks like a mark: 1.08
looks unlike a mark: -0.46
ends as the marks do: 0.01
opens and ends as they do: 0.8
is set and ends as they do: 2.7
has their type and style: 0.01
has their line: 0.44
has their length: 1.67
has a shape that is kept for marks: 1.26
has a style that is kept for marks: 0.01
is a mark elsewhere: 1.75
is a mark elsewhere, though inside a paragraph: 2.09
is centred: -1.95
is in a table or a footnote: -1.43
is inside a paragraph: -4.14
is split over paragraphs: -3.62
is inside brackets or a quotation: -1.8
goes on from an unfinished line: -0.82
its name was just said: 0.53
a greeting follows: 0.01
its speech gives the floor: 0.96
small letters follow: -1.73
capitals or a bracket follow: -2.42
no sentence follows: -0.88
only names follow: -0.63
a page number follows: -5.41
parts two turns of one speaker: 1.73
the floor was just given: 0.94
the chair would follow the chair: -1.21
leaves the turn before it empty: -3.76
stands in a list: -2.81
