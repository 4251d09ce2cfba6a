"""Invented debates that vary the wording and layout of items and votes, each with its answer key.

In a wording, `|` parts paragraphs, `C:` is the chair and `S:` the secretary. `[a/b]` is for a vote carried and lost.
`{y}`, `{n}`, `{a}` and `{t}` are the counts and their total, in words if in capitals; `{y0}` and `{y1}` are sub-totals.
"""
# ruff: noqa: E501

import random
import re
from typing import NamedTuple

from unicode_rbnf import RbnfEngine

from diaries_nb.corpus.model.paragraphs import Paragraph

OFFICERS = {
    "es": ("PRESIDENTA", "SECRETARIO"),
    "pt": ("PRESIDENTE", "SECRETÁRIO"),
    "en": ("SPEAKER", "SPEAKER"),
    "fr": ("PRÉSIDENT", "SECRÉTAIRE"),
    "de": ("PRÄSIDENT", "PRÄSIDENT"),
    "it": ("PRESIDENTE", "SEGRETARIO"),
    "nl": ("VOORZITTER", "VOORZITTER"),
}
COUNTED = {
    "es": [
        "C: ¿Votos a favor? (Pausa). {Y}. ¿En contra? (Pausa). {N}.|Queda [aprobado/rechazado].",
        "C: Pasamos a votar. ¿Votos a favor? {Y}. ¿Votos en contra? {N}. ¿Abstenciones? {A}. Queda [aprobada/rechazada].",
        "C: Discutida. Hay {T} diputados presentes. Las señoras y señores diputados que estén de acuerdo con la moción, sírvanse manifestarlo poniéndose de pie. {Y} diputados de pie, {N} sentados. [Aprobada/Desechada].",
        "C: Votos a favor: {y}. Gracias. Votos en contra: {n}. Gracias. Abstenciones: {a}.|Queda [aprobada/rechazada] la moción.",
        "C: Se va a votar.|– Se practica la votación nominal.|– Finalizada la votación, sobre {t} señores diputados presentes, {y} han votado por la afirmativa y {n} por la negativa, registrándose además {a} abstenciones.|S: Se han registrado {y} votos afirmativos y {n} negativos.|C: Queda [sancionado/rechazado] el proyecto.",
        "C: Se va a votar en general.|– Se practica la votación por medios electrónicos.|S: Afirmativos: {y}; negativos: {n}; abstenciones: {a}.|– El resultado de la votación surge del Acta N° 3.|C: [Aprobado/Rechazado].",
        "C: En votación.|-Efectuada la votación en forma económica, por el sistema electrónico, dio el siguiente resultado: por la afirmativa, {y} votos; por la negativa, {n} votos. Hubo {a} abstenciones.|C: [Aprobado/Rechazado].",
        "C: En votación la idea de legislar.|S: ¿Alguna señora senadora no ha emitido su voto?|C: Terminada la votación.|--Se [aprueba/rechaza] en general el proyecto ({y} votos a favor, {n} en contra y {a} abstenciones).",
        "C: Se abre el registro.|C: Se cierra el registro, anuncie el resultado.|S: Por el Sí: {y}|Por el No: {n}|Total: {yn} votos|En consecuencia, ha sido [aprobada/negada] la proposición.",
        "C: Abra el registro, señor secretario.|S: Se cierra el registro y la votación es la siguiente:|Por el Sí {y0} votos electrónicos y {y1} manuales, para un total por el Sí de {y} votos.|Por el No {n} votos electrónicos.|Ha sido [aprobado/negado] el informe, señor presidente.",
        "C: Discutida.|Solicito a los ujieres cerrar las puertas. Hay {T} diputados presentes. Procedemos a votar.|{Y} diputados a favor, {N} en contra; [aprobada/rechazada] la moción.",
        "C: Señor secretario, tome votación.|S: {T} asambleístas presentes en la sala. Por favor, consignen su voto. Señor operador, presente resultados. {Y} afirmativos, {N} negativos, cero blancos, {A} abstenciones. [Ha/No ha] sido aprobada la moción.",
        "C: Ábrase el sistema electrónico de votación.|(Se recoge la votación)|S: Señora Presidenta, conforme al registro en el sistema electrónico, se emitieron {y} votos a favor, {n} en contra y {a} abstenciones.|C: En consecuencia, [queda aprobado/se desecha] el dictamen.",
        "C: Votamos la moción.|Comienza la votación.|Efectuada la votación, dio el siguiente resultado: votos emitidos, {t}; a favor, {y0} más {y1} votos telemáticos, {y}; en contra, {n}; abstenciones, {a}.|C: Queda [aprobada/rechazada].",
        "C: Comienza la votación. Votos emitidos: {T}. Votos a favor: {Y}. Votos en contra: {N}. Abstenciones: {A}. En consecuencia, queda [aprobada/rechazada] la moción debatida.",
        "C: Se inicia la votación.|El resultado de la votación es el siguiente: [ha/no ha] sido aprobada, al haber obtenido {y} votos a favor, {n} votos en contra, {a} abstenciones.",
        "C: Vamos a votar. (Pausa). El resultado de la votación es: {t} diputados presentes; {y} votos sí, {n} votos no y {a} abstenciones. Por tanto, queda [aprobada/rechazada] la propuesta.",
        "C: Comienza la votación. (Pausa). Resultado: {y} síes, {n} noes, {a} abstenciones. [Se aprueba/Decae] la enmienda 12.",
        "C: ¿Votos a favor? ¿Votos en contra? ¿Abstenciones?|Queda [aprobada/rechazada] por {Y} votos a favor, {N} en contra y {A} abstenciones.",
        "C: A votación. Queda [aprobado por {y} votos contra {n}/rechazado por {n} votos contra {y}].",
        "C: Se va a votar el artículo 3.|(Se vota).|–{y} en {t}. [Afirmativa/Negativa].",
        "C: A votación el artículo 2.|S: Votos a favor, {y}; votos en contra, {n}. [Habiendo mayoría, queda aprobado/No habiendo mayoría, no se aprueba] el artículo 2.",
        "C: Comienza la votación.|Resultado: {y0} votos a favor más {y1} votos telemáticos, {n} en contra y {a} abstenciones. Queda [aprobada/rechazada].",
        "C: Votamos.|Votos presenciales: {y0} a favor y {n} en contra. Votos telemáticos: {y1} a favor y 0 en contra. Total: {y} a favor. La moción [queda/no queda], por tanto, aprobada.",
        "C: Votamos. {y0} votos a favor y {n} en contra. [Aprobada/Rechazada]. Perdón, con el voto de la señora Olmo son {y} a favor y {n} en contra.",
        "S: Se cierra el registro. Por el Sí {y0} votos electrónicos y {y1} manuales para un total de {y} votos. Por el No {n} votos. Ha sido [aprobado/negado] el impedimento.",
        "C: Enmienda número 7.|{Y} a favor, {N} en contra. [Se aprueba/Decae].",
        "C: Se inicia el proceso de votación.|{Y} diputadas y diputados han votado a favor, {N} lo han hecho en contra. En consecuencia, se [aprueba/rechaza] la moción.",
        "C: En votación.|A favor En contra Abstenciones|{y} {n} {a}|QUEDA [APROBADO/RECHAZADO] EL PROYECTO.",
        "C: Al voto.|—Efectuada la votación, se [aprueba/rechaza], por {y} votos a favor, {n} en contra y {A} abstenciones, el texto.|C: [Ha/No ha] sido aprobado.|Se deja constancia del voto a favor del congresista Olmo.",
        "C: Sírvanse emitir su voto.|(Votación)|S: Le informo que se registraron {Y} votos a favor, {N} votos en contra y {A} abstenciones.|C: Se [aprueba/desecha] por mayoría de votos, con {Y} votos a favor.",
    ],
    "pt": [
        "C: Vamos passar à votação.|Quem vota a favor? {y} votos. Quem vota contra? {n} votos. Quem se abstém? {a} abstenções.|A lei está [aprovada/rejeitada].",
        "C: Vamos votar.|S: O projeto foi [aprovado/rejeitado] com {y0} votos a favor do PX, {y1} do BZ, {n} votos contra do PW e {a} abstenções do PAZ.",
        "C: Vamos votar.|Submetido à votação, foi [aprovado/rejeitado] com {y} votos a favor, sendo {y0} do PX e {y1} do BZ, e {n} votos contra.",
        "C: Está encerrada a votação. Vou proclamar o resultado.|(Procede-se à apuração.)|C: Votaram SIM {y} Senadores; NÃO, {n}.|Houve {a} abstenções.|Total: {t} votos.|Está [aprovada/rejeitada] a matéria.",
        "C: Em votação.|C: Resultado da votação:|Sim: {y};|Não: {n};|Abstenção: {a};|Total: {t}.|[APROVADO/REJEITADO] O REQUERIMENTO.",
        "C: Vamos votar.|Submetido à votação, foi [aprovado/rejeitado], com {y} votos a favor, {n} votos contra e {a} abstenções.",
    ],
    "en": [
        "C: The Ayes to the right, {y}. The Noes to the left, {n}. So the [Ayes/Noes] have it. Unlock.",
        "C: The question is on the motion.|The vote was taken by electronic device, and there were--yeas {y}, nays {n}, not voting 12, as follows:|So the motion was [agreed to/rejected].|The result of the vote was announced as above recorded.",
        "C: The question is on agreeing to the amendment.|The result was announced--yeas {y}, nays {n}, as follows:|The amendment (No. 12) was [agreed to/rejected].",
        "C: Clear the Lobby.|Question put, That the Bill be now read a Second time.|The House divided: Ayes {y}, Noes {n}.|Question accordingly [agreed to/negatived].",
        "C: There will be a division. The result of the division is: For {y}, Against {n}, Abstentions {a}.|Motion [agreed to/disagreed to].",
    ],
    "fr": [
        "C: Je mets aux voix l’amendement no 12.|(Il est procédé au scrutin.)|C: Voici le résultat du scrutin :|Nombre de votants {t}|Nombre de suffrages exprimés {yn}|Majorité absolue 40|Pour l’adoption {y}|Contre {n}|(L’amendement no 12 [est/n’est pas] adopté.)",
        "C: Nous passons au vote. La motion est [adoptée par {y} voix contre {n}/rejetée par {n} voix contre {y}] et {a} abstentions.",
    ],
    "de": [
        "C: Ich eröffne die Abstimmung.|C: Abgegebene Stimmen {t}. Mit Ja haben gestimmt {y}, mit Nein haben gestimmt {n}, Enthaltungen {a}. Der Antrag ist damit [angenommen/abgelehnt].",
        "C: Wir kommen zur Abstimmung. Der Antrag ist mit [{y} zu {n}/{n} zu {y}] Stimmen bei {a} Enthaltungen [angenommen/abgelehnt].",
    ],
    "it": [
        "C: Indìco la votazione nominale.|(Segue la votazione).|Comunico il risultato della votazione:|Presenti {t}|Votanti {yn}|Astenuti {a}|Maggioranza 40|Hanno votato sì {y}|Hanno votato no {n}.|(La Camera [approva/respinge]).",
    ],
    "nl": [
        "C: Begin van de stemming. Uitslag van de stemming.|Ja {y}|Nee {n}|Onthoudingen {a}|Totaal {t}|Bijgevolg is het amendement [aangenomen/verworpen].",
    ],
}
VOICE = {
    "es": [
        "C: ¿Le parece a la Sala aprobarlo por unanimidad?|-Se aprueba por unanimidad.",
        "C: Si no se hace uso de la palabra, se va a votar.|-Afirmativa.",
        "C: Se va a votar.|– Resulta [afirmativa/negativa].|C: [Se procederá en consecuencia/Queda rechazada la moción].",
        "C: Se va a votar el plan.|– Se practica la votación.|C: [Aprobado/Rechazado].",
        "C: Se va a votar.|– La votación resulta [afirmativa/negativa].",
        "C: Cierro la discusión, ¿aprueba la plenaria el informe?|S: [Aprobado/Negado], señor presidente.",
        "C: Los diputados que estén de acuerdo lo manifestarán poniéndose de pie. Cuarenta diputados presentes. [Aprobada/Desechada].",
        "S: Consulto a la Asamblea, en votación económica, si se admite a discusión. Quienes estén por la afirmativa, favor de levantar la mano.|(La Asamblea [asiente/no asiente])|Quienes estén por la negativa, favor de levantar la mano.|(La Asamblea [no asiente/asiente])|[Sí se/No se] admite a discusión, señora Presidenta.",
        "S: Los señores diputados que estén de acuerdo, sírvanse manifestarlo en la forma acostumbrada. [Habiendo mayoría, queda aprobada/No hay mayoría].",
        "C: A votación. Los que estén de acuerdo se servirán levantar la mano.|[Mayoría/Minoría].|[APROBADO/RECHAZADO].",
        "C: Quienes estén a favor, sírvanse levantar la mano.|S: La propuesta ha sido [aprobada/desechada] por mayoría de votos.|C: Se [aprueba/desecha] la propuesta.",
        "C: ¿Puede entenderse aprobada por asentimiento? (Asentimiento). Queda aprobada.",
        "S: Quienes estén porque se omita, favor de levantar la mano.|[Sí se/No se] omite la lectura, señor Presidente.",
        "C: Si le parece a la Sala, se aprobará el proyecto.|Acordado.",
        "C: ¿Habría acuerdo para votarlo sin discusión?|[Así se acuerda/Rechazado].",
    ],
    "pt": [
        "C: Em votação o requerimento.|Os Deputados que o aprovam permaneçam como se acham. (Pausa.)|[APROVADO/REJEITADO].",
        "C: Vamos votar o projeto.|Submetido à votação, foi [aprovado/rejeitado], com votos a favor do PX e do BZ, votos contra do PW e a abstenção do PAZ.",
        "C: Os Deputados que concordam mantenham-se como se encontram.|S: O voto apresentado foi aprovado por unanimidade.",
        "C: Segue-se a proposta do PX.|Submetida à votação, foi aprovada por unanimidade.",
    ],
    "en": [
        "C: The question is on agreeing to the motion.|The motion was [agreed to/rejected].",
        "C: Is there further debate?|The amendment (No. 12) was [agreed to/rejected].",
        "C: Does the Minister move?|Question put and [agreed to/negatived].",
        "C: Is it the pleasure of the House to adopt the motion?|(Motion [agreed to/negatived])",
    ],
    "fr": ["C: Quel est l’avis du Gouvernement ?|(L’amendement no 4 [est/n’est pas] adopté.)"],
    "de": [
        "C: Ich bitte jene Damen und Herren, die dafür sind, um ein Zeichen der Zustimmung. – Das ist [die Mehrheit, angenommen/die Minderheit, abgelehnt].",
        "C: Wer stimmt dafür? – Wer stimmt dagegen? – Enthaltungen? – Damit ist der Antrag [angenommen/abgelehnt].",
    ],
    "it": ["C: Pongo in votazione la proposta.|([È approvata/È respinta])."],
    "nl": ["C: In stemming komt de motie. Ik constateer dat zij is [aangenomen/verworpen]."],
}
TALK = {
    "es": [
        "C: Si el dictamen es aprobado, pasará al Senado.",
        "C: El proyecto fue aprobado en comisión por 9 votos a favor y 2 en contra.",
        "C: Se requieren 50 votos a favor para aprobarlo.",
        "S: Hay una asistencia de 80 diputados. Hay quórum.",
        "C: ¿Me permiten un minuto? (Asentimiento).",
        "C: No, señor diputado, tiene 2 minutos.",
        "C: ¿Queda aprobado?",
        "C: Léase.|(Se lee:)|“Artículo 1. Se aprueba el convenio”.",
        "S: Leo el acta. El dictamen del agua obtuvo 30 votos a favor y 2 en contra, y se mandó publicar."
        + " Sigue el texto." * 90,
        "C: La votación será a las 12 horas.",
        "C: Tiene la palabra el señor Olmo, hasta por 5 minutos, en contra.",
        "C: Si se admite, pasará a comisiones, señor diputado.",
        "C: ¿Acepta la enmienda?|OLMO: Sí.|C: Aceptada la enmienda, se votará en esos términos.",
        "S: La Comisión de Hacienda aprobó el proyecto por 4 votos a favor y una abstención.",
        "C: El resultado ha sido: votos emitidos, 90; votos a favor de don Luis Olmo, 50; votos a favor de doña Ana Haya, 40. Queda elegido don Luis Olmo.",
        "C: Se han inscrito dos oradores a favor y tres en contra.",
        "OLMO: Esto se aprobó con 30 votos a favor y 20 en contra. Queda aprobado, dijeron.",
    ],
    "pt": [
        "C: Só tinha nós três, não tinha mais ninguém.",
        "C: A Presidência informa que são necessários 308 votos sim.",
        "C: Se for aprovado, vai à Câmara.",
        "OLMO: Foi aprovado com 30 votos a favor e 20 contra.",
    ],
    "en": ["C: If the amendment is agreed to, the next one falls.", "C: I call the Member for 2 minutes."],
    "fr": [
        "C: La parole est à M. Olmo, pour un rappel au règlement.",
        "C: Si cet amendement est adopté, les suivants tombent.",
        "C: La parole est à M. Olmo, pour deux minutes.",
    ],
    "de": ["C: Wenn der Antrag angenommen wird, entfällt der nächste."],
    "it": ["C: Se sarà approvato, il successivo è precluso."],
    "nl": ["C: Als het amendement wordt aangenomen, vervalt het volgende."],
}
LISTS = [
    "-Votaron por la afirmativa los siguientes señores diputados:|{yes:; }.|-Votaron por la negativa los siguientes señores diputados:|{no:; }.",
    "Votaron por la afirmativa los señores {yes:and}.|Votaron por la negativa las señoras {no:and}.",
    "Honorables Senadores|Por el Sí:|{yes:|}|Honorables Senadores|Por el No:|{no:|}",
    "Señoras y señores diputados que dijeron «sí»:|{yes:|}|Señoras y señores diputados que dijeron «no»:|{no:|}",
    "A FAVOR ({y})|{yes:|}|EN CONTRA ({n})|{no:|}",
    "Votos afirmativos (8): {yes:, }. Votos negativos (4): {no:, }.",
    "A favor: {yes:, }; en contra: {no:, }.",
    "Votación por el Sí|{yes:|}|Votación por el No|{no:|}",
    "(Votaron a favor los diputados: {yes:and}. Votaron en contra los diputados: {no:and}.)",
    "Diputados que votaron a favor: {yes:, }.|Diputados que votaron en contra: {no:, }.",
]
"""Printed after the result. Roll calls, below, come before the tally."""
ROLL_CALLS = [
    "{name}, {choice}.",
    "S: {name}.|{NAME}: {Choice}.",
    "S: {name}: {Choice}.",
    "{name} ... {Choice}",
    "{name} votó {choice}.",
    "Dip. {name} {choice}",
    "{name} (PX): {Choice}",
]
ANNOUNCED = {
    "es": [
        "C: Continuamos con el orden del día.|S: {Title}.",
        "C: Se abre la discusión del {title}.",
        "C: Siguiente proyecto, señor secretario.|S: {Title}.",
        "C: El siguiente punto del orden del día es la discusión del {title}.",
        "C: Corresponde tratar el {title}.",
        "C: Pasamos ahora al {title}.",
        "C: Siguiente punto, señor secretario.|S: {Title}.",
        "C: Punto 4 del orden del día: “{Title}”.",
        "C: Tenemos la segunda lectura de un {title}.",
        "C: Tiene la palabra la señora Haya para presentar un {title}.",
        "C: Continúe la Secretaría con el siguiente asunto.|S: Sí, presidenta. Se recibió el {title}.",
    ],
    "pt": [
        "C: Passa-se à apreciação do {title}.",
        "C: Vamos passar ao ponto seguinte, que é o {title}.",
        "C: Item 2.|{Title}.",
        "C: Vamos avançar para o ponto 3 da nossa Agenda: {Title}.",
    ],
    "en": ["C: The next item of business is the {title}."],
    "fr": ["C: L’ordre du jour appelle la discussion du {title}."],
    "de": ["C: Ich rufe den Tagesordnungspunkt 4 auf:|{Title}."],
    "it": ["C: L’ordine del giorno reca la discussione del {title}."],
    "nl": ["C: Aan de orde is het {title}."],
}
BILL = {
    "es": "proyecto de ley sobre",
    "pt": "projeto de lei sobre",
    "en": "bill on",
    "fr": "projet de loi sur",
    "de": "Gesetzentwurf über",
    "it": "disegno di legge su",
    "nl": "wetsvoorstel over",
}
HEADINGS = [
    lambda title, n: [Paragraph(title.upper())],
    lambda title, n: [Paragraph(f"{n}.- {title}.", bold=200)],
    lambda title, n: [Paragraph(title, style="Heading2")],
    lambda title, n: [Paragraph(title, zone="side")],
    lambda title, n: [Paragraph(str(n), centred=True, bold=1), Paragraph(title.upper(), centred=True)],
    lambda title, n: [Paragraph(title, bold=200), Paragraph(f"PNL/00{n}735")],
    lambda title, n: [Paragraph(f"— {title.upper()}.")],
    lambda title, n: [Paragraph(title)],
]
TOPICS = ["Valdoria Norte", "Quirimal Hondo", "Bastenor Viejo", "Lumarca Verde", "Tesendal Blanco"]
SURNAMES = (
    "Abeto Brezo Cedro Durillo Enebro Fresno Guindo Higuera Jaral Laurel Madroño Nogal Olivo Pinar Retama".split()
)
GIVEN = "Ana Blas Celia Darío Elsa Félix Gala Hugo Inés Justo Lola Mateo Nuria Óscar Pía".split()


class Debate(NamedTuple):
    paragraphs: list[Paragraph]
    topics: list[str]
    """What each of the members' speeches is on."""
    votes: list[tuple]
    """The method, yes, no, abstain and result of each vote."""
    ballots: list[dict[str, str]]


def counted(wording, language, chance, size=90):
    """The lines of one vote in a wording, with its key."""
    carried = chance.random() < 0.5 or "[" not in wording
    more, fewer, a = chance.randint(size // 2, size), chance.randint(3, size // 3), chance.randint(2, 3)
    y, n = (more, fewer) if carried else (fewer, more)
    stated = {side: bool(re.search(rf"(?i){{{side}[}}:0]", wording)) for side in "yna"}
    numbers = {"y": y, "n": n, "a": a, "t": y + n + a * stated["a"], "yn": y + n, "y0": y - 2, "y1": 2}
    spell = RbnfEngine.for_language(language).format_number
    numbers |= {name.upper(): spell(numbers[name]).text for name in "ynat" if f"{{{name.upper()}}}" in wording}
    text = re.sub(r"\[(.*?)/(.*?)\]", lambda forms: forms[1 if carried else 2], wording).format(**numbers)
    text = re.sub(r"(\||[:.] (?=\w+ (?:y |diputados|asamb|afirm)))([a-z])", lambda m: m[1] + m[2].upper(), text)
    key = [numbers[side] if stated[side] else None for side in "yna"]
    return text, ("counted" if any(key) else "voice", *key, "adopted" if carried else "rejected")


def by_name(chance):
    """A vote with a printed list or a spoken roll call, its key, and each member's choice."""
    turned = chance.random() < 0.5
    members = [(given, f"{one} {other}") for given, one, other in zip(GIVEN, SURNAMES, SURNAMES[3:], strict=False)]
    layout = chance.choice([*LISTS, *ROLL_CALLS])
    turned = turned and ("{yes:|}" in layout or "{yes:; }" in layout)
    names = [f"{surnames}, {given}" if turned else f"{given} {surnames}" for given, surnames in members]
    chance.shuffle(names)
    sides = {"yes": names[:8], "no": names[8:]}
    result = "S: Hay 8 votos a favor y 4 en contra.|C: Queda aprobado."

    def joined(found):
        some = sides[found[1]]
        return f"{', '.join(some[:-1])} y {some[-1]}" if found[2] == "and" else found[2].join(some)

    if layout in LISTS:
        text = f"C: En votación.|{result}|" + re.sub(r"{(yes|no):(.*?)}", joined, layout).format(y=8, n=4)
    else:
        words = dict(zip(sides, chance.choice([("sí", "no"), ("a favor", "en contra")]), strict=True))
        calls = [(name, words[side]) for side in sides for name in sides[side]]
        lines = [layout.format(name=n, NAME=n.split()[1].upper(), choice=c, Choice=c.capitalize()) for n, c in calls]
        text = "|".join(["S: Se va a recoger la votación nominal.", *lines, result])
    ballots = {name.split()[1].upper() if "NAME" in layout else name: side for side in sides for name in sides[side]}
    return text, ("counted", 8, 4, None, "adopted"), ballots


def lines_of(text, language):
    marks = dict(zip("CS", OFFICERS[language], strict=True))
    return [Paragraph(re.sub(r"^([CS]):", lambda m: f"{marks[m[1]]}:", line)) for line in text.split("|")]


def invent(seed, language="es"):
    """A sitting in one chamber's manner: it keeps to one layout of items and to a few wordings of votes."""
    chance, debate = random.Random(seed), Debate([Paragraph("DIARIO")], [], [], [])
    heading = chance.choice([*HEADINGS, *[None] * 4])
    wordings = [chance.choice(COUNTED[language]), chance.choice(VOICE[language])]
    debate.paragraphs.extend(lines_of("C: Hm.", language))
    for number, topic in enumerate(chance.sample(TOPICS, 4), 1):
        title = f"{BILL[language]} {topic}"
        titles = {"title": title, "Title": title[0].upper() + title[1:]}
        opening = "C: Olmo." if heading else chance.choice(ANNOUNCED[language]).format(**titles)
        debate.paragraphs.extend(heading(titles["Title"], number) if heading else [])
        speech = " ".join(f"Lorem {chance.randint(1000, 9999)} ipsum dolor sit amet." for _ in range(30))
        parts = [opening, f"HAYA: {speech}", chance.choice(TALK[language])]
        debate.topics.append(topic)
        for _ in range(chance.randint(0, 3)):
            named = language == "es" and chance.random() < 0.2
            text, key, ballots = by_name(chance) if named else (*counted(chance.choice(wordings), language, chance), {})
            parts.append(text)
            debate.votes.append(key)
            debate.ballots.append(ballots)
        debate.paragraphs.extend(lines_of("|".join(parts), language))
    return debate
