months: {Jänner: 1, Feber: 2}
filler: Jahres
until: bis, bis zum
