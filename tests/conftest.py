from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of real documents beside the checkout. They are not ours to ship, so their tests skip without it."""
    if not SHARED.is_dir():
        pytest.skip("needs the real documents in ../shared")
    return SHARED
