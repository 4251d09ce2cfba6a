filler: mois
until: au, jusqu'au
