presides: présidée, préside
chair_seat: présidence
secretaries: secrétaires
acts_as: comme
sitting: séance, réunion
takes: prend … présidence, prend place au fauteuil, occupe le fauteuil, assume la présidence, remplacé* … par
resumes: reprend … présidence, reprend place au fauteuil
leaves: quitte le fauteuil, cède … présidence, cède le fauteuil
to: à
replaces: remplace … fauteuil, re:remplace(?=.+ au fauteuil)
plural_titles: mm./mmes, députés, sénateurs
fillers: par, son, sa
same_rank: {première: premier, seconde: second}
acting: suppléant, suppléante
portfolio: secrétaire d'état
