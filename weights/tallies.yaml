# Does this number count this choice? A number and a choice next to each other are paired if that earns points.
pair: 4  # for every pair made
other_word: -2.5  # for each word between them, other than "votes", "members" and the like
comma: -0.5  # a comma or a line break stands between them
semicolon: -2.5  # a semicolon does
colon_after_number: -2  # the number comes first and a colon follows it
number_first: 0.1  # the number comes first, which settles a tie
