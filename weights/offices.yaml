# Who is behind a mark that has only an office? Points for each person known to hold it.
unknown: 1  # the candidate "somebody whom the record does not name"
in_office: 7  # the last to be seated, by the cover, a note or a mark
titular: 3  # the one who heads the chamber in this sitting
same_title: 6  # known by exactly this title
like_title: 3  # known by a longer form of it
other_title: -12  # known only by other titles
had_own_title: -7  # their last mark had a stand-in's title, and this one is plain
names_itself: -7  # their marks bear their name, and the titular's never do
may_shorten: 3  # they were "acting president" once, and "president" may be short for that
returns_are_named: 7  # the titular has been named again on each return, and is not named here
named_next: -2  # the titular is named in the next mark, which suggests a return there and not here
other_sex: -14  # the mark is of the other sex
odd_sex: -1  # the same, in so few marks that it may be a misprint
sex_points_here: 2.5  # the mark's sex is theirs, and not that of the one in office
speaks_next: -14  # they are given the floor as a member
