borrows: Codes of other packs whose phrases this language's records use too.
