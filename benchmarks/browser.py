"""Waiting and downloading in the built book, against the first release. Needs `make book`."""

import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, Page, sync_playwright

from knights.exercises.bank import find
from scripts import chromium, serve

from .measure import BOOK, header, row, seconds
from .release import RELEASE, copy_of, make

TYPING_SECONDS = 5
PASSED = "[data-passed=true]"
SLOWEST = 5  # exercises that get a row of their own
sent: dict[str, int] = {}  # bytes, by address


class Counting(serve.Handler):
    def copyfile(self, source: Any, outputfile: Any) -> None:
        sent[self.path] = outputfile.write(source.read())


@contextmanager
def served(root: Path) -> Iterator[dict[str, str]]:
    """Serve a copy's built site. Yield the addresses of its chapters, by their slugs."""
    with serve.server(0, Counting, root / "_build" / "html") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        top = f"http://127.0.0.1:{server.server_port}/book"
        paths = sorted((root / "book").glob("[0-9]*.ipynb"))
        yield {path.stem[3:]: f"{top}/{path.stem}.html" for path in paths}
        server.shutdown()


def wait_for(root: Locator, done: str) -> float:
    def run() -> None:
        root.locator("[data-part=run]").click()
        root.page.wait_for_function(
            f"root => root.querySelector('{done}')", arg=root.element_handle()
        )

    return seconds(run)


def first_run(browser: Browser, address: str, typing: bool) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        root = page.locator("[data-cell]").first
        if typing:
            root.get_by_role("textbox").press("Control+End")
            until = time.monotonic() + TYPING_SECONDS
            while time.monotonic() < until:
                page.keyboard.type(" ", delay=250)
        return wait_for(root, "[data-state=ok]")


@contextmanager
def opened(context: BrowserContext, address: str) -> Iterator[Page]:
    with context.new_page() as page:
        page.goto(address)
        page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
        yield page


def exercises_on(page: Page) -> list[str]:
    roots = page.locator("[data-exercise]").all()
    return [root.get_attribute("data-exercise") or "" for root in roots]


def solved(page: Page, name: str) -> Locator:
    root = page.locator(f"[data-exercise={name}]")
    root.get_by_role("textbox").fill(find(name).solution)
    return root


def homes(context: BrowserContext, site: dict[str, str]) -> dict[str, str]:
    """Return the address of each exercise's page."""
    found: dict[str, str] = {}
    for address in site.values():
        with opened(context, address) as page:
            found |= dict.fromkeys(exercises_on(page), address)
    return found


def checks(context: BrowserContext, *sites: dict[str, str]) -> Iterator[tuple[str, list[float]]]:
    """Yield each exercise of the first site, and the median of nine passing checks on each site.

    The sites take turns, so that a busy spell of the machine weighs on them alike.
    """
    places = [homes(context, site) for site in sites]
    for addresses, names in groupby(places[0], lambda name: [each[name] for each in places]):
        with ExitStack() as stack:
            pages = [stack.enter_context(opened(context, address)) for address in addresses]
            for name in names:
                roots = [solved(page, name) for page in pages]
                _, *later = ([wait_for(root, PASSED) for root in roots] for _ in range(10))
                yield name, [statistics.median(times) for times in zip(*later, strict=True)]


def kilobytes(browser: Browser, address: str) -> float:
    sent.clear()
    with browser.new_context() as context:
        context.new_page().goto(address, wait_until="networkidle")
    return sum(sent.values()) / 1000


def starting(browser: Browser, site: dict[str, str]) -> None:
    cold, warm = (
        statistics.median(first_run(browser, site["moves"], typing) for _ in range(5))
        for typing in (False, True)
    )
    header("First Run, s", f"After typing for {TYPING_SECONDS} s", "Ratio")
    row(f"{cold:.1f}", f"{warm:.2f}", f"{warm / cold:.2f}")
    header("Visit", "Downloaded, kB", "First check, s")
    with browser.new_context() as context:
        for visit in "First", "Second":
            sent.clear()
            with opened(context, site["moves"]) as page:
                first, *_ = (wait_for(solved(page, name), PASSED) for name in exercises_on(page))
            row(visit, f"{sum(sent.values()) / 1000:,.0f}", f"{first:.1f}")


def compare(browser: Browser, then: dict[str, str], now: dict[str, str]) -> None:
    header("A passing check", "First release, s", "Now, s", "Ratio")
    with browser.new_context() as context:
        pairs = {f"`{name}`": times for name, times in checks(context, then, now)}
    ranked = sorted(pairs.items(), key=lambda each: each[1][0] / each[1][1])
    for label, (old, new) in [
        *ranked[:SLOWEST],
        (f"Median of {len(pairs)}", ranked[len(ranked) // 2][1]),
    ]:
        row(label, f"{old:.2f}", f"{new:.2f}", f"{new / old:.2f}")
    header("Reading, with nothing cached", "First release, kB", "Now, kB")
    for slug, address in now.items():
        earlier = f"{kilobytes(browser, then[slug]):,.0f}" if slug in then else ""
        row(slug, earlier, f"{kilobytes(browser, address):,.0f}")


def main() -> None:
    with copy_of(RELEASE) as first, sync_playwright() as playwright:
        make(first, "book")
        browser = chromium.launch(playwright)
        with served(first) as then, served(BOOK.parent) as now:
            starting(browser, now)
            compare(browser, then, now)
