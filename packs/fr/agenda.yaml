question: question*, questions au gouvernement
interpellation: interpellation*
bill: projet* de loi, proposition* de loi, projet* de décret, loi, budget
motion: motion*, proposition* de résolution, résolution, postulat
appointment: élection, nomination*, prestation de serment, désignation
statement: déclaration*, débat, hommage, éloge, allocution
report: rapport*, avis
treaty: traité, convention, accord
procedure: >-
  ordre du jour, rappel* au règlement, procès-verbal, communication*, excusés, fait personnel, affaires courantes
point: l'ordre du jour appelle, point suivant, prochain point, premier point
moving_on: nous passons, nous en venons, nous abordons, nous poursuivons, nous reprenons, j'appelle
stage: vote, scrutin, amendement*, article*, orateur*, explications de vote
finished: l'incident est clos, nous avons terminé les questions
reference: n°, nos, n°s, no, doc
continued: suite
placeholder: sommaire, table des matières
style: [
  're:\w*titre',
  ]
part: >-
  discussion générale, discussion des articles, explications de vote, vote sur l'ensemble,
  suspension et reprise de la séance
