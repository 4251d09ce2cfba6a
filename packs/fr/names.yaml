given: >-
  alain/, andré/, bernard/, bruno/, christian/, christophe/, daniel/, éric/, françois/, gérard/, guy/, jacques/,
  jean/, laurent/, louis/, marc/, michel/, nicolas/, olivier/, patrick/, paul/, philippe/, pierre/, thierry/, yves/,
  /anne, /annick, /brigitte, /catherine, /chantal, /christine, /corinne, /élisabeth, /françoise, /isabelle, /laurence,
  /marie, /martine, /monique, /nathalie, /nicole, /sandrine, /sophie, /sylvie, /valérie, /véronique
conventions: last surname
not_names: >-
  je, séance, session, sommaire, ordre, législature, article, projet, loi, gouvernement, commission, groupe, parti,
  république, merci, lundi, mardi, mercredi, jeudi, vendredi, samedi, applaudissements, suite, discussion, questions
