announcing: le texte … suivant, suit le texte, ainsi rédigé*, ainsi libellé*
inserted: procès-verbal de la séance
handed_in: par écrit, non prononcé*
part: chapitre, titre, livre, section, exposé des motifs, considérant
signature: signé, le directeur, la directrice
annex: annexe, annexes
closing: la séance est levée, je lève la séance, ajourne ses travaux
formula: la parole est à, je mets aux voix, merci, je vous remercie
