article: der/die
courtesy: herr/frau, dr., prof., mag., /mag.a, /dr.in, dipl.-ing., ing., h., c., di, mmag., msc, ma, ba, bsc, mba, ddr., bakk., ll.m., phd
member: abgeordneter/abgeordnete, abg., nationalrat/nationalrätin, bundesrat/bundesrätin, mdl, mdb,
  ständerat/ständerätin
several: zuruf, zurufe, stimmen, stimme, mehrere, ein, eine
particle: von, vom, van, zu, zur, zum, der, des, den, die, das, und, für, bei, beim, im, de
and: und
