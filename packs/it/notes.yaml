hand_over: presidenza del, presidenza della, assume la presidenza
vote: >-
  segue la votazione, votazione, è approvat*, è respint*, non è approvat*, sono approvat*, vedi votazione,
  così rimane stabilito
time: [
  la seduta … è ripresa, la seduta è, la seduta comincia, la seduta termina,
  're:(alle )?ore \d',
  ]
reading: legge il, dà lettura, segue la chiama
applause: applausi, ovazione, congratulazioni
laughter: ilarità, risate, si ride
noise: commenti, proteste, brusio, rumori, interruzion*, richiami del presidente, scampanellio
action: pausa, si leva* in piedi, minuto di silenzio, mostra, espone, espongono
scene: microfono, incomprensibile, l'oratore, l'oratrice, tossisce
modifier: vivi, vive, prolungati, generali, nuovi, e
person: il deputato, la deputata, i deputati, il senatore, la senatrice, il presidente, una voce, voci
citation: articolo, art., decreto, vedi, cfr, sic, pag*, doc.
aside: io, mi, mio, noi, nostr*, cioè, ad esempio
bare: [
  're:la seduta(, sospesa alle [^,]+,)? (comincia|termina|e ripresa|e tolta|e aperta) (alle|\(ore).{0,40}$',
  ]
