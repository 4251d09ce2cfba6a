about: rexeit*, asentimento
put: comeza a votación, imos votar, vótase, aprobar por asentimento
taken: efectuada a votación, realizada a votación
no: non
abstain: abstencións, abstivéronse
numbered: artigo, emenda, lei
none: ningunha
unit: deputad*
adopted: apróbase, votación é positiv*, votación é afirmativ*, apróbanse
rejected: rexeitad*, rexéitase, votación é negativ*, rexéitanse
not: non
assent: asentimento, unanimidade
therefore: polo tanto
list: votaron, deputad*
whose: do grupo
plus: máis
