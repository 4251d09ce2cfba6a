hand_over: présidence de, remplace … fauteuil, prend place au fauteuil, prend la présidence
vote: >-
  il est procédé au scrutin, scrutin, vote, mis* aux voix, adopté*, rejeté*, assentiment, l'amendement,
  les amendements, le sous-amendement, la motion
time: [
  la séance est, la séance … est reprise, suspension de la séance,
  're:(il est|a) \d\d? ?h',
  ]
reading: lecture, il lit, elle lit, donne lecture
applause: applaudissement*, applaudi*, acclamations
laughter: rires, sourires, hilarité
noise: >-
  exclamations, protestations, murmures, huées, brouhaha, tumulte, interruption*, rumeurs, mêmes mouvements,
  mouvements, bruit*
action: pause, silence, minute de silence, se lève*, brandit, montre, approbation*, dénégation*
scene: inaudible, micro, microphone, l'orateur, l'oratrice, tousse, sonnerie, coupure, sur les bancs, sur … bancs
modifier: vifs, vives, nouveaux, nouvelles, quelques, longs, et
person: >-
  m., mme, mm., mmes, plusieurs députés, de nombreux députés, les députés, un député, une députée, une voix, des voix,
  voix
citation: article*, art., loi, décret, voir, sic, page, n°, no, nos, source
aside: je, j'*, mon, ma, nous, notre, vous, c'est-à-dire, par exemple
bare: [
  're:la seance(, suspendue a [^,]+,)? est (ouverte|levee|reprise|suspendue) a\b.{0,70}$',
  ]
style: [
  're:\w*didasc',
  ]
