announcing: [
  segue* … na íntegra, discurso* encaminhad*, discurso* enviad*, discurso* entregue*, documento* a que se refere,
  documento* encaminhad*, pronunciamento* encaminhad*, declaraç* de voto enviad*,
  're:(e|era|sao|eram) (o|a|os|as) seguintes?:$|(e lid[oa]|sao lid[oa]s) (o|a|os|as) seguintes?',
  're:[^.]{0,80}(dado como lido|nao (foi )?proferid|entregue por escrito)',
  ]
inserted: >-
  ata da … sessão, ata da … reunião, pronunciamento* encaminhad*, discurso* encaminhad*, discurso* enviad*,
  documento* encaminhad*, documento* a que se refere, segue* … na íntegra
handed_in: por escrito, dado como lido, não proferid*, não foi proferid*, enviou … discurso
part: >-
  capítulo, título, livro, seção, secção, artigo, artigos, disposição, disposições, considerando, justificação,
  justificativa, exposição de motivos, resolve, decreta
signature: [
  atenciosamente, assinado, assinada, sala das sessões, sala das comissões, dep., sen., dr., dra.,
  're:(o |a )?(vice-)?(presidente|secretari[oa]|relatora?)\W*$',
  ]
annex: anexo, anexos, apêndice*
closing: [
  're:(esta|estao|declaro|dou por|fica) (encerrad|levantad)[oa]s? (a|os|esta)( \w+)? (sessao|reuniao|trabalhos)',
  're:(encerr|levant)(o|a-se) a( \w+)? (sessao|reuniao)|(sessao|reuniao) (esta|e) encerrada',
  ]
formula: >-
  tem a palavra, concedo a palavra, com a palavra, em discussão, em votação, vamos votar, vamos passar,
  vamos proceder, vamos agora, srs. deputados, sr. deputado, sr.as e srs. deputados, obrigad*, muito obrigad*
