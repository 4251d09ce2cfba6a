heading: >-
  articolo, art., capo, titolo, sezione, allegato, emendamento, oggetto, nota, indice, presenti, votanti, astenuti,
  maggioranza, favorevoli, contrari
greeting: grazie, signor presidente, signora presidente, onorevoli colleghi, buongiorno
remark: fuori, a, per, sull'ordine
party: partito, gruppo, movimento, misto
