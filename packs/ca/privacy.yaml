identity: passaport, passaports, document d'identitat, document nacional d'identitat
vague: document, identitat
contact: telèfon, mòbil, compte bancari, compte corrent, seu compte, número de compte
public: llei, article, expedient, tram, import, pressupost, registre, decret
filler: és, amb, d, l, les
unit: milions, persones, habitants, vots
home: domiciliat a*, domiciliada a*, domicili a*
lives: viu a*, resideix a*
street: carrer, avinguda, plaça, passeig
institution: generalitat, ajuntament, departament, parlament, gencat
person: veí, veïna
and: i
dwelling: habitatge, domicili, viu, vivia, resideix
flat: pis
at: arrova
