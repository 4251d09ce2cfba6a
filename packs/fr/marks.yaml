heading: >-
  article, art., chapitre, titre, section, annexe, amendement, projet, proposition, question, objet, note, source,
  sommaire, ordre, séance, vote, scrutin, pour, contre, abstention, total, nombre, discussion
greeting: merci, je vous remercie, monsieur le président, madame la présidente, chers collègues
remark: pour, en, au, sur, de sa place, s'adressant
party: parti, groupe
shortened: st., ste.
