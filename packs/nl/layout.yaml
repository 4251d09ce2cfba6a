small_words: de, het, een, van, en, of, met, door, aan, te
abbreviations: dhr, mevr, mr, dr, prof, nr, art, blz
page: blz, pagina, bladzijde, van
hyphenated_prefixes: oud, ex, niet
affixes: heid, lijk, ingen
