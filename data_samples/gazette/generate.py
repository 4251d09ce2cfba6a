"""Write the invented edition in this folder. It needs LibreOffice Writer and Draw.

python data_samples/gazette/generate.py
"""

import json
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from diaries_nb.core.files import write_file
from diaries_nb.gazette.sample.builder import (
    CENTRE,
    NUMBERED,
    cell,
    document,
    footnote,
    grid,
    image,
    paragraph,
    run,
    text_box,
)
from diaries_nb.gazette.word.pictures import png_of
from diaries_nb.readers.office import find_soffice, profile_option

HERE = Path(__file__).parent
DAY, AGENCY = "02-03-2026", "SECRETARIA DE FERIAS Y MERCADOS"
SEAL = "Al margen un sello inventado, que dice: República de Ejemplo.- Secretaría de Ferias y Mercados."
TITLES = {
    9000002: "Decreto por el que se expide la Ley de Ferias Ambulantes (ejemplo inventado).",
    9000003: "Acuerdo por el que se dan a conocer las cuotas de los puestos de feria (ejemplo inventado).",
    9000004: "Anexo 1 del Padrón de Puestos (ejemplo inventado).",
    9000005: "Plano de la Plaza de las Ferias (ejemplo inventado).",
    9000006: "Aviso REF:000001",
    9000007: "Aviso REF:000002",
    9000008: "Aviso REF:000003",
}


def saved_as(content: bytes, old: str, new: str) -> bytes:
    """A file as LibreOffice saves it in another format."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, f"file.{old}").write_bytes(content)
        profile = profile_option(Path(folder, "profile"))
        command = [find_soffice() or "soffice", profile, "--headless", "--convert-to", new, f"file.{old}"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return Path(folder, f"file.{new}").read_bytes()


def drawing(shapes: str, kind: str) -> bytes:
    frame = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="70" font-family="sans-serif" font-size="20">'
    return saved_as(f"{frame}{shapes}</svg>".encode(), "svg", kind)


def crest() -> bytes:
    picture = Image.new("RGB", (120, 120), "white")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((5, 5, 115, 115), fill="#33658a")
    pen.regular_polygon((60, 64, 42), 3, fill="#f6ae2d")
    return png_of(picture)


def timetable() -> bytes:
    picture = Image.new("L", (520, 150), "white")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(26)
    for row, texts in enumerate([("Feria", "Apertura"), ("Lunes", "8 horas"), ("Domingo", "10 horas")]):
        for column, text in enumerate(texts):
            pen.text((20 + 260 * column, 10 + 46 * row), text, font=font)
    return png_of(picture)


def decree() -> bytes:
    formula = drawing('<text x="10" y="45">Cuota = Superficie x Tarifa / 30</text>', "wmf")
    by_season = grid([["Temporada", "Cuota"], ["Alta", "$60.00"], ["Baja", "$40.00"]], width=1300)
    fees = [
        ["**Giro**", cell("**Cuota diaria**", '<w:gridSpan w:val="2"/>')],
        [cell("Alimentos", '<w:vMerge w:val="restart"/>'), "Puesto fijo", "$45.00"],
        [cell("", "<w:vMerge/>"), "Puesto móvil", "$30.00"],
        ["Juegos mecánicos", "Por aparato", cell(by_season)],
    ]
    return document(
        paragraph("PODER EJECUTIVO", "CABEZA"),
        paragraph(AGENCY, "CABEZA", '<w:ind w:left="749"/>'),
        paragraph(TITLES[9000002], "Titulo 1"),
        paragraph(SEAL, "Titulo 2"),
        paragraph("", look=CENTRE, then=image("crest.png", 2, 2)),
        paragraph("LEY DE FERIAS AMBULANTES", "ANOTACION"),
        paragraph("", "ANOTACION"),
        *(paragraph(f"**{line}**", look=CENTRE) for line in ("TÍTULO PRIMERO", "De las ferias")),
        *(paragraph(f"**{line}**", look=CENTRE) for line in ("Capítulo I", "Disposiciones generales")),
        paragraph("**Artículo 1o.-**Esta Ley regula las ferias que se instalan en plazas públicas.", then=footnote(1)),
        paragraph("**Artículo 2o.** Para los efectos de esta Ley se entiende por:"),
        paragraph("**I.**\tFeria, la reunión periódica de puestos en un mismo lugar;", "ROMANOS"),
        paragraph("**II.**\tPuesto, el espacio que ocupa una persona comerciante, que puede ser:", "ROMANOS"),
        paragraph("**a)**\tFijo, si permanece toda la temporada, o", "INCISO"),
        paragraph("**b)**\tMóvil, si se retira cada noche.", "INCISO"),
        paragraph(
            "\tNingún puesto ocupará más de 12 m", "ROMANOS", then=run("2", '<w:vertAlign w:val="superscript"/>')
        ),
        paragraph("**III.**\tPadrón, la lista de los puestos autorizados.", "ROMANOS"),
        *(paragraph(f"**{line}**", look=CENTRE) for line in ("Capítulo II", "De las cuotas")),
        paragraph("**Artículo 3o.** Por cada puesto se pagará la cuota que resulte de la siguiente tabla:"),
        grid(fees),
        paragraph("**Artículo 4o.** La cuota de un mes incompleto se calcula así:"),
        paragraph("", look=CENTRE, then=image("formula.wmf", 8, 1.4)),
        paragraph("**Artículo 5o.** No pagarán cuota:"),
        paragraph("Las bibliotecas ambulantes, y", look=NUMBERED),
        paragraph("Los puestos de primeros auxilios.", look=NUMBERED),
        paragraph("**Transitorios**", look=CENTRE),
        paragraph("**Primero.** Este Decreto entrará en vigor al día siguiente de su publicación."),
        paragraph("**Segundo.** Los puestos ya instalados tendrán noventa días para inscribirse en el Padrón."),
        pictures={"crest.png": crest(), "formula.wmf": formula},
        footnotes=["Los atrios y los kioscos se consideran parte de la plaza."],
    )


def agreement() -> bytes:
    boxes = "".join(
        f'<rect x="{x}" y="10" width="150" height="50" fill="none" stroke="black"/>'
        f'<text x="{x + 30}" y="42">{text}</text>'
        for x, text in ((10, "Solicitud"), (240, "Permiso"))
    )
    steps = drawing(boxes + '<path d="M160 35H240l-10 -6m10 6l-10 6" fill="none" stroke="black"/>', "emf")
    goods = ["Fruta", "Flores", "Pan dulce", "Juguetes", "Libros usados", "Barro", "Sombreros", "Nieves", "Cestería"]
    squares = ["del Reloj", "de los Fresnos", "del Molino", "de la Estación", "del Puente", "de las Fuentes"]
    places = [(good, square, shift) for good in goods for square in squares for shift in ("Matutino", "Vespertino")]
    rows = [
        [good, f"Plaza {square}", shift, f"${20 + n * 7 % 45}.00"] for n, (good, square, shift) in enumerate(places)
    ]
    return document(
        paragraph(TITLES[9000003], "Titulo 1"),
        paragraph(SEAL, "Titulo 2"),
        paragraph("", look=CENTRE, then=image("crest.png", 2, 2)),
        paragraph("Considerando", "Anotación"),
        paragraph("Que las cuotas deben conocerse antes de cada temporada, se expide el siguiente Acuerdo."),
        paragraph("", then=text_box(paragraph("**Importante:** ninguna cuota se paga en efectivo."))),
        paragraph("**PRIMERO.** El permiso se tramita como muestra el siguiente diagrama:"),
        paragraph("", look=CENTRE, then=image("steps.emf", 10, 1.75)),
        paragraph("**SEGUNDO.** Las ferias abrirán conforme al siguiente horario:"),
        paragraph("", look=CENTRE, then=image("timetable.png", 7, 2)),
        paragraph("**TERCERO.** Las cuotas diarias son las siguientes:", then=footnote(1)),
        grid([["**Giro**", "**Lugar**", "**Turno**", "**Cuota**"], *rows], width=2100),
        pictures={"crest.png": crest(), "steps.emf": steps, "timetable.png": timetable()},
        footnotes=["Las cuotas incluyen la limpieza del lugar."],
    )


def listing() -> dict[str, object]:
    rows: list[dict[str, object]] = []
    for number in (9000001, *TITLES):
        notice = number >= 9000006
        row = {"codNota": number, "fecha": DAY, "existeDoc": "N" if number in (9000001, 9000005) else "S"}
        row |= {"titulo": TITLES[number]} if number in TITLES else {}
        row |= {"tipoNota": "AVISO" if notice else "null", "codOrgaUno": "AV" if notice else "PE"}
        row |= {"nombreCodOrgaUno": "AVISOS JUDICIALES Y GENERALES" if notice else "PODER EJECUTIVO"}
        rows.append(row | ({} if notice else {"codOrgaDos": AGENCY}) | {"orden": float(number % 100)})
    editions = {"NotasMatutinas": rows[1::2] + rows[::2], "NotasVespertinas": [], "NotasExtraordinarias": []}
    return {"messageCode": 200, "response": "OK", **editions}


def main() -> None:
    stub = document(paragraph(TITLES[9000004], "Titulo 1"), paragraph("Consulte este anexo en su versión PDF."))
    notice = document(
        paragraph("**EDICTO (ejemplo inventado)**", look=CENTRE),
        paragraph(
            "Se cita a quien haya olvidado un carrusel en la Plaza del Molino para que lo recoja en treinta días."
        ),
    )
    for number, (docx, kind) in {9000002: (decree(), "doc"), 9000004: (stub, "doc"), 9000006: (notice, "rtf")}.items():
        write_file(HERE / "docx" / f"{number}.docx", docx)
        write_file(HERE / "word" / f"{number}.doc", saved_as(docx, "docx", kind))
    write_file(HERE / "word" / "9000003.doc", agreement())
    write_file(HERE / "word" / "9000007.doc", notice[: len(notice) // 2])
    write_file(HERE / f"{DAY}.json", json.dumps(listing(), indent=1, ensure_ascii=False) + "\n")
    write_file(HERE / "robots.txt", "User-agent: *\n\nDisallow: /notas/9000008\nDisallow: /notas/docFuente/9000008\n")


if __name__ == "__main__":
    main()
