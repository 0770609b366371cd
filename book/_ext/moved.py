"""A Sphinx extension that keeps old addresses working. `book/moved.toml` lists them."""

import shutil
import tomllib
from html import escape
from pathlib import Path
from typing import Any

import course
from knights._support.messages import say
from sphinx.application import Sphinx

BOOK = Path(__file__).resolve().parent.parent
MOVED: dict[str, dict[str, str]] = tomllib.loads(
    (BOOK / "moved.toml").read_text(encoding="utf-8")
)
WHOLE_PAGE = "*"
FOLLOW = """<script>(onhashchange = () => {
  const link = document.getElementById(location.hash.slice(1)) ?? document.getElementById("*");
  if (link?.matches(".knights-moved")) location.replace(link.href);
})()</script>"""


def links(page: str) -> str:
    """Return a link for each old anchor of a page, and the script that follows the right one."""
    found = []
    for old, new in MOVED[page].items():
        if course.settings().leaves_out(new.partition("#")[0]):
            continue
        address = new.replace("#", ".html#") if "#" in new else f"{new}.html"
        text = say("This page has moved.") if old == WHOLE_PAGE else ""
        where = f'id="{old}" href="{address}"' + " hidden" * (not text)
        found.append(f'<a class="knights-moved" {where}>{escape(text)}</a>')
    return "".join(found) + FOLLOW


def add_links(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    if app.builder.name == "html" and Path(page).name in MOVED:
        context["body"] += links(Path(page).name)


def write_pages(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    site = Path(app.outdir)
    for page, anchors in MOVED.items():
        if WHOLE_PAGE in anchors and not course.settings().leaves_out(
            anchors[WHOLE_PAGE]
        ):
            head = f'<!doctype html><html lang="{app.config.language}"><meta charset="utf-8">'
            text = f"{head}<title>{escape(app.config.html_title)}</title><body>{links(page)}"
            (site / "book" / f"{page}.html").write_text(
                text, encoding="utf-8"
            )
            notebooks = site / "_sources" / "book"
            shutil.copyfile(
                notebooks / f"{anchors[WHOLE_PAGE]}.ipynb",
                notebooks / f"{page}.ipynb",
            )


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("html-page-context", add_links)
    app.connect("build-finished", write_pages)
    return {"parallel_read_safe": True}
