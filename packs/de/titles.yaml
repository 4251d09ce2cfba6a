article: der/die
courtesy: herr/frau, dr., prof., mag., dipl.-ing., ing., h., c., di, mmag., msc, ma, ba
member: abgeordneter/abgeordnete, abg., nationalrat/nationalrätin, bundesrat/bundesrätin, mdl, mdb
several: zuruf, zurufe, stimmen, stimme, mehrere, ein, eine
particle: von, vom, van, zu, zur, zum, der, des, den, die, das, und, für, bei, beim, im, de
and: und
