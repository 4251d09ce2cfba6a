"""A mark is taken apart into name, role, sex, party and district."""

import pytest

from diaries_nb.corpus.marks.parts import take_apart

# mark | name | role | sex | party | district
CASES = """
La señora PRESIDENTA | | chair | F
La señora PRESIDENTE (Écija) | Écija | chair | F
El señor VICEPRESIDENTE SEGUNDO (De la Fuente Ríos) | De la Fuente Ríos | chair | M
Sr. Presidente (de la Fuente) | de la Fuente | chair | M
El señor PRESIDENTE DE LA MESA DE EDAD (Paz) | Paz | chair | M
La presidenta de la Mesa d'Edat | | chair | F
PRESIDENTA EN EJERCICIO, DIP. ÁGATA ÉCIJA | ÁGATA ÉCIJA | chair | F
PRESIDENTE EN EJERCICIO DE LA CÁMARA DE DIPUTADOS | | chair | M
Vicepresidenta en ejercicio de la presidencia Ágata Écija | Ágata Écija | chair | F
Presidenta a. i. Ágata Écija | Ágata Écija | chair | F
El señor PAZ (Presidente accidental) | PAZ | chair | M
La señora ÉCIJA, doña Ágata (Vicepresidenta) | ÉCIJA, Ágata | chair | F
LA R. PRIMERA SECRETARIA, ÉCIJA NIEVA, EN FUNCIONES DE PRESIDENTA | ÉCIJA NIEVA | chair | F
El señor PAZ SOL, PRESIDENTE DEL PARLAMENTO DE LAS ISLAS | PAZ SOL | chair | M
EL PRESIDENTE (SEÑOR PAZ SOL) | PAZ SOL | chair | M
O presidente (deputado Tomás Paz) | Tomás Paz | chair | M
A SRA. PRESIDENTE - ÁGATA ÉCIJA - PXB | ÁGATA ÉCIJA | chair | F | PXB
A SRª PRESIDENTE (Ágata Écija. Bloco Unido/PXB - AL) | Ágata Écija | chair | F | PXB | AL
El Presidente de la Comisión Permanente, senador Tomás Paz | Tomás Paz | chair | M
La Presidenta Ma. Ágata Écija | Ma. Ágata Écija | chair | F
H.D. TOMÁS PAZ, PRESIDENTE DE LA ASAMBLEA NACIONAL | TOMÁS PAZ | chair | M
EL PRESIDENTE (E) | | chair | M
PRESIDENTE POR LA LEY TOMÁS PAZ | TOMÁS PAZ | chair | M
SRA. PRESIDENTE (Deputada Ágata Écija - PXB) | Ágata Écija | chair | F | PXB
O SR. PRESIDENTE (Paz Jr.. Bloco/PXB - MA) | Paz Jr | chair | M | PXB | MA
O SR. TOMÁS PAZ (Bloco Unido/Renovar - MA) | TOMÁS PAZ | member | M | Renovar | MA
La señora ÉCIJA, doña Ágata (Vicepresidenta) [vía telemática] | ÉCIJA, Ágata | chair | F
DIPUTADA ÉCIJA (MARÍA) | ÉCIJA, MARÍA | member | F
H. R. Tomás Paz | Tomás Paz | member
La Sra. PRESIDENTA DE LA COMUNIDAD (Écija Nieva.-Desde los escaños.) | Écija Nieva | government | F
Ministra de la Presidencia María Écija | María Écija | government | F
El señor PAZ, CONSEJERO DE AGUAS, PUERTOS, PESCA Y MINAS | PAZ | government | M
El señor PRESIDENTE DEL GOBIERNO EN FUNCIONES (Paz) | Paz | government | M
La señora PRESIDENTA DE LA REPÚBLICA, Ágata Écija | Ágata Écija | government | F
La señora VICEPRESIDENTA PRIMERA Y MINISTRA DE AGUAS, PUERTOS Y COSTAS (Écija) | Écija | government | F
El señor VICEPRESIDENTE DEL GOBIERNO (Paz) | Paz | government | M
O Sr. Presidente do Governo Regional (Tomás Paz) | Tomás Paz | government | M
El president de la Generalitat | | government | M
El conseller d’Empresa i Coneixement (Tomàs Paz i Sol) | Tomàs Paz i Sol | government | M
La consellera d'Aigües, Ports i Costes | | government | F
A Sr.ª Ministra das Águas, do Mar e das Costas | | government | F
O Sr. Primeiro-Ministro | | government | M
El señor PAZ (ministro del Interior) | PAZ | government | M
Sr. Jefe de Gabinete de Ministros | | government | M
La señora SECRETARIA DE ESTADO DE AGUAS (Écija) | Écija | government | F
O Sr. Secretário de Estado da Mesa Grande (Tomás Paz) | Tomás Paz | government | M
Secretária Regional da Saúde (Ágata Écija) | Ágata Écija | government | F
El Secretario de Aguas y Puertos, doctor Tomás Paz | Tomás Paz | government | M
SEÑOR SUBSECRETARIO DE AGUAS | | government | M
La señora PRESIDENTA DEL TRIBUNAL DE CUENTAS (Écija) | Écija | guest | F
El señor PRESIDENTE DE LA CÁMARA DE CUENTAS (Paz) | Paz | guest | M
La señora DEFENSORA DEL PUEBLO (Écija) | Écija | guest | F
La señora REPRESENTANTE DE LA ASAMBLEA DE LAS ISLAS (Écija) | Écija | guest | F
El señor PRESIDENTE DE LA COMISIÓN DE AGUAS (Paz) | Paz | member | M
LA C. SECRETARIA DIPUTADA RITA OLMOS | RITA OLMOS | secretary | F
O SR. 1º SECRETÁRIO (Tomás Paz) | Tomás Paz | secretary | M
Primera Secretaria Rita Olmos | Rita Olmos | secretary | F
SECRETARIO (Administrativo) | | secretary | M
El señor PAZ (Secretario General) | PAZ | clerk | M
El RELATOR | | clerk | M
O SR. RELATOR (Tomás Paz. PXB - SC) | Tomás Paz | member | M | PXB | SC
SEÑOR PAZ (don Pedro) | PAZ, Pedro | | M
SEÑOR PAZ (hijo) | PAZ (hijo) | | M
Sr. Paz (A. O.) | Paz, A. O. | | M
Sra. Olmos (Villa Alta) | Olmos | | F | | Villa Alta
La señora ÁLAMO QUIROGA, Úrsula (GPX) | ÁLAMO QUIROGA, Úrsula | member | F | GPX
La señora ALCALDE RÍOS | ALCALDE RÍOS | | F
El señor PAZ I SOL | PAZ I SOL | | M
La diputada Rita Olmos de Paz (Desde su curul) | Rita Olmos de Paz | member | F
EL C. DIPUTADO J. ABEL PAZ (De pie) | J. ABEL PAZ | member | M
El diputado Abel Paz (11:08 horas) | Abel Paz | member | M
LA H. OLMOS | OLMOS | member | F
H.L. RITA OLMOS | RITA OLMOS | member
A SRª RITA OLMOS (PXB-SC. Pela ordem.) | RITA OLMOS | member | F | PXB | SC
O Sr. Abel Paz (PXS-PP) | Abel Paz | member | M | PXS-PP
A Sr.ª Rita Olmos (Os Azuis) | Rita Olmos | member | F | Os Azuis
Ángel Paz i Sol | Ángel Paz i Sol
El señor PAZ (dirigiéndose a la señora OLMOS) | PAZ | | M
La señora OLMOS, en respuesta al señor PAZ | OLMOS | | F
La diputada Rita Olmos al diputado Abel Paz | Rita Olmos | member | F
La señora OLMOS (en nombre del señor Presidente) | OLMOS | | F
EL R. SECRETARIO DE LEÓN PAZ | DE LEÓN PAZ | secretary | M
El mismo C. Secretario | | secretary | M
Primer Prosecretario Abel Paz | Abel Paz | secretary | M
A Oradora | | | F
La señora PORTAVOZ DEL GRUPO MIXTO (Olmos) | Olmos | | F
Deputados Abel Paz e Rita Olmos (PXB) | | collective
Vozes do PXB | | collective | | PXB
Vozes do PXB e do PXS | | collective
Una señora diputada | | collective
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_parts(case):
    raw, *wanted = [cell.strip() for cell in case.split("|")]
    mark = take_apart(raw)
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
    mark = take_apart(sentence, narrated=True)
    assert (mark.name, mark.role) == (name, role)
