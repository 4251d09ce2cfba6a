chair: voorzitter, /voorzitster, voorzitterschap
deputy_chair: ondervoorzitter, /ondervoorzitster
secretary: secretaris
government: >-
  minister, minister-president, eerste minister, premier, vice-eersteminister, viceminister-president,
  staatssecretaris, wethouder
clerk: griffier
guest: directeur, ombudsman, commissaris, burgemeester
floor: rapporteur, verslaggever, /verslaggeefster
speaker: spreker/spreekster
rank: eerste, tweede, derde, tijdelijk, tijdelijke, waarnemend, fungerend
chamber: kamer, senaat, parlement, vergadering
executive: regering, ministerraad
other_body: rekenkamer
committee: commissie, fractie
