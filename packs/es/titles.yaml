article: el/la
courtesy: >-
  señor/señora, /señorita, sr./sra., /srta., don/doña, d./dña., c., ciudadano/ciudadana, doctor/doctora, dr./dra.,
  lic., licenciado/licenciada, licdo./licda., lcdo./lcda., ingeniero/ingeniera, ing., maestro/maestra, mtro./mtra.,
  arq., abg., arquitecto/arquitecta, abogado/abogada, profesor/profesora, prof., econ., economista,
  escribano/escribana, contador/contadora, compañero/compañera, excmo./excma., ilmo./ilma.,
  excelentísimo/excelentísima, ilustrísimo/ilustrísima, honorable, hon., mismo/misma, monseñor/, mons./,
  reverendo/reverenda, rvdo./rvda., pbro./, gral., cnel., cdor./cdora., cr./cra., esc., psic., msc., mgtr., colega,
  jaunak/andreak
familiar: don/doña
member: >-
  diputado/diputada, dip., senador/senadora, sen., representante, rep., r., h., h.d., h.l., h.r., h.s., congresista,
  asambleísta, legislador/legisladora, parlamentario/parlamentaria, concejal/concejala, edil, constituyente,
  convencional, regidor/regidora, asamb., cjal., juntero/juntera
several: >-
  voces, voz, varios, varias, algunos, algunas, un, una, unos, unas, todos, todas, los, las, otro, otra, otros, otras,
  muchos
particle: de, del, la, las, los, el, y, e, i, a, al, en, para, por, ante, da, do, dos, das, di, van, von, vda., viuda
and: y, e
unidentified: no identificad*, sin identificar
plural: >-
  honorables, asambleístas, parlamentarios, ciudadanos, cc., hh., señores, señoras, sres., sras., diputados,
  diputadas, senadores, senadoras, representantes, congresistas, legisladores, concejales
