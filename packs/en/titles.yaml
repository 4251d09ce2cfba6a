article: the
courtesy: >-
  mr./mrs., /ms., /miss, /madam, sir/dame, lord/lady, /baroness, dr., prof., professor, hon., rt., right hon.,
  right honourable, honourable, honorable, rev., chief
member: >-
  senator, sen., representative, rep., deputy, member, congressman/congresswoman, councillor, councilmember,
  assemblyman/assemblywoman, delegate, mp, mla, msp, td
several: voices, voice, several, some, an, many
particle: of, for, the, and, to, on, de, van, von, la, le, du, der
and: and
unidentified: unidentified
plural: members, senators, deputies
