months: {setiembre: 9}
numbers: {treintaiuno: 31, treintiuno: 31, setimo: 7, setima: 7, nono: 9, nona: 9, undecimo: 11, undecima: 11,
  duodecimo: 12, duodecima: 12, decimoprimera: 11, decimosegunda: 12, decimotercera: 13, decimocuarta: 14,
  decimoquinta: 15, decimosexta: 16, decimoseptima: 17, decimoctava: 18, decimonovena: 19, vigesimoprimera: 21,
  vigesimosegunda: 22, vigesimotercera: 23, vigesimocuarta: 24, vigesimoquinta: 25, vigesimosexta: 26,
  vigesimoseptima: 27, vigesimoctava: 28, vigesimonovena: 29, ciento: 100}
filler: de, del, días, corriente, presente, curso
until: al, a, hasta, hasta el
