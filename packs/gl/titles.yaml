article: o/a
courtesy: señor/señora, don/dona
familiar: don/dona
member: deputado/deputada
several: voces, unha
particle: de, da, das, do, dos, e
plural: deputados, deputadas
