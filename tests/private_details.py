"""Invented sentences and tables, with what is private between « », to measure masking on."""

import random

from stdnum import iban
from stdnum.br import cpf
from stdnum.es import dni

from diaries_nb.language.privacy import judge_for

SENTENCES = {
    "es": """Comparece {name}, C.I. «{card}», vecina del barrio.
        {name}, «{card}» (C.I.), pidió una pensión de {count} pesos.
        {name}, con «{plain}» de DNI, reclamó lo mismo.
        Firma {name}, cédula de identidad N° «{plain}»,45 años.
        Lo avala {name} («{dni}») en el expediente {file}.
        Su teléfono es «{mobile}» y su correo es «{email}».
        Cobra en la cuenta «{iban}» desde 2019.
        Habla {name}, domiciliada en «calle Los Aromos {house}, apartamento 5». Pide respuesta.
        Vive en la «avenida del Puerto número {house}» con sus hijos.
        La identificación de {count} víctimas sigue pendiente.
        Se renovó el carné de {count} jóvenes y caducaron {count} pasaportes.
        El DNI costó {count} euros, según la pregunta POP/0000{house}.
        Los pasaportes emitidos este año son {count}.
        El teléfono de atención del Ministerio es {mobile}.
        Vive en Madrid desde 1990, y vive en la calle desde hace 20 años.
        La empresa, con domicilio en calle Mayor {house}, facturó {count}.""",
    "pt": """Fala {name}, CPF «{cpf}», residente na «Rua das Flores, {house}».
        O cartão de cidadão n.º «{plain}» é de {name}.
        O passaporte de {count} pessoas custou {count} euros no processo {file}.""",
    "en": """{name}, whose social security number is «{ssn}», lives at «{house} Baker Street» with her son.
        Her national insurance number is AB «12 34 {pair} C» and her e-mail is «{email}».
        We issued a passport to {comma} people at a cost of £{comma}.""",
    "fr": """{name}, numéro de sécurité sociale «2 85 05 78 006 084 {pair}», demeurant «{house} rue des Lilas», écrit.
        Son téléphone est le «06 12 34 {pair} {pair}».
        Le passeport de {spaced} personnes coûte {spaced} euros.""",
    "de": """{name}, Steuer-ID «{plain}123», wohnhaft in der «Lindenstraße {house}», schreibt uns.
        Ihre Telefonnummer lautet «0171 2345{pair}1».
        Den Reisepass von {count} Bürgern nennt Drucksache 20/{house}11.""",
    "it": """{name}, codice fiscale «RSSMRA85T10A5{pair}S», residente in «via Roma {house}», ci scrive.
        Il passaporto di {count} persone costa {count} euro.""",
    "nl": """{name}, BSN «{plain}1», woont aan de «Kerkstraat {house}» en betaalt op «NL91 ABNA 0417 1643 00».
        Het paspoort van {count} mensen staat in Kamerstuk 36{pair}1.""",
}
TABLES = ("Nombre,C.I.,Edad\n{name},«{plain}»,{pair}", "Nombre | Monto | DNI\n{name} | {count} | «{plain}»")
AFTER_TABLE = "\nEso es todo lo que tenía que leer, y paso a las cifras que nos ha dado el censo.\nMontevideo {count}"


class _Values(dict):
    def __init__(self, rng):
        self.rng = rng

    def __missing__(self, kind):
        pick = self.rng.randrange
        plain, count = str(pick(10**7, 10**8)), f"{pick(10**4, 10 ** pick(5, 9)):,}"
        account, taxpayer = f"2100{pick(10**15, 10**16)}", f"{plain}1"
        return {
            "name": " ".join(self.rng.sample(["Ana", "Luis", "Paz", "Roca", "Mola", "Lema"], 2)),
            "plain": plain,
            "card": self.rng.choice([plain[1:], f"{int(plain[1:]):,}".replace(",", "."), f"{plain[1:]}-{pick(10)}"]),
            "dni": plain + dni.calc_check_digit(plain),
            "cpf": cpf.format(taxpayer + cpf._calc_check_digits(taxpayer)),
            "ssn": f"{pick(100, 600)}-{pick(10, 99)}-{pick(1000, 9999)}",
            "iban": iban.format(f"DE{iban.calc_check_digits(f'DE00{account[:18]}')}{account[:18]}"),
            "mobile": f"6{pick(10, 99)} {pick(100, 999)} {pick(100, 999)}",
            "email": f"ana{pick(99)}@example.org",
            "house": pick(10, 99),
            "pair": pick(10, 99),
            "file": f"{pick(100, 200)}/{pick(999):06}",
            "count": count.replace(",", "."),
            "comma": count,
            "spaced": count.replace(",", " "),
        }[kind]


def examples(seed, rounds):
    """Each text with its language."""
    values = _Values(random.Random(seed))
    for _ in range(rounds):
        for language, sentences in SENTENCES.items():
            yield from ((language, line.strip().format_map(values)) for line in sentences.splitlines())
        for header, row in (table.split("\n") for table in TABLES):
            rows = [row.format_map(values) for _ in range(values.rng.randrange(1, 12))]
            yield "es", "\n".join([header, *rows]) + AFTER_TABLE.format_map(values)


def measure(seed=1, rounds=10):
    """Precision, recall and the texts that came out wrong. A detail counts only if it is masked exactly."""
    right = found = wanted = 0
    wrong = []
    for language, marked in examples(seed, rounds):
        parts = marked.replace("»", "«").split("«")
        text, key = "".join(parts), parts[1::2]
        got = [text[detail.start : detail.end] for detail in judge_for(language).private(text)]
        right, found, wanted = right + sum(it in key for it in got), found + len(got), wanted + len(key)
        wrong += [(marked, got)] * (got != key)
    return right / found, right / wanted, wrong
