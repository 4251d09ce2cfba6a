heading: >-
  artigo, art., capítulo, título, seção, secção, anexo, parágrafo, ementa, assunto, sumário, lei, projeto, parecer,
  votação, ordem, sessão, justificação, autor, autoria, nota, fonte, quinto, sexto, sétimo, oitavo, nono, décimo,
  único
narration: palavra, intervenção, interveio, usou, afirmou, declarou, respondeu, leitura
granting: concede, concedeu, deu
greeting: obrigad*, muito obrigad*, bom dia, boa tarde, boa noite
remark: pela, para, como, sem, com, fora, por, pronuncia, questão, fazendo, lê, lendo, em, não
party: partido, bloco, grupo, os
region: AC, AL, AM, AP, BA, CE, DF, ES, GO, MA, MG, MS, MT, PA, PB, PE, PI, PR, RJ, RN, RO, RR, RS, SC, SE, SP, TO
shortened: jr.
