heading: article, capítol, ordre, sessió, annex
narration: paraula, intervé
greeting: gràcies, moltes gràcies, bon dia, bona tarda
remark: des
party: partit, grup
