given: >-
  abílio/, acácio/, adão/, adelino/, adriano/, afonso/, agostinho/, alexandre/, aloísio/, américo/, anderson/, andré/,
  artur/, arthur/, bernardino/, bruno/, caio/, ciro/, davi/, diogo/, dinis/, duarte/, edson/, eurico/, fabiano/,
  filipe/, flávio/, frederico/, geraldo/, gilson/, gonçalo/, guilherme/, hélder/, hélio/, henrique/, inácio/, jair/,
  jefferson/, joão/, joaquim/, luiz/, márcio/, maurício/, nuno/, otávio/, paulo/, renan/, rogério/, ronaldo/, rui/,
  sebastião/, telmo/, thiago/, tiago/, valdir/, vasco/, vinícius/, vítor/, wagner/, wellington/, alberto/, alfredo/,
  álvaro/, antônio/, armando/, augusto/, bernardo/, carlos/, cláudio/, cristiano/, daniel/, david/, eduardo/, fábio/,
  felipe/, fernando/, francisco/, gabriel/, gustavo/, hugo/, humberto/, jaime/, jerónimo/, jorge/, josé/, júlio/,
  leonardo/, lucas/, luís/, manuel/, marcelo/, marco/, marcos/, mário/, miguel/, nelson/, pedro/, rafael/, raul/,
  renato/, ricardo/, roberto/, rodrigo/, sérgio/, vicente/, victor/, /alice, /aline, /anabela, /assunção, /benedita,
  /bruna, /catarina, /célia, /conceição, /eliane, /filipa, /filomena, /flávia, /graça, /helena, /heloísa, /isaura,
  /joana, /lúcia, /luiza, /lurdes, /madalena, /mafalda, /márcia, /margarida, /marília, /odete, /regina, /renata,
  /rita, /rosângela, /simone, /tânia, /tereza, /zita, /adriana, /alexandra, /amanda, /ana, /ângela, /beatriz, /carla,
  /carolina, /cecília, /clara, /cláudia, /cristina, /daniela, /elsa, /emília, /fátima, /fernanda, /francisca,
  /gabriela, /glória, /inês, /isabel, /júlia, /juliana, /laura, /luísa, /manuela, /maria, /mariana, /marina, /marta,
  /mónica, /natália, /patrícia, /paula, /raquel, /rosa, /sandra, /sara, /sílvia, /sofia, /sónia, /susana, /teresa,
  /vanessa, /vera
surnames: >-
  almeida, alves, amaral, andrade, araújo, azevedo, barbosa, barros, batista, borges, braga, brito, cardoso, carneiro,
  carvalho, coelho, correia, costa, cunha, dias, faria, farias, fernandes, ferreira, fonseca, freitas, gomes,
  gonçalves, lima, lopes, machado, magalhães, marques, martins, matos, melo, mendes, monteiro, moreira, mota, moura,
  nascimento, neves, nogueira, nunes, oliveira, pinheiro, pinho, pinto, pires, reis, ribeiro, rocha, rodrigues,
  silveira, simões, soares, sousa, tavares, teixeira, vieira, campos, castro, cruz, duarte, garcia, miranda, ramos,
  santos, silva, souza
short: {mª: maria, zé: jose, chico: francisco}
generation: {filho: hijo, junior: hijo, jr: hijo, neto: nieto, sobrinho: sobrino}
not_names: >-
  sessão, sumário, índice, ordem, legislatura, ano, número, série, página, diário, ata, acta, reunião, plenária,
  plenário, república, governo, comissão, partido, grupo, bloco, estado, ministério, presidência, secretaria, total,
  ordinária, extraordinária, para, tem, obrigado, obrigada, muito, lei, artigo, projeto, projecto, nome, círculo,
  conselho, tribunal, os, aplausos, socialista, social, democrata, comunista, popular, liberal, movimento, união,
  feira, presença, presenças, entretanto
endings: o/a, os/, son/
conventions: any surname
sounds: {z: s, y: i, k: c, w: v}
