book: boek
title: titel
chapter: hoofdstuk
section: afdeling
article: artikel, artikelen, art.
sole: enig
inserted: {bis: bis, ter: ter, quater: quater, quinquies: quinquies}
transitory: overgangsbepaling*
repealed: vervallen
ordinal_signs: {".*": e}
