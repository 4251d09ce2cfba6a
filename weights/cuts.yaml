# A file is cut at a landmark with debate on both sides if these add up to more than 0. Set by hand.
any_landmark: -5.5   # a wrong cut is worse than a flag
later: 3.0           # it names a later sitting: by its date, its number or its type
not_later: -1.5      # it is a heading that does not: minutes being read, or a reprint
closed: 3.0          # the sitting before was closed by its formula
own_cover: 2.0       # it is set like that sitting's heading, and heads a page or has the same masthead
opened: 1.0          # an opening formula follows within the first turns
long_debate: 0.75    # a long debate follows
running_head: -2.0   # the same line comes back page after page
