heading: artigo, orde
narration: intervén
greeting: grazas, moitas grazas, bos días, boas tardes
remark: dende
