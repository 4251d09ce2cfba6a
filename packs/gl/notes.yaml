hand_over: volve ocupar … presidencia
vote: efectuada a votación, realizada a votación, vótase, apróbase, asentimento
time: [
  ábrese a sesión, retómase a sesión, suspéndese a sesión, remata a sesión, levántase a sesión, reiníciase a sesión,
  're:(eran|son) as (\d|duas|tres|catro|cinco|seis|sete|oito|nove|dez|once|doce)',
  ]
reading: le, lese, lendo, dáse lectura
laughter: risos
noise: murmurios, berros, balbordo, balburdo, interrupcións, pronúncianse palabras
action: >-
  negación, amosa*, fai* … acenos, fai* … xestos, facer … acenos, facer … xestos, post* en pé, gárdase, por orde d*
scene: o orador, a oradora, non se entende*, non se oe*, non se perciben, córtase, tuse
modifier: fortes, algúns, seguen, e, os, as
person: [
  unha voz,
  're:(o|a|os|as|un|unha|vari[oa]s|alguns|algunhas) (senor|sr|deputad|president|vicepresident|secretari|conselleir|orador|persoa|membro)',
  ]
citation: artigo*, lei, doc, véxase, fonte, páx*
aside: eu, meu, miña, noso*, nosa*, vostede*, é dicir, por exemplo
bare: [
  're:(risos|murmurios)\.?$|efectuada a votacion,? deu o seguinte resultado|votacion d[oa]s? [^?!]{10,500}$',
  're:(abrese|retomase|suspendese|remata|levantase) a sesion as? (\d|unha|duas|tres|catro|cinco|seis|sete|oito|nove|dez|once|doce)[^?]{0,120}$',
  ]
