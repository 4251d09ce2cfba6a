# How Portuguese records word what is not speech. Each entry is a regular expression over lower-case text without
# accents, and a list means any of its entries. nbs/corpus/turns/wording.ipynb explains the keys.

kinds:
  hand-over:
    - '(re)?(assum(e|iu)|ocup(a|ou)|retom(a|ou)|deix(a|ou))( \w+){0,3} presidencia|substituid[oa] na (presidencia|mesa)'
  vote:
    - '(submetid|post)[oa]s? (a|em) votacao|procede(u)?-se a votacao|votacao\b|(foi |foram )?(aprovad|rejeitad)[oa]s?\b'
  time:
    - '(eram?|sao|as) (\d|uma|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|treze|catorze|quinze|vinte)'
    - '(levanta|encerra|suspende|reabre)-se a (sessao|reuniao)|(iniciada|suspensa|encerrada|reaberta|aberta) (as|a sessao|a reuniao)'
  reading:
    - 'le\b|lendo|e lid[oa]|foi lid[oa]|leitura\b|procede(u)?-se a (leitura|chamada)'
  applause:
    - 'aplausos?\b|palmas\b|ovacao'
  laughter:
    - 'risos?\b|risadas|gargalhadas'
  noise:
    - '(contra)?protestos|apupos|vaias|burburinho|murmurios|tumulto|pateada|gritos|manifestac(ao|oes) (n|d)[ao]|(soa|faz soar) a campainha|campainha|intervenc(ao|oes) (simultaneas|fora)|interrupcao'
modifiers:
  - 'fortes|prolongad[oa]s|alguns|novos|continuacao d\w+|(neste|nesse) momento|entretanto|durante|e'
people:
  - '(o|a|os|as|uma?|vari[oa]s|algu(ns|mas)) (senhor|sr|deputad|senador|vereador|president|vice|secretari|ministr|orador|camara)'
  - '(uma voz|vozes)\b'
actions:
  - 'pausa\b|inaudivel|ininteligivel|fora do microfone|falha (na|no|de) (gravacao|audio|transmissao)|(faz-se|guardou)[^.]{0,30} minuto de silencio'
  - 'exib(e|iu|indo)\b|mostr(a|ou|ando)\b|procede-se|execucao do hino|sem revisao d|com revisao d|por ter excedido o tempo|microfone[^.]{0,50} desligado'
references:
  - 'art(igos?|s?\.)|lei\b|decreto|inciso|numero|processo|vide\b|ver\b|fonte|sic\b|cfr?\b|pag|revogad'
bare:
  - '(fortes |prolongados |continuacao de )?(aplausos|palmas|risos|(contra)?protestos|burburinho|apupos)(,? (d[oae]s?|n[oa]s?|e|gerais|prolongad[oa]s|de pe)\b[^:?!]{0,160})?\.?$'
  - 'pausa\.?$'
  - 'eram? \d+ horas?[^?]{0,40}$'
  - '(submetid|post)[oa]s? a votacao,? [^?]{0,60}(foi|foram|verificou-se)'
  - '((neste|nesse) momento,? |entretanto,? )?(re)?(assumiu|assume|ocupou) a presidencia'
  - '(o orador|a oradora) (exibiu|mostrou|reviu)|por ter excedido o tempo de intervencao|a camara guardou'
  - '(e|era|sao|eram) (o|a|os|as) seguintes?:$'

documents:
  - '(e|era|sao|eram) (o|a|os|as) seguintes?:$|(e lid[oa]|sao lid[oa]s) (o|a|os|as) seguintes?'
  - 'segue(m)?,? na integra|discursos? (encaminhad|enviad|entregue)|documentos? (a que se refere|encaminhad)|pronunciamentos? encaminhad|[^.]{0,80}(dado como lido|nao (foi )?proferid|entregue por escrito)|declarac(ao|oes) de voto enviad'
inserts:
  - 'ata da( \w+)? (sessao|reuniao)|(pronunciamento|discurso|documento)s? (encaminhad|enviad|a que se refere)|segue(m)?,? na integra'
votes:
  - '((srs?\.|senhor[ae]s) )?(\w+ ){0,3}que (votaram|faltaram)|votaram (sim|nao|a favor|contra)|abstiveram-se|(lista|listagem|resultado) d[ea] votacao|deputados (presentes|nao presentes)'
answers:
  - 'a favor|contra|abstencao|sim|nao|obstrucao'
parts:
  - '(capitulo|titulo|livro|secc?ao|artigos?|disposic(ao|oes)|considerando|justificac?(ao|tiva)|exposicao de motivos|resolve|decreta)\b'
signatures:
  - 'atenciosamente|assinad[oa]|sala das (sessoes|comissoes)|(dep|sen|dra?)\. |(o |a )?(vice-)?(presidente|secretari[oa]|relatora?)\W*$'
annexes:
  - 'anexos?\b|apendices?\b'
closing:
  - '(esta|estao|declaro|dou por|fica) (encerrad|levantad)[oa]s? (a|os|esta)( \w+)? (sessao|reuniao|trabalhos)|(encerr|levant)(o|a-se) a( \w+)? (sessao|reuniao)|(sessao|reuniao) (esta|e) encerrada'
floor:
  - 'tem a palavra|(concedo|com) a palavra|em (discussao|votacao)|vamos (votar|passar|proceder|agora)|srs?\.(as| e srs\.|as e srs\.)? deputad|(muito )?obrigad[oa]\b'
items:
  - 'pergunta|interpelacao|mocao|proposta|projec?to|parecer|debate|requerimento|apreciacao|eleicao|ordem do dia|expediente'
announcements:
  - '(vamos (agora )?(passar|entrar|dar inicio)|passamos|passa-se|entramos)(,? agora,?)? (ao|no|a|na) (\w+ )?(ponto|item|debate|discussao|apreciacao|ordem do dia)|(a |da )(nossa )?ordem (do dia|de trabalhos)( de hoje)? (consta|consiste)|item \d'
