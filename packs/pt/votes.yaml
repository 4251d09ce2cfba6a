about: vot*, aprov*, rejeit*, favor, permaneçam
put: >-
  vamos … votar, votamos, votemos, vamos … votação, passamos … votação, passa-se à votação, segue-se a votação,
  em votação, a votos, procede* à votação, procede-se à votação, iniciada a votação, proclamar o resultado,
  aberta a votação, permaneçam como, conservem-se como, quem vota, queiram levantar, coloco em votação,
  submeto à votação, que concordam, mantenham-se como, manter como, colocar à votação, pôr à votação,
  encerrada a votação, registrem seu voto, registrar seu voto
taken: submetid* … votação, post* … votação
yes: a favor, favoráveis, favorável, sim
no: contra, contrários, contrário, não
abstain: abstenção, abstenções, abstiveram-se, absteve-se, se absteve, se abstiveram
absent: ausente*, ausência, obstrução, faltaram, não votaram
blank: branco*, em branco, nulo*
cast: total, votantes
present: presentes, quórum
numbered: artigo, artigos, art., emenda, número, n.º, nº, ponto, item, lei, requerimento, destaque
measure: minuto*, hora*, dia*, ano*, por cento
none: nenhum, nenhuma, zero, sem, não houve
unit: voto, votos, votaram, votou, deputad*, senador*, sr, srs, sras, senhor*, houve, e, de
plus: mais, +
versus: votos a, votos contra
adopted: aprovad*, aprova-se, mantido o texto, acatad*
rejected: rejeitad*, recusad*, reprovad*, chumbad*, não obteve a maioria
not: não
assent: não havendo objeç*, não havendo oposição, unanimidade
therefore: então, portanto, assim, está, estão, foi, foram, fica, ficam, declaro, não
unreal: se for*, caso, quando, seja, sejam, for, forem, será, serão, seria, fosse*, ser, que foi, que foram
earlier: >-
  já foi, já foram, já está, já estão, ontem, semana passada, na comissão, pela comissão, sessão anterior,
  reunião anterior
speakers: orador*, inscrit*, a palavra, são necessários
correction: retific*, rectific*, corrig*, correção, lapso, perdão
list: votaram, votou, votos, deputad*, senador*, srs, senhor*, lista de, listagem de, registram, registraram
group: grupo parlamentar, partido, bloco, bancada
ditto: também
whose: do, da, dos, das
loose: acatad*, recusad*
