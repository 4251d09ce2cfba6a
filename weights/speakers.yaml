# Whose name is this? Points for each candidate; "not in the roster" has 0. Two points multiply the odds by e.
# tools/fit_speakers.py fits them.
name_fits: 9.09  # a surname of theirs is in the printed name
more_words: 3.64  # for the second and the third word that agree
given_name: 1.68  # a given name agrees too
all_surnames: 1.94  # it has all their surnames, and nothing else
whole_name: 3.02  # it is their whole name
within_name: 4.51  # it is their whole name and one more surname
misspelt: -4.6  # for each ten points by which the words that agree are unlike
anothers_spelling: -4.5  # the word that differs is somebody else's, and the record is no worn scan
far_in_clean_print: -11.96  # they are as unlike as Hawkins and Watkins, and the record is no worn scan
contradiction: -21.04  # a word stands where they have another
extra_surname: -2.74  # it ends in a surname that the roster does not give
third_surname: -8.0  # and they have two already
extra_given_name: -4.0  # it has a given name that the roster does not give
maybe_a_surname: -8.0  # that given name is unknown, and stands where a first surname would
maybe_unusual: -4.54  # it is the last of their three words, and the second may be a given name
half_a_name: -4.54  # only the first half of a hyphenated name agrees
unusual_part: -12.23  # it lacks the surname that they would be called by
surname_as_given: -13.54  # among names that are only surnames, one is read as their given name
turned: -1.05  # the surnames come first
other_pick: -15.0  # where members choose a name out of a long one, it is not their choice
lacks_a_name: -11.52  # it lacks a word of their name, and the other marks are exactly as in the roster
outside_mandate: -4.35  # they have no seat on that day
other_era: -6.08  # only surnames agree, and they sat long before or after
other_sex: -15.0  # only surnames agree, and the title is of the other sex
doubtful_sex: -4.52  # the same, but the roster or the title may be the one that errs
party: 5.0  # the mark gives their party
district: 5.0  # the mark gives their district
holds_office: 5.0  # the roster or the record gives them the mark's office
no_seat_needed: -8.03  # a minister or a guest, and only one surname agrees
unlike_members: -12.0  # the mark lacks the party or title that members' marks have, and gives a part of their name
present: 4.55  # the roll call has them as present
absent: -3.0  # it has them as absent
unlisted: -3.07  # it is complete and lacks them
as_listed: 4.52  # it gives them exactly these surnames
named_in_full: 4.46  # the sitting prints a fuller form of the name that is theirs
stranger: -0.99  # the record names them, and the roster does not
listed_apart: -22.0  # the same roll call has them under another name
marked_apart: -7.99  # they speak under another mark, which fits as well or better
cut_short: -5.5  # another mark adds a second surname to this one, and they have a second surname too
misprint: 3.04  # they speak under a better spelling, and this one is rare
called: 10.96  # the chair has just said more of their name, or their district
called_otherwise: -8.0  # the chair has just said a fuller form of the name, which is not theirs
absent_and_uncalled: -17.0  # they are absent, and the chair has just called somebody else
has_floor: 5.0  # they were speaking under this mark, and the chair has called nobody since
