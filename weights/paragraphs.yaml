# A paragraph starts between two lines if these add up to more than 0. Set by hand.
any_seam: -1.5        # most lines go on with their paragraph
short: 2.4            # the next word would have fitted on the upper line
gap: 1.7              # there is more space than usual, or a blank line; or, in plain text, an indent
restyled: 1.0         # the type changes for a whole line
indent: 0.75          # the lower line does not start where the others do
ended: 1.0            # the upper line ends a sentence
runs_on: -1.8         # it ends on a comma, a hyphen or a small word, or the lower line starts in lower case
item: 0.9             # the lower line looks like a start: a bullet, a title, a first line set in from its second
bold_start: 0.9       # it starts in bold or another typeface, after plain type
capitals_start: 0.6   # it starts with a word in capitals, and goes on in lower case
label: 0.7            # it starts with a few names and a terminator, as a speaker mark does
usual_label: 0.5      # other labels of the record start with the same word
inside_label: -9.0    # the seam lies within such a label
apart: 20.0           # the format itself parts the lines: two Word paragraphs, two rows of a table
