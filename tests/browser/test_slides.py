from playwright.sync_api import expect

from scripts import built, slides


def test_a_deck_works_offline_and_every_slide_fits(browser, site, tmp_path):
    deck = tmp_path / "deck.html"
    deck.write_text(slides.deck(built.chapter("backtracking")), encoding="utf-8")
    page = browser.new_page(viewport={"width": 1280, "height": 720}, offline=True)
    page.goto(deck.as_uri())
    expect(page.locator("section:visible h2")).to_have_text("5. Backtracking")
    assert page.locator("[data-kind=stepper]").count() == 1
    for _ in range(page.locator("section").count()):
        box = page.locator("section:visible .fit").bounding_box()
        assert box["x"] >= 0 and box["y"] + box["height"] <= 720
        page.keyboard.press("ArrowRight")
    expect(page.locator("section:visible h2")).to_have_text("What you learned")
