# In what role does somebody speak? Points for each role.
unmarked: 1  # member, for want of anything else
marked: 4  # the mark's title or office says so
alternates: 5  # chair: no mark says who presides, and this speaker hands over to one speaker after another
office_only: 2  # guest: an office that no pack knows, and no name
unlike_members: 5  # guest: not in the roster, and the mark lacks the party or title that members' marks have
no_seat: 5  # clerk: a secretary who is not in the roster and has no member's title
has_portfolio: 6  # government: a secretary whom the chair introduces with a portfolio
