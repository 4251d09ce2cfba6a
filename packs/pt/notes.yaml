hand_over: [
  substituíd* na presidência, substituíd* na mesa,
  're:(re)?(assum(e|iu)|ocup(a|ou)|retom(a|ou)|deix(a|ou))( \w+){0,3} presidencia',
  ]
vote: >-
  submetid* … votação, post* … votação, procede*-se à votação, votação, aprovad*, rejeitad*, foi aprovad*,
  foram aprovad*, foi rejeitad*, foram rejeitad*
time: [
  're:(eram?|sao|as) (\d|uma|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|treze|catorze|quinze|vinte)',
  're:(levanta|encerra|suspende|reabre)-se a (sessao|reuniao)|(iniciada|suspensa|encerrada|reaberta|aberta) (as|a sessao|a reuniao)',
  ]
reading: lê, lendo, é lid*, foi lid*, leitura, procede*-se à leitura, procede*-se à chamada
applause: aplauso, aplausos, palmas, ovação
laughter: riso, risos, risadas, gargalhadas
noise: >-
  protestos, contraprotestos, apupos, vaias, burburinho, murmúrios, tumulto, pateada, gritos, manifestaç* n*,
  manifestaç* d*, soa a campainha, faz soar a campainha, campainha, intervenç* simultâneas, intervenç* fora,
  interrupção
action: >-
  pausa, faz-se … minuto de silêncio, guardou … minuto de silêncio, exibe, exibiu, exibindo, mostra, mostrou,
  mostrando, procede-se, execução do hino, sem revisão, com revisão, por ter excedido o tempo, dirigindo-se, toca,
  ouve-se
scene: >-
  inaudível, ininteligível, impercetível, imperceptível, microfone, o orador, a oradora, tosse, falha na, falha no,
  falha de, corte no som, corte do som, não se percebe, não se ouve, toca … telemóvel, toca … celular, toca … telefone
modifier: fortes, prolongad*, alguns, novos, continuação d*, neste momento, nesse momento, entretanto, durante, e
person: [
  uma voz, vozes,
  're:(o|a|os|as|uma?|vari[oa]s|algu(ns|mas)) (senhor|sr|deputad|senador|vereador|president|vice|secretari|ministr|orador|camara)',
  ]
citation: artigo*, art., arts., lei, decreto, inciso, número, processo, vide, ver, fonte, sic, cf, cfr, pág*, revogad*
aside: eu, me, meu, minha, nosso*, nossa*, ou seja, isto é, por exemplo, aliás, repito
bare: [
  're:(fortes |prolongados |continuacao de )?(aplausos|palmas|risos|(contra)?protestos|burburinho|apupos)(,? (d[oae]s?|n[oa]s?|e|gerais|prolongad[oa]s|de pe)\b[^:?!]{0,160})?\.?$',
  're:pausa\.?$|eram? \d+ horas?[^?]{0,40}$|(e|era|sao|eram) (o|a|os|as) seguintes?:$',
  're:(submetid|post)[oa]s? a votacao,? [^?]{0,60}(foi|foram|verificou-se)',
  're:((neste|nesse) momento,? |entretanto,? )?(re)?(assumiu|assume|ocupou) a presidencia',
  're:(o orador|a oradora) (exibiu|mostrou|reviu)|por ter excedido o tempo de intervencao|a camara guardou',
  ]
