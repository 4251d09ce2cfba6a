filler: jaar
until: tot, tot en met
