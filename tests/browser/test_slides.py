"""The decks, as files with no network."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from knights._support.messages import speaking
from scripts import slides

from ..support import EDITIONS, ROOT, require

DECKS = sorted(path.stem for path in slides.DECKS.glob("*.md"))
SIZES = """() => [...document.querySelectorAll('section.present .sheet')].map(sheet =>
    [sheet.scrollHeight, sheet.scrollWidth, +(sheet.querySelector('.fit')?.style.zoom ?? 1)])[0]"""


@pytest.fixture
def show(browser, site, tmp_path):
    require((ROOT / "node_modules" / "reveal.js").exists(), "The decks need npm to work offline.")
    context, errors = browser.new_context(viewport={"width": 1280, "height": 720}, offline=True), []

    def show(slug, query="", language="en"):
        with speaking(language):
            (tmp_path / "deck.html").write_text(slides.deck(slug), encoding="utf-8")
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((tmp_path / "deck.html").as_uri() + query)
        page.wait_for_selector(".reveal.ready")
        return page

    yield show
    context.close()
    assert errors == []


def texts(slug):
    return (slides.DECKS / f"{slug}.md").read_text(encoding="utf-8").split("\n---\n")


@pytest.mark.parametrize("language", EDITIONS)
@pytest.mark.parametrize("slug", DECKS)
def test_every_slide_fits_and_has_a_title_and_notes(show, slug, language):
    page, written = show(slug, language=language), texts(slug)
    assert 18 <= len(written) <= 22
    assert all(any(kind in text for text in written) for kind in ("## Vote:", "## In pairs:"))
    for n, text in enumerate(written, start=1):
        assert text.lstrip().startswith("#") and "\nNotes:" in text and "```" not in text
        expect(page.locator(".slide-number")).to_have_text(str(n))
        height, width, zoom = page.evaluate(SIZES)
        assert height <= 720 and width <= 1280 and zoom >= 1, text
        page.keyboard.press("ArrowRight")


def test_the_keys_move_the_deck_after_a_click_on_a_widget(show):
    page = show("backtracking")
    for kind, control in ("stepper", "button"), ("stepper", "input"), ("predict", "button"):
        at = page.locator(f"[data-kind={kind}]").first.evaluate(
            "w => Reveal.getSlides().indexOf(w.closest('section'))"
        )
        page.evaluate("n => Reveal.slide(n)", at)
        page.locator(f"section.present [data-kind={kind}] {control}").first.click()
        page.keyboard.press("ArrowRight")
        expect(page.locator(".slide-number")).to_have_text(str(at + 2))


def test_the_presenter_sees_the_notes(show):
    page = show("recursion")
    page.keyboard.press("ArrowRight")
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    words = re.search(r"Notes:\s*([\w ]+)", texts("recursion")[1])[1]
    expect(opened.value.locator(".speaker-controls-notes")).to_contain_text(words, timeout=20_000)
    expect(page.locator("section.present .notes")).to_be_hidden()
    page.wait_for_timeout(1000)  # the presenter's window tells this one where it is
    expect(page.locator(".slide-number")).to_have_text("2")


def test_a_deck_prints_one_slide_to_a_page(show):
    page = show("recursion", "?print-pdf")
    expect(page.locator(".pdf-page")).to_have_count(len(texts("recursion")))
    printed = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
    assert len(printed.pages) == len(texts("recursion"))


def test_the_lecture_plans_cite_slides_that_exist():
    guide = (ROOT / "book" / "teachers.md").read_text(encoding="utf-8")
    counts = {int(slides.chapter(slug).stem[:2]): len(texts(slug)) for slug in DECKS}
    cited = re.findall(r"[Dd]eck (\d), slides? ([\d–, ]+)", guide)
    assert len(cited) > 15
    assert all(
        int(n) <= counts[int(deck)] for deck, some in cited for n in re.findall(r"\d+", some)
    )
