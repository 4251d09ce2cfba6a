sitting: sessão
meeting: reunião
minutes: ata, acta
transcript: realizada, plenário
heading_words: da, de, notas, taquigráficas
number: número, núm, no, n
indefinite: um, uma
inaugural: instalação, constitutiva, preparatória, inaugural
solemn: solene
extraordinary: extraordinária
ordinary: ordinária
other_type: especial, secreta, conjunta
plenary: plenária
legislature: legislatura
term: mandato
period: sessão legislativa, sessão legislativa ordinária, sessão legislativa extraordinária
opens: aberta, reaberta, instalada, abre-se, inicia-se, reúne-se, reuniu-se, damos início
closes: encerrada, levantada, encerra-se, levanta-se, encerro, encerrou, vou encerrar
narrates: aos … dias, no dia, no primeiro dia, às … horas, eram, era uma
today: hoje
hour: hora, horas, minutos
same_day: mesmo dia, mesma data
another: >-
  anterior, anteriores, próximo/próxima, seguinte, passado/passada, aprovação, aprovad*, leitura, convoca, convoco,
  convocação, publicad*, publicação, impresso/impressa, atualiza*, actualiza*, gerado/gerada, fundad*, iniciada em,
  suspensa, continuação da, agenda, hoje é
cites: lei, decreto, resolução, ofício, carta, requerimento, aniversário, comemora*, homenagem
until: para, até
contents: sumário, índice, ordem do dia, ordem de trabalhos, pauta, convocatória
index: índice, índice geral, índice do volume, índice das sessões, sumário geral
gazette: >-
  i série, ii série, diário oficial, diário do legislativo, diário do senado, diário da câmara, diário da assembleia,
  diário do congresso
