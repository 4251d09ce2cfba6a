about: vot*, voix, scrutin, adopt*, rejet*
put: >-
  mets aux voix, mettre aux voix, met aux voix, scrutin est ouvert, procédé au scrutin, procéder au scrutin,
  passons au vote, nous votons, je consulte, vote nominatif, est-elle adoptée, est-il adopté,
  que les députés en faveur
taken: [
  're:^\W*(l.|les |le sous-|la )(amendement|article|motion)[^?]{0,160}(adopte|rejete)\w*\W*$',
  ]
yes: pour, pour l'adoption, oui
no: contre, non
abstain: abstention*, se sont abstenus, s'est abstenu*
absent: absent*, non-votant*, n'ont pas pris part*
blank: blancs, nuls
cast: total
present: votants, présents, exprimés
numbered: article, amendement, n°, no, majorité absolue, majorité requise
measure: minute*, heure*, jour*, ans
none: aucun, aucune, zéro, sans
unit: voix, vote, votes, ont, voté, députés, membres
versus: voix contre, contre
adopted: adopté, adoptée, adoptés, adoptées, approuvé, approuvée, approuvés, est accepté*, sont accepté*
rejected: rejeté, rejetée, rejetés, rejetées, rejette, repoussé, repoussée, est refusé*
not: pas
assent: assentiment, il en est ainsi décidé, il en sera ainsi
therefore: en conséquence, donc, est, sont, l'assemblée, le sénat, la chambre
unreal: si, s'il, était, sera, serait, soit, cas
earlier: hier, en commission, par la commission, déjà, semaine dernière
correction: rectifi*, erreur, mise au point
list: ont voté, a voté, votes
group: groupe
