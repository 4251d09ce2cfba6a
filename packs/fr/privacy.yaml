identity:
- re:(?:n(?:\. ?)?i(?:\. ?)?r|c(?:\. ?)?n(?:\. ?)?i|n(?:\. ?)?a(?:\. ?)?s|a(?:\. ?)?v(?:\. ?)?s|n(?:\. ?)?i(?:\. ?)?s(?:\.
  ?)?s)s?(?![^\W\dº])
- numéro de sécurité sociale
- n° de sécurité sociale
- carte d'identité
- carte nationale d'identité
- passeport
- numéro d'assurance sociale
- registre national
- numéro national
- numéro fiscal
- carte vitale
- titre de séjour
- permis de conduire
vague: identité, identification, sécurité sociale
contact: téléphone, tél, portable, mobile, gsm, joignable au, joindre au, compte bancaire, son compte, mon compte, numéro
  de compte, iban, rib, son numéro, mon numéro, appel* au, contact* au
public: montant, total, somme, prix, salaire, budget, loi, décret, article, amendement, dossier, question, projet, voix,
  habitants, population
filler: numéro, n, no, nº, est, le, la, les, de, du, des, d, l, sous, porte, suivant
of: de, à, pour, par, environ
is_the: est son, est mon, comme, son, mon
currency: eur, chf
unit: euros, francs, dollars, millions, milliards, d'euros, personnes, habitants, voix, hectares, tonnes, citoyens, français,
  enfants, familles, fois
home: domicilié* au, domicilié* à, domicilié*, demeurant au, demeurant à, demeurant, son adresse est
lives: habite au, habite à, habite, réside au, résidant au, vit au, habitant au, habitant* du, réside à
street: rue, avenue, av, boulevard, bd, place, chemin, allée, impasse, quai, route, chaussée, cours, square
institution: ministère, assemblée, sénat, chambre, mairie, préfecture, société, entreprise, association, siège, vert, gratuit,
  gouv, contact@, presse, gov, info, www, fax, école, lycée, hôpital, théâtre, hôtel, musée, université, centre, palais,
  tribunal
person: voisin*, citoyen*, administré*, mme, personnel, mon, gmail, hotmail, orange, madame
schemes:
  fr.nir: '[12] ?\d\d ?\d\d ?\d[\dAB] ?\d{3} ?\d{3} ?\d\d'
  be.nn: \d\d\.\d\d\.\d\d-\d{3}\.\d\d
  ch.ssn: 756\.\d{4}\.\d{4}\.\d\d
  ca.sin: \d{3}[ -]\d{3}[ -]\d{3}
and: et, ou
dwelling: domicile, sa maison, leur maison, son logement, adresse :, demeure, réside, habite, habitait, vit, loge
flat: appartement, bis, ter, étage, bâtiment
at: arobase
