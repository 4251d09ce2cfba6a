# The words around people's names. vocabularies/es/people.yaml explains the keys.
any_surname: false
particles: de del da do das dos la las los
conjunctions: e y
familiar: don dona
masculine: señor sr don d excmo deputado presidente vicepresidente secretario conselleiro o
feminine: señora sra dona dna excma deputada presidenta vicepresidenta secretaria conselleira a
titles: señores señoras sres sras excelentísimo excelentísima vicepresidentes secretarios titular
members: deputado deputada deputados deputadas
fillers: en funcións exercicio parlamento cámara mesa pleno idade primeiro primeira segundo segunda polo pola ao os as
not_names: >-
  sesión sesións sumario índice orde día lexislatura ano número serie páxina diario acta xunta goberno comisión
  partido grupo bloque estado consellería presidencia secretaría total plenaria para ten grazas moitas lei artigo
  galicia señoría señorías
generations: {fillo: hijo}
short_forms: {mª: maria}
chair:
  seat: presidencia
  holders: presidente presidenta
  deputies: vicepresidente vicepresidenta
  acting: funcións
  verbs: preside presiden presidiu presidida
secretary:
  seat: secretaría
  holders: secretario secretaria
takes: asume asumiu ocupa ocupou ocupada cede pasa
resumes: reasume retoma volve
replaces: substitúe
replaced: substituído substituída
leaves: deixa abandona
not_offices: palabra uso quenda un unha tribuna escano
sittings: sesión reunión pleno
floor: [palabra, quenda, rolda]
thanks: grazas
orator: orador oradora
roll:
  district: [por]
  present: [presente, presentes, asisten, asistentes, asistencia]
  absent: [ausente, ausentes, faltan, licenza, escusa]
  called: [pasa lista, pasar lista, chamamento]
  other: [sesión anterior, conselleiro, conselleira, votaron]
endings: {F: a, M: o}
given:
  M: antón anxo brais breogán iago lois manoel martiño uxío xabier xacobe xaime xesús xoán xosé xulio xurxo
  F: antía iria noa olalla sabela uxía xiana xulia
surnames: barreiro lago otero pazos piñeiro rial seoane souto vilar
