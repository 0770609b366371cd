import threading

import pytest
from playwright.sync_api import sync_playwright

from scripts import chromium, serve

from ..support import EDITIONS, SITE, page_name, require


@pytest.fixture(scope="package")
def browser():
    require(chromium.find(), f"Browser tests did not run. {chromium.MISSING}")
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="package")
def site():
    require((SITE / "index.html").exists(), "Tests of the site did not run. Run `make book` first.")
    with serve.server(0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def visit(browser, site):
    """Open a page of the book. The test fails on any console error or outside request."""
    contexts, problems = [], []

    def block(route):
        problems.append(f"outside request: {route.request.url}")
        route.abort()

    def open_page(name, *, language="en", from_file=False, width=1280, **options):
        context = browser.new_context(viewport={"width": width, "height": 900}, **options)
        context.set_default_timeout(20_000)
        contexts.append(context)
        context.route(lambda url: not url.startswith((site, "file:", "data:", "blob:")), block)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        top = SITE.as_uri() if from_file else site
        page.goto(f"{top}/{EDITIONS[language]}book/{page_name(name)}.html")
        return page

    open_page.problems = problems
    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def pyodide(site):
    shipped = (SITE / "_live" / "editor.js").exists()
    require(shipped, "Running cells was not tested. That needs npm when the book is built.")
