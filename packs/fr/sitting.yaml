sitting: séance, séances
meeting: réunion
minutes: procès-verbal
transcript: compte rendu, journal des débats, tenue
heading_words: de, la, compte, rendu, intégral
number: numéro, no, n
indefinite: un, une
inaugural: constitutive, inaugurale, d'installation
solemn: solennelle
extraordinary: extraordinaire
ordinary: ordinaire
other_type: spéciale, secrète, commune
plenary: plénière
legislature: législature
period: session, session ordinaire, session extraordinaire
opens: ouverte, est reprise, ouvre
closes: levée, close, ajournée, lève
today: aujourd'hui, ce jour
hour: heure, heures, minutes
same_day: même jour
another: >-
  précédent*, prochain*, dernier/dernière, approbation, adoption, publié*, publication, imprimé*, mise à jour, mis à
  jour, convocation, agenda
cites: loi, décret, arrêté, ordonnance, résolution, lettre, anniversaire
until: jusqu'à, jusqu'au, prochaine, demain
contents: sommaire, table des matières, ordre du jour
index: index, table des matières, table générale
gazette: journal officiel, moniteur, j.o.
