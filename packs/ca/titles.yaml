article: el/la
courtesy: senyor/senyora, sr./sra., molt honorable
member: diputat/diputada
several: veus, diversos, diverses, alguns, algunes
particle: de, del, dels, la, les, i, a, per, d, l
and: i
plural: senyors, senyores, diputats, diputades
