article: o/a
courtesy: señor/señora, don/dona
familiar: don/dona
member: deputado/deputada
several: voces, unha, deputados, deputadas
particle: de, da, das, do, dos, e
