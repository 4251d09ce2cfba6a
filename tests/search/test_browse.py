"""The page, as a browser gets it from `diaries browse`."""

import csv
import http.client
import io
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from commands import DIARIES
from markupsafe import escape
from PIL import Image

from diaries_nb import load
from diaries_nb.cli.search import page_pictures
from diaries_nb.finder.browse import Site
from diaries_nb.finder.index import Index
from diaries_nb.finder.library import Library, build_index
from diaries_nb.finder.views import uses


@contextmanager
def serving(root):
    command = [*DIARIES, "browse", "--out", root, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[1]
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def address(corpus):
    with serving(corpus) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def speech(corpus):
    turns = load(corpus)
    return turns[(turns.dm_speech == 1) & (turns.party != "")].sort_values("words").iloc[-1]


@pytest.mark.parametrize("width", [1200, 360])
def test_a_reader_searches_filters_downloads_and_reads(browser, address, speech, width):
    page, requested, errors = browser.new_page(viewport={"width": width, "height": 800}), [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(address)
    page.get_by_label("Question").fill(max(speech.text_spoken.split(), key=len))
    page.get_by_role("button", name="Search").click()
    page.wait_for_selector(".time rect")
    page.locator(".bar", has=page.get_by_text(speech.party, exact=True)).click()
    page.wait_for_url("**party=*")
    titles = page.locator("article h2").all_inner_texts()
    assert titles
    assert all(f"({speech.party})" in title for title in titles)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [row["party"] for row in rows] == [speech.party] * len(titles)
    page.locator("article h2 a").first.click()
    page.wait_for_selector(".opened mark")
    kept = page.url
    page.goto("about:blank")
    page.goto(kept)
    assert 0 <= page.locator(".opened").bounding_box()["y"] < 800
    assert page.evaluate("document.querySelector('.opened img').naturalWidth") > 300
    assert page.locator("nav:visible").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert not errors
    assert all(url.startswith((address, "data:")) for url in requested)


@pytest.mark.parametrize(
    ("host", "path", "status"),
    [
        ("localhost", "/", 200),
        ("other.example", "/", 403),
        ("localhost", "/config.yaml", 404),
        ("localhost", "/read?doc=../x", 404),
        ("localhost", "/?q=a&from=soon", 400),
        ("localhost", "/?q=%ff%00&top=-1", 200),
    ],
)
def test_the_server_answers_only_its_own_name_and_pages(address, host, path, status):
    url = urlsplit(address)
    assert url.hostname == "127.0.0.1"
    connection = http.client.HTTPConnection(url.hostname, url.port)
    connection.request("GET", path, headers={"Host": f"{host}:{url.port}"})
    assert connection.getresponse().status == status


def test_text_stays_text(laws, add_note):
    tag = '"><script>alert(1)</script>'
    text = f"=miel {tag} [a](javascript:alert(1)) ![{tag}](http://other.example/a.png) x<sup>2</sup>"
    add_note("odd", text, title=tag, headings=[tag], agency=tag, article=tag, date="2024-01-01", generated=True)
    build_index(laws, "words")
    site = Site(laws, lambda _: {}, False)
    for path, given in (
        ("/", {}),
        ("/", {"q": f"miel {tag[1:]}"}),
        ("/read", {"doc": "odd", "at": "odd", "q": "script lt"}),
    ):
        status, _, page = site.answer(path, given)
        assert (status, "&lt;script" in page) == (200, True)
        assert not [bad for bad in ("<script", "<img", 'href="javascript') if bad in page]
    assert "x<sup>2</sup>" in page
    assert "holds generated text" in page
    assert next(csv.DictReader(io.StringIO(site.answer("/hits.csv", {"q": "miel"})[2])))["text"].startswith("'=miel")


def test_a_law_opens_whole_with_its_contents(indexed):
    page = Site(indexed, lambda _: {}, False).answer("/read", {"doc": "LMF", "at": "LMF-4"})[2]
    assert page.count("<section") == 8
    assert page.count("Son obligaciones") == 1
    assert 'href="#LMF-5" dir="auto">Sanciones' in page


def test_a_sitting_opens_with_its_agenda_and_votes(corpus):
    site, sessions = Site(corpus, lambda _: {}, False), load(corpus).session.unique()
    pages = "".join(site.answer("/read", {"doc": name})[2] for name in sessions)
    assert pages.count('<p class="vote">') == len(load(corpus, "votes")) > 0
    assert all(f'dir="auto">{escape(title)[:40]}' in pages for title in load(corpus, "agenda").title)


def test_the_plot_counts_passages_that_say_the_word(indexed):
    library = Library(indexed)
    counted = uses(library, library.read("ferias"), {})
    assert counted["time"] == [("2019", 1, 8), ("2020", 0, 0), ("2021", 0, 8), ("2022", 0, 0), ("2023", 1, 6)]
    assert counted["agency"] == [("Secretaría de Abasto", 1, 8), ("Secretaría de Salud", 1, 6)]


def test_the_box_is_around_the_passage(corpus):
    turns = load(corpus).set_index("turn")
    passage = next(it for it in Index(corpus).having(language=["es"]) if it.page == it.last_page and it.position > 5)
    image = Image.open(io.BytesIO(page_pictures(corpus, passage)[passage.page])).convert("RGB")
    red = [
        at // image.width
        for at, (r, g, _) in enumerate(zip(*(band.tobytes() for band in image.split()), strict=True))
        if r > g + 100
    ]
    _, top, _, bottom = turns.box[passage.turn]
    assert (min(red), max(red)) == pytest.approx((top * image.height / 842, bottom * image.height / 842), abs=12)
