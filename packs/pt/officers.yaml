presides: preside, presidem, presidiu, presidiram, presidida
chair_seat: presidência
secretaries: secretários, secretárias
acts_as: como
sitting: sessão, reunião, audiência, trabalhos
takes: >-
  assum* … presidência, ocup* … presidência, toma … presidência, tomou … presidência, assum* … direção dos trabalhos,
  assum* … direcção dos trabalhos, assum* … condução dos trabalhos, ocupada pel*, substituíd* … pel*, substituíd* …
  por
resumes: >-
  reassum* … presidência, retom* … presidência, reocup* … presidência, volt* … presidência, regress* … presidência,
  reocup* … lugar na mesa, retom* … lugar na mesa, voltou a ocupar … lugar na mesa
leaves: deix* … presidência, abandon* … presidência, passa a presidência, passou a presidência
to: a, ao
replaces: substitui … presidente, substituiu … presidente
takes_secretariat: assum* … secretaria
plural_titles: >-
  senhores/senhoras, srs./sras., exmos./exmas., ex.mos/ex.mas, deputados/deputadas, senadores/senadoras,
  vereadores/vereadoras, secretários/secretárias, vice-presidentes, nobre, ilustre, excelência
fillers: pelo, pela, os, as, que, é, novo, novamente, sua, cadeira
same_rank: {primeira: primeiro, segunda: segundo, terceira: terceiro, quarta: quarto}
acting: exercício, interino, interina
portfolio: re:secretari[oa] (?:de estado|regional|municipal)
