id_dep: identifiant, matricule
speaker_name: nom complet, prénom et nom
surnames_first: nom et prénom
name: nom
first_name: prénom, prénoms, prénom usuel
last_name: nom de famille, nom usuel
sex: sexe, genre, civilité
party: parti, parti politique
parliamentary_group: groupe, groupe politique, groupe parlementaire, caucus
district: circonscription, département, canton
legislature: législature
start_date: début, date début, début mandat, date début mandat
end_date: fin, date fin, fin mandat, date fin mandat
office: fonction, qualité
notes: remarques, observations
birth: date naissance, naissance
fillers: de, du, la, le, l, d, e
member: député, députée, sénateur, sénatrice, membre, titulaire
substitute: suppléant, suppléante
men: h, homme, masculin, monsieur
women: femme, féminin, mme, madame
ongoing: en cours, actuel
particles: de, du, la, le
