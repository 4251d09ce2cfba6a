"""A mark is taken apart into name, role, sex, party and district."""

import pytest

from diaries_nb.corpus.marks.parts import MarkReader
from diaries_nb.language.pack import pack_for

# language | mark | name | role | sex | party | district
CASES = """
es | La señora PRESIDENTA | | chair | F
es | La señora PRESIDENTE (Écija) | Écija | chair | F
es | El señor VICEPRESIDENTE SEGUNDO (De la Fuente Ríos) | De la Fuente Ríos | chair | M
es | Sr. Presidente (de la Fuente) | de la Fuente | chair | M
es | El señor PRESIDENTE DE LA MESA DE EDAD (Paz) | Paz | chair | M
ca | La presidenta de la Mesa d'Edat | | chair | F
es | PRESIDENTA EN EJERCICIO, DIP. ÁGATA ÉCIJA | ÁGATA ÉCIJA | chair | F
es | PRESIDENTE EN EJERCICIO DE LA CÁMARA DE DIPUTADOS | | chair | M
es | Vicepresidenta en ejercicio de la presidencia Ágata Écija | Ágata Écija | chair | F
es | Presidenta a. i. Ágata Écija | Ágata Écija | chair | F
es | El señor PAZ (Presidente accidental) | PAZ | chair | M
es | La señora ÉCIJA, doña Ágata (Vicepresidenta) | ÉCIJA, Ágata | chair | F
es | LA R. PRIMERA SECRETARIA, ÉCIJA NIEVA, EN FUNCIONES DE PRESIDENTA | ÉCIJA NIEVA | chair | F
es | El señor PAZ SOL, PRESIDENTE DEL PARLAMENTO DE LAS ISLAS | PAZ SOL | chair | M
es | EL PRESIDENTE (SEÑOR PAZ SOL) | PAZ SOL | chair | M
pt | O presidente (deputado Tomás Paz) | Tomás Paz | chair | M
pt | A SRA. PRESIDENTE - ÁGATA ÉCIJA - PXB | ÁGATA ÉCIJA | chair | F | PXB
pt | A SRª PRESIDENTE (Ágata Écija. Bloco Unido/PXB - AL) | Ágata Écija | chair | F | PXB | AL
es | El Presidente de la Comisión Permanente, senador Tomás Paz | Tomás Paz | chair | M
es | La Presidenta Ma. Ágata Écija | Ma. Ágata Écija | chair | F
es | H.D. TOMÁS PAZ, PRESIDENTE DE LA ASAMBLEA NACIONAL | TOMÁS PAZ | chair | M
es | EL PRESIDENTE (E) | | chair | M
es | PRESIDENTE POR LA LEY TOMÁS PAZ | TOMÁS PAZ | chair | M
pt | SRA. PRESIDENTE (Deputada Ágata Écija - PXB) | Ágata Écija | chair | F | PXB
pt | O SR. PRESIDENTE (Paz Jr.. Bloco/PXB - MA) | Paz Jr | chair | M | PXB | MA
pt | O SR. TOMÁS PAZ (Bloco Unido/Renovar - MA) | TOMÁS PAZ | member | M | Renovar | MA
es | La señora ÉCIJA, doña Ágata (Vicepresidenta) [vía telemática] | ÉCIJA, Ágata | chair | F
es | DIPUTADA ÉCIJA (MARÍA) | ÉCIJA, MARÍA | member | F
es | H. R. Tomás Paz | Tomás Paz | member
es | La Sra. PRESIDENTA DE LA COMUNIDAD (Écija Nieva.-Desde los escaños.) | Écija Nieva | government | F
es | Ministra de la Presidencia María Écija | María Écija | government | F
es | El señor PAZ, CONSEJERO DE AGUAS, PUERTOS, PESCA Y MINAS | PAZ | government | M
es | El señor PRESIDENTE DEL GOBIERNO EN FUNCIONES (Paz) | Paz | government | M
es | La señora PRESIDENTA DE LA REPÚBLICA, Ágata Écija | Ágata Écija | government | F
es | La señora VICEPRESIDENTA PRIMERA Y MINISTRA DE AGUAS, PUERTOS Y COSTAS (Écija) | Écija | government | F
es | El señor VICEPRESIDENTE DEL GOBIERNO (Paz) | Paz | government | M
pt | O Sr. Presidente do Governo Regional (Tomás Paz) | Tomás Paz | government | M
ca | El president de la Generalitat | | government | M
ca | El conseller d’Empresa i Coneixement (Tomàs Paz i Sol) | Tomàs Paz i Sol | government | M
ca | La consellera d'Aigües, Ports i Costes | | government | F
pt | A Sr.ª Ministra das Águas, do Mar e das Costas | | government | F
pt | O Sr. Primeiro-Ministro | | government | M
es | El señor PAZ (ministro del Interior) | PAZ | government | M
es | Sr. Jefe de Gabinete de Ministros | | government | M
es | La señora SECRETARIA DE ESTADO DE AGUAS (Écija) | Écija | government | F
pt | O Sr. Secretário de Estado da Mesa Grande (Tomás Paz) | Tomás Paz | government | M
pt | Secretária Regional da Saúde (Ágata Écija) | Ágata Écija | government | F
es | El Secretario de Aguas y Puertos, doctor Tomás Paz | Tomás Paz | government | M
es | SEÑOR SUBSECRETARIO DE AGUAS | | government | M
es | La señora PRESIDENTA DEL TRIBUNAL DE CUENTAS (Écija) | Écija | guest | F
es | El señor PRESIDENTE DE LA CÁMARA DE CUENTAS (Paz) | Paz | guest | M
es | La señora DEFENSORA DEL PUEBLO (Écija) | Écija | guest | F
es | La señora REPRESENTANTE DE LA ASAMBLEA DE LAS ISLAS (Écija) | Écija | member | F
es | El señor PRESIDENTE DE LA COMISIÓN DE AGUAS (Paz) | Paz | member | M
es | LA C. SECRETARIA DIPUTADA RITA OLMOS | RITA OLMOS | secretary | F
pt | O SR. 1º SECRETÁRIO (Tomás Paz) | Tomás Paz | secretary | M
es | Primera Secretaria Rita Olmos | Rita Olmos | secretary | F
es | SECRETARIO (Administrativo) | | secretary | M
es | El señor PAZ (Secretario General) | PAZ | clerk | M
es | El RELATOR | | clerk | M
pt | O SR. RELATOR (Tomás Paz. PXB - SC) | Tomás Paz | member | M | PXB | SC
es | SEÑOR PAZ (don Pedro) | PAZ, Pedro | | M
es | SEÑOR PAZ (hijo) | PAZ (hijo) | | M
es | Sr. Paz (A. O.) | Paz, A. O. | | M
es | Sra. Olmos (Villa Alta) | Olmos | | F | | Villa Alta
es | La señora ÁLAMO QUIROGA, Úrsula (GPX) | ÁLAMO QUIROGA, Úrsula | member | F | GPX
es | La señora ALCALDE RÍOS | ALCALDE RÍOS | | F
es | El señor PAZ I SOL | PAZ I SOL | | M
es | La diputada Rita Olmos de Paz (Desde su curul) | Rita Olmos de Paz | member | F
es | EL C. DIPUTADO J. ABEL PAZ (De pie) | J. ABEL PAZ | member | M
es | El diputado Abel Paz (11:08 horas) | Abel Paz | member | M
es | LA H. OLMOS | OLMOS | member | F
es | H.L. RITA OLMOS | RITA OLMOS | member
pt | A SRª RITA OLMOS (PXB-SC. Pela ordem.) | RITA OLMOS | member | F | PXB | SC
pt | O Sr. Abel Paz (PXS-PP) | Abel Paz | member | M | PXS-PP
pt | A Sr.ª Rita Olmos (Os Azuis) | Rita Olmos | member | F | Os Azuis
ca | Ángel Paz i Sol | Ángel Paz i Sol
es | El señor PAZ (dirigiéndose a la señora OLMOS) | PAZ | | M
es | La señora OLMOS, en respuesta al señor PAZ | OLMOS | | F
es | La diputada Rita Olmos al diputado Abel Paz | Rita Olmos | member | F
es | La señora OLMOS (en nombre del señor Presidente) | OLMOS | | F
es | EL R. SECRETARIO DE LEÓN PAZ | DE LEÓN PAZ | secretary | M
es | El mismo C. Secretario | | secretary | M
es | Primer Prosecretario Abel Paz | Abel Paz | secretary | M
pt | A Oradora | | | F
es | La señora PORTAVOZ DEL GRUPO MIXTO (Olmos) | Olmos | | F
pt | Deputados Abel Paz e Rita Olmos (PXB) | | collective
pt | Vozes do PXB | | collective | | PXB
pt | Vozes do PXB e do PXS | | collective
es | Una señora diputada | | collective
fr | M. le président | | chair | M
fr | M. Aubin Pradel et Mme Odile Jouvet | | collective
de | Anke Nolte, Bundesministerin für Wasser und Häfen | Anke Nolte | government | F
en | Mr. RUDGE of Eastmoor | RUDGE | | M | | Eastmoor
en | The PRESIDING OFFICER (Ms. Hollis) | Hollis | chair | F
nl | De heer Maes (PXB) | Maes | member | M | PXB
pt | O SR. PRESIDENTE (Beto da Serra. Bloco/PXB - RJ) | Beto da Serra | chair | M | PXB | RJ
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_parts(case):
    language, raw, *wanted = [cell.strip() for cell in case.split("|")]
    mark = MarkReader(pack_for(language)).read(raw)
    assert [mark.name, mark.role, mark.sex, mark.party, mark.district] == wanted + [""] * (5 - len(wanted))
    assert mark.raw == raw


@pytest.mark.parametrize(
    ("sentence", "name", "role"),
    [
        ("El Presidente, senador Abel Paz, concede la palabra a la senadora Rita Olmos", "Rita Olmos", "member"),
        ("Con la venia de la Presidencia, interpela el honorable Senador Abel Paz", "Abel Paz", "member"),
        ("La diputada Rita Olmos responde al diputado Abel Paz", "Rita Olmos", "member"),
        ("Intervención de la Ministra de Aguas, doctora Rita Olmos", "Rita Olmos", "government"),
        ("Dirección de la Presidencia, Rita Olmos", "Rita Olmos", "chair"),
        ("La Secretaria informa", "", "secretary"),
    ],
)
def test_a_narrated_mark_credits_the_speaker_and_not_the_addressee(sentence, name, role):
    mark = MarkReader(pack_for("es")).read(sentence)
    assert (mark.name, mark.role) == (name, role)
