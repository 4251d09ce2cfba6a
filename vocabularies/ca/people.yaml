# The words around people's names. vocabularies/es/people.yaml explains the keys.
any_surname: false
particles: de del dels d la les l el i
conjunctions: y
familiar: don
masculine: senyor sr diputat president vicepresident secretari conseller
feminine: senyora sra diputada presidenta vicepresidenta secretària consellera
titles: senyors senyores srs molt honorable m h mh hble il·lustre excel·lentíssim excel·lentíssima vicepresidents secretaris
members: diputat diputada diputats diputades
fillers: en funcions parlament cambra corts mesa ple edat primer primera segon segona tercer tercera quart quarta al pel els
not_names: >-
  sessió sessions sumari índex taula ordre dia legislatura any número sèrie pàgina diari acta generalitat govern
  comissió partit grup estat departament presidència secretaria total plenària per té gràcies moltes llei article
  catalunya període
generations: {fill: hijo}
short_forms: {mª: maria, quim: joaquim, pep: josep, toni: antoni}
chair:
  seat: presidència
  holders: president presidenta
  deputies: vicepresident vicepresidenta
  acting: funcions
  verbs: presideix presideixen presidida
  also: [direcció del debat]
secretary:
  seat: secretaria
  holders: secretari secretària
takes: assumeix ocupa ocupada cedeix pren passa
resumes: reassumeix reprèn torna
replaces: substitueix
replaced: substituït substituïda
leaves: deixa abandona
not_offices: paraula ús torn un una tribuna escó
sittings: sessió reunió ple
floor: [paraula, torn]
thanks: gràcies
orator: orador oradora
roll:
  district: [per]
  present: [present, presents, assisteixen, assistents, assistència]
  absent: [absent, absents, falten, llicència, excusen]
  called: [passa llista, passar llista, crida]
  other: [sessió anterior, conseller, consellera, votació]
endings: {F: a, M: o}
given:
  M: >-
    albert andreu antoni arnau bernat carles eduard enric ernest ferran francesc gerard guillem jaume joan jordi josep
    lluc lluís marc miquel oriol pau pere roger sergi vicenç vicent xavier
  F: àngels anna assumpta carme dolors elisenda eulàlia gemma laia mercè meritxell mireia montserrat neus roser
surnames: bosch casals font mas pons puig pujol riera roca roig sala serra solé soler vila
