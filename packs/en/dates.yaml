filler: of, year
until: to, until, through
