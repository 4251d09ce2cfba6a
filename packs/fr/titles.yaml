article: le/la, l', l
courtesy: >-
  m./mme, /mme., /mlle, monsieur/madame, me, dr, dr., hon., honorable, l'hon., l'honorable, le très hon., son honneur,
  son excellence
member: député/députée, sénateur/sénatrice, conseiller national/conseillère nationale
several: plusieurs, voix, un, une, des, les, quelques, nombreux, nombreuses
particle: de, du, des, la, le, les, d, l, et, à, au, aux, auprès, pour, van, von, der, den
and: et
plural: mm., mmes, députés, sénateurs, membres
