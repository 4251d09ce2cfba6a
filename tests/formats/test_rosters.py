import json
import re

import pytest

from diaries_nb.core.errors import Halt
from diaries_nb.corpus.model.people import Member
from diaries_nb.formats.roster.values import spell_date
from diaries_nb.formats.rosters import read_roster


@pytest.fixture
def read(tmp_path):
    def from_text(text, name="roster.csv", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return read_roster(tmp_path / name, "xx", **options)

    return from_text


def fields(roster, *names):
    return [tuple(member[name] for name in names) for member in roster.members]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Gender,Party,From\nInés Peña Roca,female,Verde,2020-02-15",
        "Padrón 2020\n\nDiputado/a;Sexo;Bancada;Fecha de alta\nPeña Roca, Inés;Mujer;Verde;15/02/2020",
        "Apellido paterno,Apellido materno,Nombre(s),Género,Partido,Desde\nPeña,Roca,Inés,F,Verde,15 febrero 2020",
        "Apellidos y nombres\tSEXO\tPartido político\tInicio\nPeña Roca Inés\tFemenino\tVerde\t43876",
        "nomeCivil,nomeParlamentar,siglaSexo,siglaPartido,dataInicio\nMaria I. Roca,Inés Peña Roca,F,Verde,2/15/2020",
        "Nombre,Apellidos,Sexo,Partido,Inicio,Teléfono\nInés,Peña Roca,f,Verde,15-feb-20,555",
    ],
)
def test_one_member_however_the_roster_is_laid_out(read, text):
    roster = read(text)
    assert fields(roster, "speaker_name", "sex", "party", "start_date") == [
        ("Inés Peña Roca", "F", "Verde", "2020-02-15")
    ]
    assert not roster.warnings
    assert Member(**roster.members[0]).sex_source == "roster"


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("2019", "2019-01-01", "2019-12-31"),
        ("02/2020", "2020-02-01", "2020-02-29"),
        ("março de 2021", "2021-03-01", "2021-03-31"),
        ("20200215", "2020-02-15", "2020-02-15"),
        ("2020-02-15T00:00:00Z", "2020-02-15", "2020-02-15"),
        ("March 5, 2021", "2021-03-05", "2021-03-05"),
        ("en curso", "", ""),
    ],
)
def test_spell_dates(text, start, end):
    assert (spell_date(text, end=False), spell_date(text, end=True)) == (start, end)


def test_the_order_of_day_and_month_is_shown_set_or_named(read):
    text = "name,start\nInés Peña,03/04/2020\nAbel Roca,{}\n"
    assert read(text.format("12/31/2020")).members[0]["start_date"] == "2020-03-04"
    doubtful = read(text.format(""))
    assert doubtful.members[0]["start_date"] == "2020-04-03"
    assert re.search(r"03/04/2020 \(line 2\).*roster_dates", doubtful.warnings[0])
    told = read(text.format(""), dates="month-first")
    assert (told.members[0]["start_date"], told.warnings) == ("2020-03-04", [])
    with pytest.raises(Halt, match=r"line 4.*line 3"):
        read(text.format("12/31/2020\nBlas Paz,31/12/2020"))
    with pytest.raises(Halt, match="line 3"):
        read(text.format("12/31/2020"), dates="day-first")


def test_m_is_a_woman_beside_h_and_codes_are_told_from_names(read):
    assert fields(read("nombre,sexo\nInés Peña,M\nAbel Roca,H"), "sex") == [("F",), ("M",)]
    rows = [f"{name} Roca,2" for name in ("Ana", "Eva", "Inés", "Sara", "Rosa")]
    rows += [f"{name} Roca,0" for name in ("Abel", "Blas", "Hugo", "Iván", "Raúl")]
    assert fields(read("nombre,sexo\n" + "\n".join(rows)), "sex") == [("F",)] * 5 + [("M",)] * 5
    few = read("nombre,sexo\nInés Peña,1\nAbel Roca,2")
    assert fields(few, "sex") == [("",), ("",)] and "'1', '2'" in few.warnings[0]


def test_a_substitute_shares_the_seat_but_not_the_dates(read):
    roster = read("Distrito,Propietario,Suplente,Partido,Inicio\nIV,Inés Peña,Abel Roca,Verde,2020\nV,Blas Paz,,Azul,")
    assert fields(roster, "speaker_name", "district", "party", "start_date") == [
        ("Inés Peña", "IV", "Verde", "2020-01-01"),
        ("Abel Roca", "IV", "Verde", ""),
        ("Blas Paz", "V", "Azul", ""),
    ]
    assert len(read("Legislador,Titular,Suplente\nInés Peña,1,No").members) == 1


def test_a_section_with_surnames_first_is_turned_round(read):
    straight = [
        "Juan Carlos Paz",
        "Carlos Luis Lima",
        "Carlos Abel Soto",
        "Carlos Hugo Roca",
        "Eva Roca Pérez",
        "Ana Lima Gómez",
    ]
    roster = read(
        "\n".join(["Diputado", *straight, "Gómez Roca Inés", "Arce Paz Blas", "López Lima Eva", "Pérez Soto Ana"])
    )
    names = [name for (name,) in fields(roster, "speaker_name")]
    assert names == [*straight, "Inés Gómez Roca", "Blas Arce Paz", "Eva López Lima", "Ana Pérez Soto"]
    assert "lines 8 to 11" in roster.warnings[0]


def test_made_ids_follow_the_person_and_tell_namesakes_apart(read):
    rows = [
        "Inés Peña,Verde,Sur,2020,2021",
        "INES PEÑA,Azul,Sur,2022,",
        "Abel Roca,Verde,Sur,2020,",
        "Abel Roca,Azul,Este,2020,",
    ]
    header = "name,party,district,start,end\n"
    ids = [own for (own,) in fields(read(header + "\n".join(rows)), "id_dep")]
    assert ids[0] == ids[1] and len(set(ids)) == 3 and all(re.fullmatch(r"XX\d+", own) for own in ids)
    longer = read(header + "\n".join(["Blas Paz,,,,", *reversed(rows)]))
    assert [own for (own,) in fields(longer, "id_dep")][:0:-1] == ids


def test_given_ids_are_kept_unless_two_people_share_one(read):
    assert fields(read("id_dep,name\n007,Inés Peña\na-1,Abel Roca"), "id_dep") == [("007",), ("a-1",)]
    with pytest.raises(Halt, match=r"line 2.*line 3.*same id"):
        read("id_dep,name\n7,Inés Peña\n7,Abel Roca")


def test_numbered_spells_and_offices(read):
    roster = read("nombre,alta1,baja1,alta2,baja2,cargo\nInés Peña,2018,2019,2021,,Presidenta\nAbel Roca,,,,,Diputado")
    assert fields(roster, "start_date", "end_date", "office") == [
        ("2018-01-01", "2019-12-31", "Presidenta"),
        ("2021-01-01", "", "Presidenta"),
        ("", "", ""),
    ]


def test_columns_that_cannot_be_told_are_listed_and_can_be_mapped(read):
    text = "Quién,Color\nInés Peña,Verde"
    with pytest.raises(Halt, match=r"Quién, Color.*roster_columns"):
        read(text)
    assert fields(read(text, columns={"speaker_name": "quien", "party": "Color"}), "party") == [("Verde",)]
    with pytest.raises(Halt, match="no column 'Nombre'"):
        read(text, columns={"speaker_name": "Nombre"})
    with pytest.raises(Halt, match="given names only"):
        read("Nombre,Linaje\nInés,Peña\nAbel,Roca")


def test_json_with_wrappers_and_nested_spells(read):
    spells = [{"id": 1, "dataInicio": "2019-02-01", "dataFim": "2020-01-31"}, {"id": 2, "dataInicio": "2021-02-01"}]
    people = [{"id": 41, "nome": "Rui Tavira", "partido": {"id": 4, "sigla": "PV"}, "mandatos": spells}]
    roster = read(json.dumps({"links": [{"rel": "a"}, {"rel": "b"}], "dados": people}), "roster.json")
    assert fields(roster, "id_dep", "party", "end_date") == [("41", "PV", "2020-01-31"), ("41", "PV", "")]
    with pytest.raises(Halt, match="not valid JSON"):
        read('[{"nome": "Rui', "roster.json")


PERSON = """<listPerson xmlns="http://www.tei-c.org/ns/1.0" xmlns:xi="http://www.w3.org/2001/XInclude">
<xi:include href="other.xml"/><person xml:id="InesPeña">
<persName><forename>Inés</forename><nameLink>de la</nameLink><surname>Peña</surname></persName><sex value="F"/>
<affiliation ref="#Cámara" role="member" from="2019-05-21" to="2023"/>
<affiliation ref="#Cámara" role="head" from="2022-03-01"><roleName>Presidenta</roleName></affiliation>
<affiliation ref="#party.Verde" role="member" to="2020-12-31"/><affiliation ref="#party.Azul" from="2021-01-01"/>
</person></listPerson>"""


def test_list_person_gives_spells_by_party_and_offices(read, tmp_path):
    (tmp_path / "other.xml").write_text("<person><persName>Abel Roca</persName></person>", encoding="utf-8")
    roster = read(PERSON, "roster.xml")
    assert set(fields(roster, "id_dep", "speaker_name", "sex")) == {("InesPeña", "Inés de la Peña", "F")}
    assert fields(roster, "party", "start_date", "end_date", "office") == [
        ("Verde", "2019-05-21", "2020-12-31", ""),
        ("Azul", "2021-01-01", "2023-12-31", ""),
        ("Azul", "2022-03-01", "", "Presidenta"),
    ]


def test_xml_entities_are_refused(read):
    with pytest.raises(Halt, match="DOCTYPE"):
        read('<!DOCTYPE listPerson [<!ENTITY x SYSTEM "other.xml">]>' + PERSON.replace("Inés", "&x;"), "roster.xml")


def test_real_rosters_give_whole_names(shared):
    for path in sorted((shared / "benchmark" / "rosters-as-found").iterdir()):
        names = [member["speaker_name"] for member in read_roster(path, "xx").members]
        assert len(names) > 100 and all(" " in name for name in names), path.name


@pytest.mark.parametrize(
    ("content", "name", "sex"),
    [
        ("Nom;Prénom;Sexe;Groupe\nLefèvre;Hélène;F;Vert\nCôté;Marc;H;Bleu", "Hélène Lefèvre", "F"),
        ("Name;Vorname;Geschlecht;Fraktion\nWeiß;Käthe;w;Grün\nRoth;Jörg;m;Blau", "Käthe Weiß", "F"),
        ("Cognome;Nome;Sesso;Gruppo\nRossi;Ugo;M;Verde\nNeri;Eva;F;Blu", "Ugo Rossi", "M"),
        ("Achternaam;Voornaam;Geslacht;Fractie\nSmit;Joke;V;Groen\nBos;Jan;M;Blauw", "Joke Smit", "F"),
        ("name;sex;party\nИван Петров;M;А\nАна Илиева;F;Б", "Иван Петров", "M"),
    ],
)
def test_rosters_in_other_languages(content, name, sex, tmp_path):
    (tmp_path / "roster.csv").write_text(content, "utf-8")
    first, second = read_roster(tmp_path / "roster.csv", "xx").members
    assert (first["speaker_name"], first["sex"]) == (name, sex) and first["party"]
    assert first["id_dep"] != second["id_dep"] and second["sex"] not in ("", sex)


def test_what_exports_from_databases_and_pandas_add_is_dropped(tmp_path):
    rows = "".join(f"{n}.0,Ana {name}\0\0,Verde\n" for n, name in ((17, "Paz Roca"), (23, "Sol Mar")))
    (path := tmp_path / "roster.csv").write_text(f"id_dep,Nombre completo,Partido\n{rows}", encoding="utf-8")
    found = [(member["id_dep"], member["speaker_name"]) for member in read_roster(path, "UY").members]
    assert found == [("17", "Ana Paz Roca"), ("23", "Ana Sol Mar")]
