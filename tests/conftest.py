import shutil
from pathlib import Path

import pytest

from diaries_nb.core.files import shipped

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of real documents beside the checkout. They are not ours to ship, so their tests skip without it."""
    if not SHARED.is_dir():
        pytest.skip("needs the real documents in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def sample_records():
    """The folder of the two invented volumes."""
    return shipped("data_samples") / "corpus" / "records"


@pytest.fixture(scope="session")
def sample_run(tmp_path_factory, sample_records):
    """The finished build of the invented volumes. Its folder, `sample_run.root`, is only to be read."""
    from diaries_nb.corpus.pipeline.build import build

    return build(tmp_path_factory.mktemp("sample") / "corpus", [sample_records], country="bo", jobs=0)


@pytest.fixture
def sample_copy(sample_run, tmp_path):
    """A built workspace of the invented volumes that the test may change."""
    return Path(shutil.copytree(sample_run.root, tmp_path / "corpus"))


def pytest_collection_modifyitems(items):
    """The cases in known_misses.txt must fail, so that the list shrinks when one is mended."""
    lines = Path(__file__).with_name("known_misses.txt").read_text(encoding="utf-8").splitlines()
    for item in items:
        if item.nodeid.removeprefix("tests/") in lines:
            item.add_marker(pytest.mark.xfail(reason="a known miss", strict=True))
