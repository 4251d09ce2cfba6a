import pytest

from diaries_nb.readers.read import read_document


@pytest.fixture
def read(tmp_path):
    """Read a record given as bytes or text, with these lines under [limits] in the workspace's settings."""

    def read(content, name="record", limits="", language=""):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        (tmp_path / "settings.ini").write_text(f"[limits]\n{limits}", encoding="utf-8")
        return read_document(tmp_path / name, tmp_path, language)

    return read
