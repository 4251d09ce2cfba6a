chair: presidente, /presidenta, presidência
deputy_chair: vice-presidente, /vice-presidenta
secretary: >-
  secretário/secretária, vice-secretário/vice-secretária, primeiro-secretário/primeira-secretária,
  segundo-secretário/segunda-secretária
government: >-
  ministro/ministra, primeiro-ministro/primeira-ministra, vice-primeiro-ministro/vice-primeira-ministra,
  vice-ministro/vice-ministra, governador/governadora
clerk: secretário-geral/secretária-geral, intérprete, apresentador/apresentadora
guest: >-
  provedor/provedora, procurador/procuradora, diretor/diretora, prefeito/prefeita, embaixador/embaixadora, testemunha,
  depoente, convidado/convidada
floor: relator/relatora, líder, candidato/candidata
speaker: orador/oradora
rank: >-
  primeiro, primeira, segundo, segunda, terceiro, terceira, quarto, quarta, exercício, interino, interina, idade,
  geral, adjunto, adjunta, substituto, substituta
acting: no exercício da presidência
chamber: câmara, assembleia, senado, congresso, mesa, sessão, parlamento
executive: governo, república, estado, conselho, regional, região
other_body: contas, europeu, tribunal
committee: comissão, grupo
