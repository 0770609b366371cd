"""Waiting and downloading in the built book. Needs `make book`."""

import statistics
import threading
import time
from typing import Any

from playwright.sync_api import Page, sync_playwright

from knights.exercises.bank import find
from scripts import chromium, serve
from scripts.built import chapter

from .measure import BOOK, header, row, seconds

TYPING_SECONDS = 5
sent: dict[str, int] = {}  # bytes, by address


class Counting(serve.Handler):
    def copyfile(self, source: Any, outputfile: Any) -> None:
        sent[self.path] = outputfile.write(source.read())


def wait_for(page: Page, root: Any) -> float:
    def run() -> None:
        root.locator("[data-part=run]").click()
        page.wait_for_function(
            "root => root.querySelector('[data-state=ok]')", arg=root.element_handle()
        )

    return seconds(run)


def main() -> None:
    with serve.server(0, Counting) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = chromium.launch(playwright)
        site = f"http://127.0.0.1:{server.server_port}/book/"
        moves = f"{site}{chapter('moves').stem}.html"

        def first_run(typing: bool) -> float:
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(moves)
                root = page.locator("[data-cell]").first
                if typing:
                    root.get_by_role("textbox").press("Control+End")
                    until = time.monotonic() + TYPING_SECONDS
                    while time.monotonic() < until:
                        page.keyboard.type(" ", delay=250)
                return wait_for(page, root)

        cold, warm = (statistics.median(first_run(t) for _ in range(5)) for t in (False, True))
        header("First Run, s", f"After typing for {TYPING_SECONDS} s", "Ratio")
        row(f"{cold:.1f}", f"{warm:.2f}", f"{warm / cold:.2f}")

        header("Visit", "Downloaded, kB", "First check, s", "Later checks, median of 10, s")
        context = browser.new_context()
        for visit in "First", "Second":
            sent.clear()
            page = context.new_page()
            page.goto(moves)
            root = page.locator("[data-exercise=legal_moves]")
            root.get_by_role("textbox").fill(find("legal_moves").solution)
            first, *later = (wait_for(page, root) for _ in range(11))
            row(
                visit,
                f"{sum(sent.values()) / 1000:,.0f}",
                f"{first:.1f}",
                f"{statistics.median(later):.2f}",
            )
            page.close()

        header("Reading, with nothing cached", "The page, kB", "With all that it loads, kB")
        for path in sorted(BOOK.glob("[0-9]*.ipynb")):
            sent.clear()
            browser.new_context().new_page().goto(
                f"{site}{path.stem}.html", wait_until="networkidle"
            )
            own = sent[f"/book/{path.stem}.html"]
            row(path.stem, f"{own / 1000:,.0f}", f"{sum(sent.values()) / 1000:,.0f}")
        server.shutdown()
