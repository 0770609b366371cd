"""Old links lead to what they were written for."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from ..support import ROOT, SITE

MOVED = tomllib.loads((ROOT / "book" / "moved.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", MOVED)
def test_every_old_anchor_leads_to_a_section(site, page):
    for address in MOVED[page].values():
        name, _, anchor = address.partition("#")
        html = (SITE / "book" / f"{name}.html").read_text(encoding="utf-8")
        assert anchor not in MOVED.get(name, {})
        assert "<article" in html and f'id="{anchor}' in html, address
    assert list((SITE / "_sources" / "book").glob(f"{page}.*"))


@pytest.mark.parametrize(
    "old, new",
    [
        ("04-backtracking.html", "05-backtracking.html"),
        ("04-backtracking.html#pruning", "06-search-costs.html#pruning"),
        ("09-counting.html#no-such-anchor", "12-counting.html"),
        ("02-moves.html#exercise-2-5-the-shortest-way-harder", "08-everywhere.html#exercise-8-7.*"),
        ("02-moves.html#walking", "02-moves.html#walking"),
    ],
)
def test_the_browser_follows(visit, site, old, new):
    page = visit("glossary")
    page.goto(f"{site}/book/{old}", wait_until="commit")
    page.wait_for_url(re.compile(f"/book/{new}$"), wait_until="commit")
    expect(page.locator("article h1")).to_be_attached()
