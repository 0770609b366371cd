"""Make a reveal.js deck from each file in `book/slides`: `make slides`.

`docs/slides.md` describes those files. Their code and figures come from the chapters' cells.
"""

import ast
import json
import re
import sys
from html import escape
from pathlib import Path
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from knights._support.messages import current, locale_name, speaking
from knights._support.translations import translated
from knights.view.scripts import page_script, stylesheet

from .built import BUILD, ROOT, chapter, editions, home, settings, with_outputs

HERE, DECKS = Path(__file__).parent, ROOT / "book" / "slides"
REVEAL = ("reveal.css", "reveal.js", "plugin/notes.js")

_MARKDOWN = (
    MarkdownIt().enable("table").use(dollarmath_plugin, renderer=lambda tex, _: convert(tex))
)
_INSERT = re.compile(r"(?m)^:(code|output) (\w+)(?: (\S+))?$")
_FIGURE = re.compile(r"<figure.*?</figure>", re.DOTALL)


def prose(text: str) -> str:
    return str(_MARKDOWN.render(text))


def code_of(cell: Any, part: str) -> str:
    """Return a cell's code, or one function of it, without imports or the call of `check`."""
    tree, lines = ast.parse(cell.source), cell.source.split("\n")
    for node in tree.body:
        is_check = ast.unparse(node).startswith("check(")
        is_other = part and getattr(node, "name", "") != part
        if is_check or is_other or isinstance(node, ast.Import | ast.ImportFrom):
            lines[node.lineno - 1 : node.end_lineno] = [""] * (
                (node.end_lineno or 0) - node.lineno + 1
            )
    code = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")
    return code and str(highlight(code, PythonLexer(), HtmlFormatter()))


def output_of(cell: Any, part: str) -> str:
    """Return what a cell shows, or some of its figures, by their numbers from 1."""
    shown = []
    for output in cell.outputs:
        data = output.get("data", {})
        if "text/html" in data:
            shown.append(data["text/html"])
        elif output.get("name") != "stderr":
            text = output.get("text") or data["text/plain"]
            shown.append(f'<pre class="output">{escape(text)}</pre>')
    if not part:
        return "".join(shown)
    figures = _FIGURE.findall("".join(shown))
    return "".join(figures[int(number) - 1] for number in part.split(","))


def slide(text: str, cells: dict[str, Any]) -> str:
    title, _, rest = text.strip().partition("\n")
    body, _, notes = rest.partition("\nNotes:")
    blocks = []
    for insert in _INSERT.finditer(body):
        kind, name, part = insert.groups("")
        try:
            shown = (code_of if kind == "code" else output_of)(cells[name], part)
        except (LookupError, ValueError):
            shown = ""
        if not shown:
            raise ValueError(f"{title}: the chapter has nothing for {insert[0]!r}.")
        blocks.append(f"<div>{shown}</div>")
    stage = f'<div class="stage"><div class="fit">{"".join(blocks)}</div></div>' if blocks else ""
    words = f'<div class="words">{prose(_INSERT.sub("", body))}</div>'
    aside = f'<aside class="notes">{prose(notes.strip())}</aside>'
    return f'<section><div class="sheet">{prose(title)}{words}{stage}</div>{aside}</section>'


def reveal() -> str:
    """Return reveal.js itself if npm has installed it, and otherwise links to its CDN."""
    folder = ROOT / "node_modules" / "reveal.js"
    if folder.exists():
        css, *scripts = ((folder / "dist" / name).read_text(encoding="utf-8") for name in REVEAL)
        licence = (folder / "LICENSE").read_text(encoding="utf-8")
        inlined = (
            script.replace("<!--", "\\x3c!--").replace("</script", "<\\/script")
            for script in scripts
        )
        return f"<style>/* {licence} */{css}</style>" + "".join(
            f"<script>{js}</script>" for js in inlined
        )
    version = json.loads((ROOT / "package.json").read_bytes())["dependencies"]["reveal.js"]
    css, *scripts = (f"https://cdn.jsdelivr.net/npm/reveal.js@{version}/dist/{n}" for n in REVEAL)
    return f'<link rel="stylesheet" href="{css}">' + "".join(
        f'<script src="{js}"></script>' for js in scripts
    )


def deck(slug: str) -> str:
    cells = {cell.id: cell for cell in with_outputs(chapter(slug)).cells}
    texts = translated(DECKS / f"{slug}.md", current()).split("\n---\n")
    title = escape(texts[0].partition("\n")[0].lstrip("# "))
    css, script = ((HERE / f"slides.{kind}").read_text(encoding="utf-8") for kind in ("css", "js"))
    colours = HtmlFormatter().get_style_defs(".highlight")
    slides = "".join(slide(text, cells) for text in texts)
    return (
        f'<!doctype html><html lang="{locale_name()}"><meta charset="utf-8"><title>{title}</title>'
        f"{reveal()}<style>{stylesheet()}{colours}{css}</style>"
        f'<div class="reveal"><div class="slides">{slides}</div></div>'
        f'<script>{page_script()}</script><script type="module">{script}</script></html>'
    )


def main() -> None:
    slugs = {path.stem for path in DECKS.glob("*.md")} - set(settings().get("leave_out", ()))
    for language in editions():
        folder = BUILD / "slides" / home(language).relative_to(BUILD)
        folder.mkdir(exist_ok=True)
        for slug in sys.argv[1:] or sorted(slugs, key=chapter):
            target = folder / f"{chapter(slug).stem}.html"
            with speaking(language):
                target.write_text(deck(slug), encoding="utf-8")
            print(target)


if __name__ == "__main__":
    main()
