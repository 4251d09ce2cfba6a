# The witnesses to a sitting's date, number, type and legislature. The value with the highest sum wins.
# A doubted witness earns a share of its weight ([meta] doubted). Set by hand.
override: 100.0        # your row in overrides.csv
config: 50.0           # the term in config.yaml that holds the date
neighbours: 7.0        # the sittings held just before and after agree on the legislature
title: 6.0             # the title says that it is the sitting's: "Sitting of…"
opening_formula: 6.0   # the chair or the editors say so on opening
running_head: 5.0      # most running heads give it
cover: 4.0             # the top of the cover prints the date, and does not say of what
contents: 3.0          # nothing on top gives a date, and it stands lower down
sitting_before: 3.0    # the record gives no date, and the sitting before it in the file has this one
closing_formula: 4.0   # the closing formula gives the date; always doubted, as a sitting may pass midnight
file_name: 2.0         # the file's name gives the date
hint: 1.0              # the number of the printed issue; "plenary" for an ordinary sitting
