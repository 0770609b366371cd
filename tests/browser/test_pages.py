"""What every page of the built book must do."""

import pytest
from playwright.sync_api import expect

from ..support import ROOT, SITE, require

PAGES = sorted(p.stem for p in (ROOT / "book").iterdir() if p.suffix in (".ipynb", ".md"))
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

BLANK_OUTPUTS = """() => [...document.querySelectorAll('.cell_output')]
    .filter(o => o.checkVisibility() && !o.innerText.trim() && !o.querySelector('img, svg'))
    .map(o => o.outerHTML.slice(0, 200))"""
UNDESCRIBED = """() => [...document.querySelectorAll('article img, .cell_output svg:not(svg svg)')]
    .filter(e => !e.closest('[aria-hidden=true], .copybtn'))
    .filter(e => (e.getAttribute('alt') ?? e.getAttribute('aria-label') ?? '').length < 8)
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


@pytest.mark.parametrize("name", PAGES)
def test_a_page_on_a_phone_from_a_file(visit, name):
    page = visit(name, from_file=True, width=375)
    assert (SITE / "book" / f"{name}.html").stat().st_size < 1_500_000
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.evaluate(BLANK_OUTPUTS) == []
    assert page.evaluate(UNDESCRIBED) == []
    assert "This needs JavaScript" not in page.locator("article.bd-article").inner_text()
    link = page.locator(".bd-docs-nav").get_by_role("link", name="Glossary")
    expect(link).not_to_be_in_viewport()
    page.locator("button.primary-toggle:visible").click()
    link.click()
    expect(page.locator("article h1")).to_contain_text("Glossary")


@pytest.mark.parametrize("name", PAGES)
def test_no_serious_accessibility_finding(visit, name):
    require(AXE.exists(), "Accessibility checks did not run. They need `npm install`.")
    page = visit(name, reduced_motion="reduce")
    page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    page.evaluate("document.querySelectorAll('[data-kind=predict] button').forEach(b => b.click())")
    page.evaluate(PLAIN_REPEATS)
    page.add_style_tag(content="* { transition: none !important; }")
    page.add_script_tag(path=AXE)
    for theme in "light", "dark":
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert page.evaluate(SERIOUS) == [], theme


def test_maths_is_typeset(visit):
    assert visit("backtracking").locator("article math msup").count() > 0
