"""Invented chambers, drawn by seed: a language, a style of speaker mark, a layout and a file format."""

import html
import io
import random
import re
import textwrap
import zipfile
from dataclasses import dataclass

from diaries_nb.course.cast import Cast
from diaries_nb.course.sample import KeyTurn
from diaries_nb.course.typeset import Block, Design, title, typeset

# Language, a member's mark, the chair's mark, and what ends a mark ("\n": it has a line of its own).
# [a|b] is the form for a man and for a woman.
STYLES = [
    ("es", "[Sr.|Sra.] {Surnames}", "[Sr. Presidente|Sra. Presidenta] ({Surnames})", ". — "),
    (
        "es",
        "[El señor|La señora] {SURNAMES} ([don|doña] {Given})",
        "[El señor|La señora] {SURNAMES} ([Presidente|Presidenta])",
        ".- ",
    ),
    ("es", "[El señor|La señora] {SURNAMES}", "[El señor PRESIDENTE|La señora PRESIDENTA]", ": "),
    ("es", "[EL DIPUTADO|LA DIPUTADA] {NAME}", "[EL PRESIDENTE|LA PRESIDENTA] {NAME}", ":\n"),
    ("es", "[Diputado|Diputada] {Name}", "[Presidente|Presidenta] {Name}", ":\n"),
    ("es", "[EL|LA] H. {SURNAMES}", "[EL SEÑOR PRESIDENTE|LA SEÑORA PRESIDENTA]", ".- "),
    ("es", "[EL|LA] ASAMBLEÍSTA {SURNAMES} {GIVEN}", "[EL SEÑOR PRESIDENTE|LA SEÑORA PRESIDENTA]", ". "),
    ("es", "[EL|LA] R. {SURNAMES}", "[EL R. PRESIDENTE|LA R. PRESIDENTA], {SURNAMES}", ": "),
    ("es", "[El|La] C. {Name}", "[El Presidente diputado|La Presidenta diputada] {Name}", ": - "),
    ("es", "H.D. {NAME}", "—{NAME}, [PRESIDENTE|PRESIDENTA]", "\n"),
    (
        "es",
        "[El señor|La señora] {SURNAMES}, {Given} ({party})",
        "[El señor PRESIDENTE|La señora PRESIDENTA] ({Name})",
        ".— ",
    ),
    ("es", "[SEÑOR DIPUTADO|SEÑORA DIPUTADA] {NAME}", "[SEÑOR PRESIDENTE|SEÑORA PRESIDENTA]", ": "),
    ("es", "REP. {NAME}", "REP. [PRESIDENTE|PRESIDENTA] {NAME}", ": "),
    ("es", "[SEÑOR|SEÑORA] {SURNAMES}", "[SEÑOR PRESIDENTE|SEÑORA PRESIDENTA]", ".- "),
    ("es", "{Name}", "[Presidente|Presidenta], {Name}", ":\n"),
    (
        "es",
        "[El señor|La señora] {SURNAMES} ({party}) (desde su escaño)",
        "[El señor PRESIDENTE|La señora PRESIDENTA]",
        ": ",
    ),
    ("es", "[EL SR.|LA SRA.] {SURNAMES}", "[EL SR. PRESIDENTE|LA SRA. PRESIDENTA] ({Surnames})", ": "),
    ("es", "[CONCEJAL|CONCEJALA] {NAME}", "[PRESIDENTE|PRESIDENTA]", " – "),
    ("es", "[TRIBUNO|TRIBUNA] {NAME}", "[PRESIDENTE|PRESIDENTA]", " >> "),
    ("pt", "[O SR.|A SRª] {NAME} ({party}-SC. Pela ordem.)", "[O SR.|A SRª] PRESIDENTE ({Name})", " – "),
    ("pt", "[O Sr.|A Sr.ª] {Name} ({party})", "[O Sr.|A Sr.ª] Presidente", ": — "),
    ("pt", "[Deputado|Deputada] {Name} ({party})", "Presidente", ": "),
    ("pt", "[O SR.|A SRA.] {NAME} - {party}", "[O SR.|A SRA.] PRESIDENTE - {NAME} - {party}", " - "),
    ("pt", "[O deputado|A deputada] {Name}", "[O|A] presidente ([deputado|deputada] {Name})", " – "),
    ("gl", "[O señor|A señora] {SURNAMES}", "[O señor PRESIDENTE|A señora PRESIDENTA]", ": "),
    ("ca", "[El Sr.|La Sra.] {SURNAMES}", "[EL SR. PRESIDENT|LA SRA. PRESIDENTA]", ":\n"),
    ("ca", "{Name}", "[El president|La presidenta]", "\n"),
]
LAYOUTS = ["one column", "two columns", "html", "docx", "txt"]
WORDS = {
    "es": {
        "cover": ["DIARIO DE SESIONES", "Sesión ordinaria número 12", "celebrada el jueves {day} de mayo de 2019"],
        "chair": "Presidencia [del señor|de la señora] {Name}",
        "opens": "Se abre la sesión. Queda aprobada el acta de la sesión del 2 de abril de 2019.",
        "calls": "Tiene la palabra [el señor|la señora] {Surnames}.",
        "thanks": "Gracias, [señor presidente|señora presidenta].",
        "relief": "(Ocupa la Presidencia [el señor vicepresidente|la señora vicepresidenta] {Name}).",
        "closes": "Se levanta la sesión. La próxima será el 4 de junio de 2019.",
        "decoys": [
            "ARTÍCULO PRIMERO: Se crea el fondo.",
            "Señor Presidente: le pido un minuto más.",
            "Primer punto: el agua.",
        ],
        "applause": "(Aplausos).",
        "speech": "los pueblos del norte|las escuelas y los hospitales|el presupuesto de este año|una ley más justa|"
        "la comisión que estudió el proyecto;no pueden esperar a|tienen mucho que ver con|nos obligan a revisar|"
        "merecen algo mejor que",
    },
    "pt": {
        "cover": ["DIÁRIO DA ASSEMBLEIA", "12.ª Sessão Ordinária", "Reunião plenária de {day} de maio de 2019"],
        "chair": "Presidente: [Exmo. Sr.|Exma. Sr.ª] {Name}",
        "opens": "Está aberta a sessão. Está aprovada a ata da sessão de 2 de abril de 2019.",
        "calls": "Tem a palavra [o Sr. Deputado|a Sr.ª Deputada] {Name}.",
        "thanks": "Muito obrigado, [Sr.|Sr.ª] Presidente.",
        "relief": "(Assume a Presidência [o Sr.|a Sr.ª] {Name}.)",
        "closes": "Está encerrada a sessão. A próxima será em 4 de junho de 2019.",
        "decoys": [
            "ARTIGO PRIMEIRO: É criado o fundo.",
            "Sr. Presidente: peço mais um minuto.",
            "Primeiro ponto: a água.",
        ],
        "applause": "(Palmas.)",
        "speech": "os povos do norte|as escolas e os hospitais|o orçamento deste ano|uma lei mais justa|"
        "a comissão que estudou o projeto;não podem esperar por|têm muito a ver com|já nos obrigam a rever|"
        "são muito mais do que",
    },
    "gl": {
        "cover": ["DIARIO DE SESIÓNS", "Sesión plenaria número 12", "celebrada o {day} de maio de 2019"],
        "chair": "Presidencia [do señor|da señora] {Name}",
        "opens": "Ábrese a sesión. Queda aprobada a acta da sesión do 2 de abril de 2019.",
        "calls": "Ten a palabra [o señor|a señora] {Surnames}.",
        "thanks": "Moitas grazas, [señor presidente|señora presidenta].",
        "relief": "([O señor vicepresidente|A señora vicepresidenta], {Name}, ocupa a Presidencia.)",
        "closes": "Remata a sesión. A próxima será o 4 de xuño de 2019.",
        "decoys": ["ARTIGO PRIMEIRO: Créase o fondo.", "Señor presidente: un minuto máis.", "Primeiro punto: a auga."],
        "applause": "(Aplausos.)",
        "speech": "os pobos do norte|as escolas e os hospitais|o orzamento deste ano|unha lei máis xusta|"
        "a comisión que estudou o proxecto;non poden agardar por|teñen moito que ver con|xa nos obrigan a revisar|"
        "son tamén máis ca",
    },
    "ca": {
        "cover": ["DIARI DE SESSIONS", "Sessió ordinària número 12", "celebrada el dia {day} de maig de 2019"],
        "chair": "Presidència [del senyor|de la senyora] {Name}",
        "opens": "Comença la sessió. Queda aprovada l'acta de la sessió del 2 d'abril de 2019.",
        "calls": "Té la paraula [el senyor|la senyora] {Name}.",
        "thanks": "Gràcies, [senyor president|senyora presidenta].",
        "relief": "(Ocupa la presidència [el vicepresident, senyor|la vicepresidenta, senyora] {Name}.)",
        "closes": "S'aixeca la sessió. La propera serà el 4 de juny de 2019.",
        "decoys": ["ARTICLE PRIMER: Es crea el fons.", "Senyor president: un minut més.", "Primer punt: l'aigua."],
        "applause": "(Aplaudiments.)",
        "speech": "els pobles del nord|les escoles i els hospitals|el pressupost d'aquest any|una llei més justa|"
        "la comissió que ha estudiat el projecte;no poden esperar per|tenen molt a veure amb|ens obliguen a revisar|"
        "són també més que",
    },
}


@dataclass
class Chamber:
    """One record of an invented chamber, with its key and perhaps a roster."""

    description: str
    file_name: str
    content: bytes
    key: list
    roster: str | None


def fill(template, who):
    given, surnames = who.name.split(" ", 1)
    names = {"Name": who.name, "Given": given, "Surnames": surnames}
    agreed = re.sub(r"\[(.*?)\|(.*?)\]", lambda forms: who.says(forms[1], forms[2]), template)
    initials = "".join(word[0] for word in who.party.split()).upper()
    return agreed.format(**names, **{key.upper(): value.upper() for key, value in names.items()}, party=initials)


def sentences(words, chance, count):
    things, verbs = (part.split("|") for part in words["speech"].split(";"))
    made = (f"{chance.choice(things)} {chance.choice(verbs)} {chance.choice(things)}." for _ in range(count))
    return " ".join(sentence.capitalize() for sentence in made)


def sitting(cast, style, bold):
    """The paragraphs and key of a sitting with a hand-over, applause, and paragraphs that imitate marks."""
    language, member_mark, chair_mark, end = style
    words, chance, chair, day = WORDS[language], cast.random, cast.president, cast.random.choice([9, 16, 23])
    blocks = [title(line.format(day=day)) for line in words["cover"]] + [title(fill(words["chair"], chair))]
    key = []

    def turn(template, who, role, *paragraphs):
        mark = fill(template, who)
        first, *rest = f"{mark}{end}{paragraphs[0]}".split("\n")
        blocks.extend([Block(first, bold * len(mark)), *map(Block, [*rest, *paragraphs[1:]])])
        key.append(KeyTurn(f"2019-05-{day:02}", "12", mark, who.name, who.sex, role, paragraphs[0], ""))

    turn(chair_mark, chair, "chair", words["opens"])
    for position in range(18):
        if position == 11:
            chair = cast.vice_president
            blocks.append(Block(fill(words["relief"], chair), italic=True))
        who = cast.speaker()
        turn(chair_mark, chair, "chair", fill(words["calls"], who))
        more = [sentences(words, chance, chance.randint(2, 6)) for _ in range(chance.randint(0, 2))]
        decoy = [f"{words['decoys'][position // 6]} {sentences(words, chance, 2)}"] * (position % 6 == 2)
        opening = f"{fill(words['thanks'], chair)} {sentences(words, chance, 3)}"
        turn(member_mark, who, "member", opening, *decoy, *more, *[words["applause"]] * (position % 4 == 0))
    turn(chair_mark, chair, "chair", words["closes"])
    return blocks, key


def as_html(blocks):
    def paragraph(block):
        head, tail = html.escape(block.text[: block.bold]), html.escape(block.text[block.bold :])
        return f"<p{' align=center' * block.centred}>{f'<b>{head}</b>' if head else ''}{tail}"

    menu = '<nav><a href="/">Inicio</a> <a href="/agenda">Agenda: 30/12/2025</a></nav>'
    page = f'<html><head><meta charset="windows-1252"></head><body>{menu}{"".join(map(paragraph, blocks))}'
    return page.encode("cp1252")


def as_docx(blocks):
    def run(text, style):
        return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{html.escape(text)}</w:t></w:r>' if text else ""

    body = "".join(f"<w:p>{run(b.text[: b.bold], '<w:b/>')}{run(b.text[b.bold :], '')}</w:p>" for b in blocks)
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as package:
        package.writestr("[Content_Types].xml", "<Types/>")
        package.writestr("word/document.xml", f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>')
    return stream.getvalue()


def chamber(seed):
    """Consecutive seeds go through every style, and give each style every layout in turn."""
    chance = random.Random(seed)
    cast, style, layout = Cast(chance), STYLES[seed % len(STYLES)], LAYOUTS[seed % len(LAYOUTS)]
    bold = style[3] == "\n" or chance.random() < 0.6
    blocks, key = sitting(cast, style, bold)
    indented = chance.random() < 0.5
    design = Design(
        f"{WORDS[style[0]]['cover'][0]} · Núm. 12",
        columns=1 + (layout == "two columns"),
        folio=chance.choice(["after", "beside", "foot"]),
        indent=14 * indented,
        gap=0 if indented else 6,
        size=chance.choice([9.5, 10, 11]),
        justified=chance.random() < 0.7,
    )
    if layout == "txt":
        content = "\n\n".join(textwrap.fill(block.text, 78 if indented else 9999) for block in blocks).encode()
    else:
        content = {"html": as_html, "docx": as_docx}.get(layout, lambda blocks: typeset(blocks, design))(blocks)
    rows = "".join(f"XX{number},{who.name},{who.sex}\n" for number, who in enumerate(cast.members, 1))
    roster = f"id_dep,speaker_name,sex\n{rows}" if chance.random() < 0.5 else None
    description = f"{style}, {layout}, {'bold' if bold else 'no bold'}, {'roster' if roster else 'no roster'}"
    return Chamber(description, f"record.{'pdf' if 'column' in layout else layout}", content, key, roster)
