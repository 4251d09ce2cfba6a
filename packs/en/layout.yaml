small_words: a, an, the, of, and, or, by, from, with, for, to, in, my, our, their, its
abbreviations: mr, mrs, ms, dr, hon, rt, st, prof, sen, rep, gen, messrs, vol, sec
page: page, col, column, of
hyphenated_prefixes: self, ex, non, cross, well, all
affixes: able, less, ness, ship, ment, under, over, with
