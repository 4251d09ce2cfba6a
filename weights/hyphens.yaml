# What becomes of a hyphen at the end of a line: the reading with the highest sum wins. Set by hand.
spelt_so: 30.0          # the record spells the word so elsewhere
divided: 1.0            # for dropping it: most such hyphens only divide a word
affix: 4.0              # for dropping it: one half is a common prefix or ending
figure_or_capital: 6.0  # for keeping it: it stands beside a figure, or between a small letter and a capital
pronoun: 6.0            # for keeping it: it joins a pronoun to a verb
prefix: 6.0             # for keeping it: it follows a prefix that takes one
two_words: 2.0          # for keeping it (or, in Korean, a space): the halves are words of the record
compound_ending: 2.0    # for keeping it: the first half ends as the first half of a compound does
closes_a_dash: 15.0     # for keeping it with a space: an earlier hyphen opened an aside
