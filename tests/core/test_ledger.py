import random

import pytest

from diaries_nb.core.ledger import Change, balance

WORDS = "se abre la sesión señor presidente no sí ley".split()


@pytest.mark.parametrize("seed", range(20))
def test_a_dropped_and_a_doubled_word_never_cancel_out(seed):
    chance = random.Random(seed)
    before = chance.choices(WORDS, k=200)
    dropped, doubled = chance.sample(sorted(set(before)), 2)
    after = [*before, doubled]
    after.remove(dropped)
    account = balance(" ".join(before), " ".join(after))
    assert (account.words_in, account.unexplained) == (account.words_out, 2)
    assert account.examples == [f"-{dropped}", f"+{doubled}"]


def test_a_change_that_was_declared_but_not_made_is_unexplained():
    assert balance("folio 12 texto", "folio 12 texto", [Change("folio", "12")]).unexplained == 1


def test_spacing_and_punctuation_are_not_words():
    assert balance("PRESIDENTA.—¿Sí?\nGracias", "PRESIDENTA Sí Gracias.").unexplained == 0
