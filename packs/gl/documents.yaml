announcing: insérese, reprodúcese, texto do, texto da
inserted: acta da sesión
part: artigo, artigos, disposicións
signature: asinado, asinada, asdo
closing: remata a sesión, levántase a sesión, péchase a sesión, levanto a sesión, damos por rematada a sesión
formula: ten a palabra, votamos, grazas, moitas grazas
