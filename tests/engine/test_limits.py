"""Input past a limit is refused by a process that could not afford to read it."""

import re
import sys
import zipfile

import pytest
from chambers import chamber
from commands import diaries
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps the process's memory and time")


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (600 << 20, 600 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.fixture(scope="module")
def oversized(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oversized")
    with zipfile.ZipFile(folder / "swollen.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        with package.open("word/document.xml", "w") as part:
            for _ in range(700):
                part.write(b" " * 1_000_000)
        package.writestr("[Content_Types].xml", "<Types/>")
    with (folder / "huge.doc").open("wb") as file:
        file.truncate(1_100_000_000)
    (folder / "deep.html").write_text("<html><body>" + "<div>" * 20_000 + "texto")
    canvas = Canvas(None)
    canvas.drawImage(ImageReader(Image.new("L", (1000, 1000))), 0, 0, 595, 842)
    (folder / "poster.pdf").write_bytes(re.sub(rb"/(Width|Height) 1000", rb"/\1 40000", canvas.getpdfdata()))
    canvas = Canvas(str(folder / "endless.pdf"))
    for _ in range(10_001):
        canvas.showPage()
    canvas.save()
    return folder


def refusals(out, *command):
    (out / "settings.ini").write_text("[limits]\nunzipped_mb = 650\n")
    shown = diaries(*command, "--out", out, "--jobs", 1, preexec_fn=capped)
    assert shown.returncode == 1
    return shown.stderr.splitlines()


def test_the_corpus_track_names_each_limit_and_goes_on(oversized, tmp_path):
    (tmp_path / "sound.txt").write_bytes(chamber(4).content)
    lines = refusals(tmp_path, "sources", oversized, tmp_path / "sound.txt", "--country", "xx")
    limits = {
        "swollen": "unzipped_mb",
        "huge": "file_mb",
        "deep": "nesting",
        "poster": "megapixels",
        "endless": "pages",
    }
    for name, limit in limits.items():
        assert [line for line in lines if name in line and limit in line], lines
    assert [path.name[:5] for path in (tmp_path / ".diaries/layers/lines").iterdir()] == ["sound"]


def test_so_does_the_gazette_track(oversized, tmp_path):
    lines = refusals(tmp_path, "gazette", "convert", oversized / "swollen.docx", oversized / "huge.doc")
    for name, limit in {"swollen": "unzipped_mb", "huge": "file_mb"}.items():
        assert [line for line in lines if name in line and limit in line], lines
