about: rexeit*, asentimento
put: comeza a votación, imos votar, vótase, aprobar por asentimento
taken: efectuada a votación, realizada a votación
no: non
abstain: abstencións, abstivéronse
numbered: artigo, emenda, lei
none: ningunha
unit: deputad*
adopted: apróbase, votación é positiv*, votación é afirmativ*
rejected: rexeitad*, rexéitase, votación é negativ*
not: non
assent: asentimento
therefore: polo tanto
list: votaron, deputad*
