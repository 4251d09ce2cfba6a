# Words for cutting volumes and joining lines; ../es/layout.yaml explains each key.
small_words: a ao aos as com da das de do dos e em entre na nas no nos o os ou para pela pelo por que sem sobre um uma
abbreviations: sr sra srs sras dr dra dep sen exmo exma ex exa prof eng art arts pag inc
titles: senhor senhora sr sra deputado deputada dep senador senadora presidente presidenta secretario secretaria
  ministro ministra relator relatora vereador vereadora orador oradora vozes
page_words: pag pagina p folha fl de
clitics: me te se lhe lhes nos vos o a os as lo la los las no na nas
hyphenated_prefixes: ex vice recem alem
affixes: mente contra sobre entre inter ante auto extra super retro ultra intra trans para como tanto quer mento
  mentos dores centos
sitting: sessao|reuniao
heading_words: ata acta da de notas taquigraficas
number_words: n no num numero
kinds: ordinaria extraordinaria especial solene preparatoria deliberativa conjunta secreta
opening: (esta|declaro|declarou|dou por|fica) (aberta|instalada|iniciada) a
closing: ((esta|declaro|declarou|dou por|fica) (encerrada|levantada)|encerra-se|levanta-se|encerro|encerrou|vou encerrar) a
index: indice( geral| do volume| das sessoes)?|sumario geral
