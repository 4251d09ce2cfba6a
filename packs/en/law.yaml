book: book
title: title
chapter: chapter
section: section
article: article, articles, art.
sole: sole
inserted: {bis: bis, ter: ter, quater: quater, quinquies: quinquies}
transitory: transitional provision*
repealed: repealed
ordinal_signs: {"(.*[^1])?1": st, "(.*[^1])?2": nd, "(.*[^1])?3": rd, ".*": th}
