present: présents, présent, présente, présences
absent: absents, absent, absente, excusés, excusé, excusée, en mission
called: appel nominal des présents
other: séance précédente, ont voté, scrutin, vote, ministre, ministres, invités
district: pour
