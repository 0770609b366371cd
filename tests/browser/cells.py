"""Working the cells of a page, as a reader does."""

import re

from playwright.sync_api import expect

PATIENCE = {"timeout": 180_000}


def unfold(page):
    page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    return page


def exercise(page, name="legal_moves"):
    return page.locator(f'[data-exercise="{name}"]')


def cell_with(page, text):
    """Return the first cell whose code, as the book has it, holds some text."""
    found = page.locator("[data-cell]", has=page.locator(".cell_input pre", has_text=text)).first
    return page.locator(f'[data-cell="{found.get_attribute("data-cell")}"]')


def press(root, name):
    root.get_by_role("button", name=name, exact=True).click()


def write(root, code):
    root.get_by_role("textbox").first.fill(code)


def code_of(root):
    return root.get_by_role("textbox").evaluate(
        "box => box.value ?? [...box.children].map(line => line.textContent).join('\\n')"
    )


def outcome(root):
    """Wait for a run to end. Return whether it went well, and what the page says."""
    shown = root.locator("[data-state]")
    shown.wait_for(state="attached", **PATIENCE)
    return {"ok": True, "error": False}[shown.get_attribute("data-state")], shown.inner_text()


def result(root, code=None):
    if code is not None:
        write(root, code)
    root.get_by_role("button", name=re.compile("^(Run|Check|Solve)$")).click()
    return outcome(root)


def until_running(root):
    expect(root).to_contain_text("Running…", **PATIENCE)
