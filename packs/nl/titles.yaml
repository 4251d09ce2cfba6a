article: de
courtesy: heer/mevrouw, mijnheer/, meneer/, dhr./mevr., /mw., dr., drs., mr., prof., ir.
member: kamerlid, volksvertegenwoordiger, senator, raadslid
several: stemmen, stem, verscheidene, enkele, een
particle: van, de, den, der, het, ten, ter, te, t, voor, en, op, in
and: en
plural: leden
