article: o/a
courtesy: >-
  senhor/senhora, sr./sra., /sr.ª, /srª, /srª., dom/dona, doutor/doutora, dr./dra., /dr.ª, /drª.,
  engenheiro/engenheira, eng., professor/professora, prof., exmo./exma., ex.mo/ex.ma
familiar: dom/dona
member: >-
  deputado/deputada, dep., senador/senadora, sen., vereador/vereadora, ver., /ver.ª, /dep.ª, parlamentar, constituinte
several: vozes, voz, vários, várias, alguns, algumas, um, uma, todos, outro, outra, muitos, os, as
particle: de, da, das, do, dos, e, a, ao, à, em, no, na, para
and: e
unidentified: não identificad*
plural: senhores, senhoras, srs., sras., sr.as, deputados, deputadas, senadores, vereadores
