identity:
- re:(?:c(?:\. ?)?p(?:\. ?)?f|r(?:\. ?)?g|b(?:\. ?)?i|c(?:\. ?)?c|n(?:\. ?)?i(?:\. ?)?f|n(?:\. ?)?i(?:\. ?)?s|n(?:\. ?)?i(?:\.
  ?)?s(?:\. ?)?s|c(?:\. ?)?n(?:\. ?)?h|c(?:\. ?)?t(?:\. ?)?p(?:\. ?)?s|r(?:\. ?)?n(?:\. ?)?e|n(?:\. ?)?u(?:\. ?)?i(?:\.
  ?)?t|d(?:\. ?)?n(?:\. ?)?i)s?(?![^\W\dº])
- cartão de cidadão
- cartão do cidadão
- bilhete de identidade
- carteira de identidade
- cédula de identidade
- passaporte
- título de eleitor
- título eleitoral
- contribuinte
- registro geral
- número de … segurança social
- cadastro de pessoa* física*
- número de utente
- cartão de utente
- cartão do SUS
- carta de condução
vague: documento, identidade, identificação
contact: telefone, tel, telemóvel, celular, whatsapp, conta bancária, conta corrente, sua conta, minha conta, número de
  conta, iban, nib, pix, lig* para, seu número, meu número, contacto, contato, fone, número dela, número dele, agência …
  conta, na conta, conta n, conta nº
public: montante, valor, total, preço, quantia, salário, saldo, orçamento, área, lote, processo, projeto, lei, decreto,
  resolução, artigo, requerimento, votos, habitantes, população, cnpj
filler: n.º, número, n, nº, no, º, de, do, da, dos, das, o, a, é, são, sob, com, e, fiscal, civil
of: de, a, em, por, até
is_the: de, como, é o seu, é o meu, seu, o seu, meu
currency: eur, usd
unit: euros, reais, escudos, milhões, mil, de euros, de reais, pessoas, habitantes, votos, hectares, metros, cidadãos, crianças,
  famílias, utentes, vezes
home: domiciliad* na, domiciliad* no, domiciliad* em, domiciliad* à, morada na, morada é, morada:, endereço é, domiciliad*
  … na
lives: mora na, mora no, mora em, reside na, residente na, residente no, residente em, residente à, vive na, morador* na,
  morador* da, vive em, reside em, reside no
street: rua, avenida, av, praça, travessa, largo, alameda, estrada, calçada, beco, rodovia
institution: ministério, secretaria, assembleia, câmara, senado, parlamento, empresa, associação, sede, linha, gratuit*,
  leg, gov, info, www, fax, escola, hospital, teatro, hotel, museu, universidade, centro, edifício, palácio, tribunal
person: vizinh*, cidadã*, particular, pessoal, meu, minha, gmail, hotmail, sapo, dona, senhora, peticionári*
schemes:
  br.cpf: \d{3}\.\d{3}\.\d{3}-\d\d|\d{11}
  pt.nif: '[123]\d{8}'
  pt.cc: \d{8} ?\d ?[A-Z]{2}\d
and: e, ou
dwelling: sua casa, minha casa, casa dela, casa dele, residência, domicílio, morada, endereço, mora, moram, morava, moro,
  reside, residia, vive
flat: apartamento, apto, andar, bloco, esq, dto, re:r/c, casa, km, re:s/n, lote, esquerdo, direito
at: arroba
