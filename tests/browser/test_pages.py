"""What every page of the built book must do."""

import pytest
from playwright.sync_api import expect

from ..support import EDITIONS, ROOT, SITE, require
from .cells import unfold

PAGES = sorted(p.stem for p in (ROOT / "book").iterdir() if p.suffix in (".ipynb", ".md"))
EVERY_PAGE = [pytest.param(name, language) for name in PAGES for language in EDITIONS]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

BLANK_OUTPUTS = """() => [...document.querySelectorAll('.cell_output:not(.kl-result)')]
    .filter(o => o.checkVisibility() && !o.innerText.trim() && !o.querySelector('img, svg'))
    .map(o => o.outerHTML.slice(0, 200))"""
UNDESCRIBED = """() => [...document.querySelectorAll('article img, .cell_output svg:not(svg svg)')]
    .filter(e => !e.closest('[aria-hidden=true], .copybtn'))
    .filter(e => new Blob([e.getAttribute('alt') ?? e.getAttribute('aria-label') ?? '']).size < 8)
    .map(e => e.outerHTML.slice(0, 200))"""
# Contrast is slow to check, and a listing's hundredth keyword is the colour of its first.
PLAIN_REPEATS = """() => {
    const seen = new Set();
    for (const span of document.querySelectorAll('article .highlight span[class]')) {
        const home = span.closest('.cell_input, .cell_output, details');
        const kind = `${home?.className} ${span.className}`;
        if (seen.has(kind)) span.replaceWith(span.textContent);
        seen.add(kind);
    }
    document.body.normalize();
}"""
SERIOUS = """async () => (await axe.run('article.bd-article', {preload: false}))
    .violations.filter(v => ['serious', 'critical'].includes(v.impact))
    .flatMap(v => v.nodes.slice(0, 3)
        .map(n => `${v.id}: ${n.html.slice(0, 120)} ${n.failureSummary}`))"""


@pytest.mark.parametrize("name, language", EVERY_PAGE)
def test_a_page_on_a_phone_from_a_file(visit, name, language):
    page = unfold(visit(name, language=language, from_file=True, width=375))
    glossary = {"en": "Glossary", "zh": "术语表"}[language]
    expect(page.locator(".knights-twin")).to_be_in_viewport()
    assert (SITE / EDITIONS[language] / "book" / f"{name}.html").stat().st_size < 1_500_000
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.evaluate(BLANK_OUTPUTS) == []
    assert page.evaluate(UNDESCRIBED) == []
    assert page.locator("[data-scene]:not(:has(.knights-widget))").count() == 0
    link = page.locator(".bd-docs-nav").get_by_role("link", name=glossary)
    expect(link).not_to_be_in_viewport()
    page.locator("button.primary-toggle:visible").click()
    link.click()
    expect(page.locator("article h1")).to_contain_text(glossary)


@pytest.mark.parametrize("name, language", EVERY_PAGE)
def test_no_serious_accessibility_finding(visit, name, language):
    require(AXE.exists(), "Accessibility checks did not run. They need `npm install`.")
    page = visit(name, language=language, reduced_motion="reduce")
    unfold(page)
    page.evaluate("document.querySelectorAll('[data-kind=predict] button').forEach(b => b.click())")
    page.evaluate(PLAIN_REPEATS)
    page.add_style_tag(content="* { transition: none !important; }")
    page.add_script_tag(path=AXE)
    for theme in ["light", "dark"] if language == "en" else ["light"]:  # they share their colours
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert page.evaluate(SERIOUS) == [], theme


def test_the_icons_come_from_a_font_and_not_from_the_themes_large_script(visit):
    page = visit("moves")
    assert page.locator("script[src*=fontawesome]").count() == 0
    assert page.locator(".dropdown-download-buttons i").first.bounding_box()["width"] > 10


def test_maths_is_typeset(visit):
    assert visit("search-costs").locator("article math msup").count() > 0


@pytest.mark.parametrize(
    "query, title",
    [("8×8", "Backtracking"), ("8x8", "Backtracking"), ("API", "package"), ("马踏棋盘", "Tour")],
)
def test_search_finds(visit, site, query, title):
    page = visit("index")
    page.goto(f"{site}/search.html?q={query}")
    expect(page.locator("#search-results").get_by_role("link", name=title).first).to_be_visible()


def test_a_glossary_term_has_an_anchor(visit):
    expect(visit("glossary").locator("#term-base-case")).to_contain_text("base case")


def test_on_a_phone_the_contents_close_and_nothing_floats_over_the_page(visit):
    page = visit("moves", width=375)
    page.locator("button.secondary-toggle:visible").click()
    page.locator("dialog[open]").get_by_role("link", name="Walking", exact=True).click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.get_by_role("heading", name="Walking").first).to_be_in_viewport()
    assert page.locator("#pst-back-to-top").count() == 0


@pytest.mark.parametrize("name", ["backtracking", "warnsdorff"])
def test_the_classic_program_is_in_tabs_and_can_be_downloaded(visit, name):
    page = unfold(visit(name))
    listings = page.locator(".sd-tab-content:visible")
    for language, file in {"C": "tour.c", "Java": "Tour.java", "Python": "tour.py"}.items():
        source = (ROOT / "book" / "programs" / name / file).read_text(encoding="utf-8")
        page.locator(".sd-tab-label").get_by_text(language, exact=True).click()
        expect(listings.locator("pre")).to_have_text(source)
        link = page.locator("a.download").get_by_text(language, exact=True)
        address = link.evaluate("text => text.closest('a').href")
        assert page.request.get(address).text() == source
    page.emulate_media(media="print")
    expect(listings).to_have_count(3)
