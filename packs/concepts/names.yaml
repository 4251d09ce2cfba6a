given: Given names, each in the place of its sex ("Juan/", "/Ana").
surnames: Common surnames. Two of them that differ by a letter are two names, and not a misprint.
endings: The last letters of given names, where they show the sex.
short: Short forms of given names, each with the full form.
generation: Words after a name that tell a son from his father, each with one spelling for those that mean the same.
conventions: Any of `any surname` (people go by any of their surnames), `last surname` (by the last word of their name) and `two surnames` (by the first of two).
not_names: Words that are printed with a capital and are no part of a name.
sounds: Letters that misprints confuse, each with the letter to read it as.
