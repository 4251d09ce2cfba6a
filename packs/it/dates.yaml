filler: giorno, mese, dell, anno
until: al, fino al
