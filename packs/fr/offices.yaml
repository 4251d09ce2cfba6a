chair: président/présidente, présidence
deputy_chair: vice-président/vice-présidente
secretary: secrétaire
government: >-
  ministre, premier ministre/première ministre, vice-premier ministre/vice-première ministre, garde des sceaux,
  secrétaire d'état, conseiller fédéral/conseillère fédérale, conseiller d'état/conseillère d'état, haut-commissaire,
  ministre-président/ministre-présidente, président de la confédération/présidente de la confédération,
  conseiller de gouvernement/conseillère de gouvernement, conseiller de gouvernement-ministre
clerk: greffier/greffière, secrétaire général/secrétaire générale, huissier
guest: directeur/directrice, défenseur/défenseure, médiateur/médiatrice, commissaire, témoin, maire
floor: rapporteur/rapporteure, /rapporteuse, porte-parole, leader, whip
speaker: orateur/oratrice
rank: >-
  premier, première, deuxième, second, seconde, troisième, âge, suppléant, suppléante, adjoint, adjointe, délégué,
  déléguée, général, générale
chamber: assemblée, chambre, sénat, séance, parlement
executive: gouvernement, république, état, conseil
other_body: cour, banque, office
committee: commission, comité, groupe, délégation, mission
