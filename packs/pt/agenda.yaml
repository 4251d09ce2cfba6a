question: pergunta*, requerimento de informaç*
interpellation: interpelação
bill: >-
  projeto* de lei, projecto* de lei, proposta* de lei, projeto* de decreto, proposta de emenda, medida provisória,
  decreto-lei, projeto, projecto, apreciação parlamentar, orçamento, pec, pl, plp
motion: >-
  moção, projeto* de resolução, projecto* de resolução, projeto* de deliberação, requerimento*, voto de,
  projeto* de voto, proposta, petição, indicação
appointment: eleição, nomeação, posse, escolha
statement: >-
  debate, declaraç* política*, homenagem, breves comunicações, grande expediente, pequeno expediente, audição,
  audiência
report: parecer*, relatório*, conta geral, apreciação
treaty: tratado, convenção, acordo, proposta* de resolução
procedure: ordem do dia, expediente, ata, acta, abertura, encerramento, votações regimentais
point: [
  próximo item, próxima matéria, item seguinte, ponto seguinte, ordem do dia … consta, ordem do dia … consiste,
  ordem de trabalhos … consta, ordem de trabalhos … consiste,
  're:(primeiro|segundo|terceiro|quarto|quinto|sexto|proximo|ultimo) (ponto|item)|^item (n\S+ )?\d|ponto \w+ da (nossa )?ordem',
  're:ponto \w+ da (nossa )?agenda',
  ]
moving_on: >-
  vamos … passar, vamos … entrar, vamos … dar início, vamos … iniciar, vamos … apreciar, passamos, passa-se,
  passemos, entramos, segue-se, prosseguimos, anuncio, discussão … turno, votação … turno, vamos … avançar,
  avançamos, em discussão, em apreciação
stage: >-
  votar, artigo*, emenda*, destaque*, orador*, intervenç*, pedido* de esclarecimento, encerramento, momento do debate,
  fase do debate, declaraç* de voto, requerimento de retirada, requerimento de adiamento, redação final
finished: >-
  terminad* este ponto, concluíd* este ponto, encerrad* este ponto, fim deste ponto, terminámos este ponto,
  concluímos este ponto, a matéria vai
reference: n.º, nº, n°, n.os, processo
continued: continuação
placeholder: sumário, índice
style: [
  're:\w*(t[i]?tul|cabec)',
  ]
part: discussão, votação, encaminhamento, declaração de voto, declarações de voto, questão de ordem
page: [
  're:pag(ina)?\.? ?\d+\W*$',
  ]
