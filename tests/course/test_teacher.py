"""What a teacher is given: a plan that fits its time, and a site with slides and search."""

import json
import re
import runpy
import shutil
from pathlib import Path

import pytest
from commands import live_links

from diaries_nb.core.translation import LANGUAGES, NOTICE, translated
from diaries_nb.course.exercises import lessons, solutions

ROOT = Path(__file__).parents[2]


def tool(name):
    return runpy.run_path(str(ROOT / f"tools/{name}.py"))


def test_the_plan_fits_ninety_minutes_at_the_stated_rates():
    rates, guide = tool("course_plan"), " ".join((ROOT / "docs/teaching.md").read_text(encoding="utf-8").split())
    for rate, unit in [("WORDS_A_MINUTE", "words"), ("LINES_A_MINUTE", "lines"), ("RESULTS_A_MINUTE", "results")]:
        assert f"{rates[rate]} {unit}" in guide
    assert f"{rates['MINUTES_AN_EXERCISE']} minutes for an exercise" in guide
    rows = [(int(start), int(end), what) for start, end, what in re.findall(r"\| (\d+)–(\d+) \|([^|]*)\|", guide)]
    assert [start for start, _, _ in rows] + [90] == [0] + [end for _, end, _ in rows]
    read = [re.findall(r"\.\./nbs/(\S+)\.ipynb", what) for _, _, what in rows]
    assert sum(map(len, read)) >= 2
    for (start, end, what), names in zip(rows, read, strict=True):
        needed = sum(map(rates["minutes"], names)) + rates["MINUTES_AN_EXERCISE"] * what.count("exercise")
        assert needed <= end - start, what


def test_binder_installs_the_programs_that_the_lessons_need():
    assert (ROOT / ".binder/apt.txt").read_text().split() == tool("install_programs")["DEBIAN"]
    assert (
        ".binder/postBuild" in json.loads((ROOT / ".devcontainer/devcontainer.json").read_bytes())["postCreateCommand"]
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    tool("course_site")["build_site"](folder := tmp_path_factory.mktemp("site"))
    return folder


def test_the_site_has_each_lesson_and_its_slides_in_each_language_and_no_solution(site):
    pages = live_links(site)
    for lesson in lessons():
        name = lesson.relative_to(ROOT / "nbs").with_suffix("").as_posix()
        for language, folder in zip(LANGUAGES, ["", "es/", "pt/"], strict=True):
            assert {f"{folder}{name}.html", f"{folder}{name}.slides.html"} <= pages.keys()
            page, slides = ((site / f"{folder}{name}{end}.html").read_text(encoding="utf-8") for end in ("", ".slides"))
            assert (translated(NOTICE, language).strip("*") in page) == (language != "en")
            assert (translated(NOTICE, language).strip("*") in slides) == (language != "en")
            assert slides.count("<section>") > 4
            assert not re.search(r'src="https?:|<link[^>]*https?:', page + slides)
            assert '<span class="n">mistakes</span> <span class="o">=' not in page
    assert all("mistakes = " in source for source in solutions().values())


@pytest.mark.parametrize(("folder", "word"), [("", "NAMESAKES"), ("es/", "homonimos"), ("pt/", "homonimos")])
def test_on_a_phone_a_student_searches_changes_language_and_turns_slides(site, folder, word):
    api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    with api.sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport={"width": 360, "height": 700})
        page.goto((site / f"{folder}corpus/04_correct.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.fill("input", "<img src=x> zzzz")
        assert page.inner_text("#found") and not page.locator("#found *").count()
        page.fill("input", word)
        page.click(f'#found a[href*="{folder}glossary.html#"]')
        page.click('a[hreflang="pt"]')
        assert page.url == (site / "pt/glossary.html").as_uri()
        page.goto((site / f"{folder}corpus/04_correct.slides.html").as_uri())
        page.keyboard.press("ArrowRight")
        page.wait_for_function("scrollY == innerHeight")
