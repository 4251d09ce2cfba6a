# Whether the first row of a table is its header. Set by hand.
header: 1.0          # most tables have one
marked: 5.0          # the file says so
set_apart: 3.0       # it is bold or shaded, and the rows below are not
over_figures: 1.5    # it has words where the rows below have figures
figures_alike: 3.0   # it has a figure, other than a year, where the rows below have them too: for data
labels_alike: 2.0    # it starts with "I." or "a)", and so does the next row: for data
long_cell: 1.5       # a cell has over `header_words` words: for data
single_line: 2.0     # the table has one row or one column: for data
