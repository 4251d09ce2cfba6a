id_dep: identificador, codigo
speaker_name: nome parlamentar, nome eleitoral, nome urna, nome politico, nome completo
surnames_first: sobrenome nome, apelido nome
name: nome, nomes, nome civil
first_name: nome proprio, nomes proprios, primeiro nome, prenome
last_name: sobrenome, sobrenomes, apelidos, apelido, ultimo nome
sex: sexo, sigla sexo, genero, mulher
party: sigla partido, partido, legenda
parliamentary_group: grupo parlamentar, gp, bloco, bancada
district: circulo eleitoral, circulo, uf, sigla uf, unidade federativa, estado, ilha
legislature: legislatura, id legislatura, mandato
start_date: data inicio, inicio, inicio mandato, data posse, posse
end_date: data fim, fim, fim mandato, data termino, termino, ate, data saida, saida
office: cargo, funcao
notes: notas, observacoes, obs
birth: data nascimento, nascimento
fillers: de, do, da, e
member: deputado, deputada, deputados, senador, senadora, parlamentar, vereador, efetivo, efectivo, titular, dep
substitute: suplente, substituto
men: h, homem, masculino, senhor
women: mulher, feminino, senhora
blank: vago
ongoing: atual, em exercicio, em funcoes, presente
particles: de, da, das, do, dos, e
suffixes: filho, neto, júnior
