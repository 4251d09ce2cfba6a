book: livre
title: titre
chapter: chapitre
section: section
article: article, articles, art.
sole: unique
inserted: {bis: bis, ter: ter, quater: quater, quinquies: quinquies}
transitory: disposition* transitoire*
repealed: abrogé/abrogée
ordinal_signs: {"1": er, ".*": e}
