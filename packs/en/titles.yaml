article: the
courtesy: >-
  mr./mrs., /ms., /miss, /madam, sir/dame, lord/lady, /baroness, dr., prof., assoc., professor, hon., rt., right hon.,
  right honourable, honourable, honorable, rev., chief, adv., advocate, eng., amb., gen., col., capt., earl/countess,
  viscount, inkosi, nkosi, prince/princess, cllr, rh, shri/shrimati, /smt., /kumari, datuk, his honour/her honour
member: >-
  senator, sen., representative, rep., deputy, member, congressman/congresswoman, councillor, councilmember,
  assemblyman/assemblywoman, delegate, mp, mpp, mla, msp, td, mhk, mha
several: voices, voice, several, some, an, many
particle: of, for, the, and, to, on, in, de, van, von, la, le, du, der
and: and
unidentified: unidentified
plural: members, senators, deputies, noble lords
