# What we expect each weight of weights/labels.yaml and weights/marks.yaml to be, before any example is seen.
# tools/fit_marks.py starts from these, pulls towards them and keeps their signs.
both: &surroundings
  is centred: -2
  is in a table or a footnote: -1.5
  is split over paragraphs: -1
  is inside brackets: -5
  is inside a quotation: -3
  is in a quoted passage: -7
  stands in a list: -6
  goes on from an unfinished line: -0.5
  its name was just said: 0.5
  a greeting follows: 1
  its speech gives the floor: 1
  small letters follow: -1.5
  capitals or a bracket follow: -2
  only capitals follow: -2
  no sentence follows: -1.5
  only names follow: -3
  a page number follows: -4
labels:
  is a label: -6.5
  has a title: 1.5
  opens with an article and a title: 1.5
  holds an office: 1
  is only an office: 3
  holds a name: 1
  holds a full name: 1
  is in capitals: 1.5
  stands for several: 4
  narrates: 1.5
  prose words: -1.5
  prose after a comma or an office: -1
  opens with an everyday word: -1.5
  opens in lower case or a bracket: -2
  opens like a heading: -5
  opens like a note: -3
  greets: -3
  is a form of address: -3.5
  addresses several: -6
  holds a number: -2
  is one word: -2
  is long: -1.5
  is very long: -2.5
  names a sender: -3
  runs over a stop: -2
  is in a language with no pack: 1
  prose words, with no pack: -0.5
  prose after a comma or an office, with no pack: -0.5
  opens with an everyday word, with no pack: -0.5
  is one word, with no pack: -1.5
  is long, with no pack: -1.5
  ends in a stop and a dash: 2
  ends in a colon: 2
  ends in a dash: 2
  ends in a sign: 2
  ends in a full stop: -0.5
  ends in nothing: -1
  has a line of its own: 0.5
  is a whole sentence: -3
  bold ends with it: 2
  bold alone ends it: 2
  follows a sign, with no terminator: 3
  bold runs on: -1
  <<: *surroundings
  bold stops a line before it: -3
  comes back: 3
  those of its form take turns: 3
  is a person, and takes turns with another form: 3
  is one word, and leads, with no pack: 2
  is split, as they are: 3
  its first word opens other labels: 1.5
  its first word brings in many people: 2
  always goes on the same way: -3
  stops at an abbreviation: -5
  has a title and a firm terminator: 1.5
  has a name or an office, a bracket and a terminator: 2
  has a title, in a file too short to show more: 4
marks:
  is a label: -5
  looks like a mark: 2
  looks unlike a mark: -0.6
  opens and is set as they are: 1.5
  is set and ends as they do: 2
  ends as they do, and shows a role: 1.5
  ends as they do, and stands for several: 2.5
  starts with their word, and ends as they do: 1
  has more prose than they do: -3
  is worded as they are, but ends otherwise: 4
  keeps all their habits but one: 1
  has their bold, and an office or a title: 1.5
  is numbered as they are: 2
  is inside a paragraph: -6
  is like them, but inside a paragraph: 6
  is split, as they are: 3
  has their length, and no terminator: 2
  lacks their sign, and a terminator: -4
  has their title in a worn file: 3
  closes with their stop and dash: 3
  has a style that is kept for marks: 2
  has a shape that debates: 1.5
  has a common shape that does not: -3
  is nobody, in a shape that does not: -3
  is a mark elsewhere: 3
  keeps coming back as the chair: 2
  is a mark elsewhere, but inside a paragraph: 2
  answers one speaker after another: 4
  is new, and no speech follows: -3
  opens like a heading: -2
  greets: -2
  runs over a stop: -1.5
  <<: *surroundings
  parts two turns of one speaker: 1
  the floor was just given: 1.5
  the chair would follow the chair: -2.5
  leaves the turn before it empty: -4
  leaves its own turn empty: -3
  is the end of a longer mark: -4
  is on the cover or in the summary: -7
  is a stranger before the debate: -4
  is a stranger after the debate: -2.5
  addresses a chair who is marked otherwise: -6
