"""The code holds no word and no alphabet of any language: those are in the packs."""

import ast
import re
from pathlib import Path

import pytest
import yaml

from diaries_nb.language.pack import languages
from diaries_nb.language.text import fold

ROOT = Path(__file__).resolve().parents[2]
INVENTED = ("course/", "gazette/sample/", "_modidx.py")
"""They write the invented samples, and read no record."""
CODE_PAGES = {
    "readers/docx/symbols.py",
    "readers/glyphs.py",
    "readers/letters.py",
    "readers/runs.py",
    "readers/office.py",
}
CODE_PAGES |= {"core/files.py", "corpus/extract.py", "corpus/checks/rows.py", "language/details.py"}
"""They name single characters: those of fonts, ligatures and wrong encodings."""
VALUES = {"instalacion", "solemne", "extraordinaria", "ordinaria", "otros", "titular", "notas", "aviso"}
"""Values of the delivered columns, and of the gazette's web service."""


def words_of(text):
    return set(re.findall(r"[^\W\d_]{5,}", fold(text)))


def pack_words(code):
    topics = (yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in (ROOT / "packs" / code).glob("*.yaml"))
    return words_of(str([list(topic.values()) for topic in topics]))


def literals(source):
    tree = ast.parse(source)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
    return [
        node.value.decode("ascii", "ignore") if isinstance(node.value, bytes) else str(node.value) for node in constants
    ]


@pytest.fixture(scope="module")
def foreign():
    english = pack_words("en") | pack_words("concepts") | SPELT_ALIKE
    return set().union(*map(pack_words, languages())) - english - VALUES


SPELT_ALIKE = {"comment", "consequence", "decide", "describe", "detail", "doctor", "extra", "folio", "import", "insert"}
SPELT_ALIKE |= {
    "manual",
    "media",
    "refuse",
    "regional",
    "register",
    "roberta",
    "sessions",
    "super",
    "version",
    "wilson",
}
"""English words of our messages and formats that are words of another language too."""


def offences(texts, foreign, letters=True):
    found = {word for text in texts for word in words_of(text) & foreign}
    unusual = (word for text in texts for word in re.findall(r"\w*[^\W\d_\x00-\x7fªº]\w*", text) if letters)
    return found | {word for word in unusual if not word.isdigit() and fold(word) not in VALUES}


def test_no_module_or_filter_has_a_word_of_a_language(foreign):
    found = {}
    for path in (ROOT / "diaries_nb").rglob("*.py"):
        if not (name := path.relative_to(ROOT / "diaries_nb").as_posix()).startswith(INVENTED):
            found[name] = offences(literals(path.read_text(encoding="utf-8")), foreign, name not in CODE_PAGES)
    for path in (ROOT / "lua").glob("*.lua"):
        found[path.name] = offences(
            re.findall(r'"(.*?)"', re.sub("--.*", "", path.read_text(encoding="utf-8"))), foreign
        )
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize("line", ['x = "Señor"', 'x = "sesion|acta"', 'x = "[A-ZÁÉ]"', 'x = "議長"', 'x = b"negrit"'])
def test_a_word_or_an_alphabet_is_noticed(line, foreign):
    assert offences(literals(line), foreign)
