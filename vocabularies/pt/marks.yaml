# Words that speaker marks are made of. The Spanish file explains the lists.
words:
  article: o/a 0/ # the last as OCR reads the first
  title: senhor/senhora sr./sra. /sr.ª /srª. dom/dona doutor/doutora /dr.ª /drª. engenheiro/engenheira eng. professor/professora exmo./exma.
  member: deputado/deputada dep. senador/senadora vereador/vereadora ver. /ver.ª /dep.ª parlamentar constituinte
  chair: presidente vice-presidente/vice-presidenta presidência
  secretary: secretário/secretária vice-secretário/vice-secretária primeiro-secretário/primeira-secretária segundo-secretário/segunda-secretária
  government: >-
    ministro/ministra primeiro-ministro/primeira-ministra vice-primeiro-ministro/vice-primeira-ministra
    vice-ministro/vice-ministra governador/governadora
  clerk: relator/relatora
  guest: >-
    provedor/provedora procurador/procuradora diretor/diretora prefeito/prefeita embaixador/embaixadora testemunha
    depoente convidado/convidada intérprete apresentador/apresentadora
  floor: orador/oradora
  voices: vozes voz
  several: vários várias alguns algumas um uma todos outro outra muitos
  plural: senhores senhoras srs. sras. deputados deputadas senadores vereadores
  particle: de da das do dos e a ao à em no na para
  rank: primeiro primeira segundo segunda terceiro terceira quarto quarta exercício interino interina idade geral adjunto adjunta substituto substituta
  heading: artigo capítulo título seção secção anexo parágrafo ementa assunto sumário lei projeto parecer votação ordem sessão justificação autor autoria
  speech: obrigado obrigada muito sim tem está
chamber: câmara assembleia assembléia senado congresso mesa sessão parlamento
executive: governo república estado conselho regional região
committee: comissão grupo
outside: contas europeu
chief: geral
party: partido bloco grupo os
# What may follow a party, as in PXB-SC, and is no part of its name.
states: AC AL AM AP BA CE DF ES GO MA MG MS MT PA PB PE PI PR RJ RN RO RR RS SC SE SP TO
given: dom
remark: pela para como sem com fora por pronuncia questão fazendo lê lendo em não
signed: assinado assinatura
narration: palavra intervenção interveio usou afirmou declarou respondeu leitura
granting: concede concedeu deu
acting: [exercicio da presidencia]
unidentified: [nao identificad]
greetings: [obrigad, muito obrigad, bom dia, boa tarde, boa noite]
calls: [tem a palavra, concedo a palavra, com a palavra, dou a palavra, passo a palavra]
thanks: [obrigado, obrigada]
