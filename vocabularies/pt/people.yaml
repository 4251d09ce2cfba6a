# The words around people's names. vocabularies/es/people.yaml explains the keys.
any_surname: true
particles: de da do das dos d del la di van von
conjunctions: e
familiar: dom dona
masculine: senhor sr exmo deputado senador doutor dr vereador ministro secretário engenheiro o
feminine: senhora sra srª exma deputada senadora doutora dra drª vereadora ministra secretária engenheira presidenta a
titles: >-
  senhores senhoras srs sras exmos exmas excelentíssimo excelentíssima excelência sua eng prof presidente presidentes
  vicepresidente vicepresidentes secretários secretárias suplente nobre ilustre relator relatora ex mo ma mos mas exa
members: >-
  deputado deputada deputados deputadas dep senador senadora senadores senadoras vereador vereadora vereadores
  constituinte constituintes
fillers: >-
  em exercício interino interina mesa assembleia assembléia câmara senado federal nacional legislativa regional
  primeiro primeira segundo segunda terceiro terceira quarto quarta pelo pela ao os as que é novo novamente cadeira
not_names: >-
  sessão sumário índice ordem legislatura ano número série página diário ata acta reunião plenária plenário república
  governo comissão partido grupo bloco estado ministério presidência secretaria total ordinária extraordinária para
  tem obrigado obrigada muito lei artigo projeto projecto nome círculo conselho tribunal os aplausos socialista
  social democrata comunista popular liberal movimento união feira presença presenças entretanto
generations: {filho: hijo, junior: hijo, jr: hijo, neto: nieto, sobrinho: sobrino}
short_forms: {mª: maria, zé: jose, chico: francisco}
chair:
  seat: presidência
  holders: presidente presidenta
  deputies: vicepresidente vicepresidenta
  acting: exercício interino interina
  verbs: preside presidem presidiu presidiram presidida
  also: [direção dos trabalhos, direcção dos trabalhos, condução dos trabalhos]
secretary:
  seat: secretaria
  holders: secretário secretária
takes: assume assumiu ocupa ocupou ocupada passa passou toma tomou assumir
resumes: reassume reassumiu retoma retomou reocupou volta voltou regressa
replaces: substitui substituiu
replaced: substituído substituída
leaves: deixa deixou abandona abandonou
not_offices: palavra uso um uma nota posse tribuna documento
sittings: sessão reunião audiência trabalhos
floor: [palavra]
thanks: obrigado obrigada agradeço
orator: orador oradora
roll:
  district: [por, pelo, pela]
  present: [presente, presentes, compareceram, comparecem, presença, presenças, responderam, entraram]
  absent: [ausente, ausentes, faltaram, faltas, falta, licença, licenciados, missão, não presentes, não compareceram,
    deixaram de comparecer, deixam de comparecer, ausência, ausências]
  called: [à chamada, a chamada]
  other: [sessão anterior, reunião anterior, ministro, ministra, convidados, votaram, votação]
endings: {F: a, M: o os son}
given:
  M: >-
    abílio acácio adão adelino adriano afonso agostinho alexandre aloísio américo anderson andré artur arthur bernardino
    bruno caio ciro davi diogo dinis duarte edson eurico fabiano filipe flávio frederico geraldo gilson gonçalo
    guilherme hélder hélio henrique inácio jair jefferson joão joaquim luiz márcio maurício nuno otávio paulo renan
    rogério ronaldo rui sebastião telmo thiago tiago valdir vasco vinícius vítor wagner wellington
  F: >-
    alice aline anabela assunção benedita bruna catarina célia conceição eliane filipa filomena flávia graça helena
    heloísa isaura joana lúcia luiza lurdes madalena mafalda márcia margarida marília odete regina renata rita
    rosângela simone tânia tereza zita
surnames: >-
  almeida alves amaral andrade araújo azevedo barbosa barros batista borges braga brito cardoso carneiro carvalho
  coelho correia costa cunha dias faria farias fernandes ferreira fonseca freitas gomes gonçalves lima lopes machado
  magalhães marques martins matos melo mendes monteiro moreira mota moura nascimento neves nogueira nunes oliveira
  pinheiro pinho pinto pires reis ribeiro rocha rodrigues silveira simões soares sousa tavares teixeira vieira
