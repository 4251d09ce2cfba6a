# A line near the top or the bottom of a page is furniture if these add up to more than 0. Set by hand.
any_line: -3.0          # most lines are text
outside: 2.0            # it stands outside the area in which the text is set
comes_back: 1.5         # its letters, or a number that counts the pages, stand at the same height on a nearby page
folio: 4.0              # it is nothing but such a number
in_a_heads_place: 1.5   # it is set off, in the place and type of nearby pages' heads: a head that changes
misread_head: 3.5       # it is in their place, and spelt much like them
echoes_a_mark: 4.0      # it names the current speaker again, in brackets or without the mark's colon, as many pages do
stands_alone: 6.0       # in a record too short for repeats: set off at the very edge, with the folio or in small type
in_a_table: -4.0        # it is a row of a table that goes on
ends_like_a_mark: -6.0  # it ends with a colon
