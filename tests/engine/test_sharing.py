"""Work that is shared: decoded layers among steps, and tasks among workers."""

import msgspec
import pytest

from diaries_nb.corpus.pipeline.build import build
from diaries_nb.engine import stamps
from diaries_nb.engine.workers import Workers


def test_no_step_changes_a_layer_that_it_shares(sample_records, tmp_path, monkeypatch):
    same = []

    def checked(store, *rest, perform=stamps.perform):
        outcome = perform(store, *rest)
        same.extend(msgspec.json.encode(it) == (store.root / name).read_bytes() for name, it in store.decoded.items())
        return outcome

    monkeypatch.setattr(stamps, "perform", checked)
    build(tmp_path / "out", [sample_records], country="bo", jobs=0)
    assert set(same) == {True}


@pytest.mark.parametrize("jobs", [0, 2])
def test_items_appended_meanwhile_are_done_too(jobs):
    items, results = [-3, -1], []
    with Workers(jobs, 30) as workers:
        for _, result in workers.map(abs, items):
            results.append(result)
            items += [1 - result] * (result > 1)
    assert sorted(results) == [1, 1, 2, 3]
