article: il/la
courtesy: signor/signora, sig./sig.ra, dottor/dottoressa, dott./dott.ssa, prof., professor/professoressa, avv.
member: deputato/deputata, senatore/senatrice, onorevole, on., consigliere/consigliera
several: voci, voce, una, un, alcuni, molte, molti
particle: >-
  di, de, del, della, dello, dei, degli, delle, da, dal, dalla, per, il, la, lo, le, i, gli, e, ed, al, alla, ai, d,
  l, dell
and: e, ed
plural: deputati, senatori
