"""Make a deck for each chapter of Part I from its own cells: `make slides`.

Each cell that the site shows becomes a slide, headed by the key paragraph of the prose
before it. All of that prose becomes the slide's notes. Exercises are left out, and so is
a cell whose slide type is "skip".
"""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from knights.view.scripts import page_script, stylesheet

from .built import BUILD, chapter, with_outputs

HERE = Path(__file__).parent
PART_I = (
    *("puzzle", "moves", "accessibility", "recursion"),
    *("backtracking", "search-costs", "warnsdorff", "everywhere"),
)

_MARKDOWN = (
    MarkdownIt().enable("table").use(dollarmath_plugin, renderer=lambda tex, _: convert(tex))
)
_KEY = re.compile(r"\*\*.+?\*\*|(?<!\*)\*[^*]{30,}\*")  # a defined term, or an algorithm in words


def prose(text: str) -> str:
    """Render Markdown. A deck stands alone, so links to other pages become plain text."""
    return str(_MARKDOWN.render(re.sub(r"\[([^\]]+)\]\([\w-]+\.(ipynb|md)[^)]*\)", r"\1", text)))


def lead(paragraphs: list[str]) -> str:
    """Return the last paragraph that defines or states something, or else the last of all."""
    return "".join(([text for text in paragraphs if _KEY.search(text)] or paragraphs)[-1:])


def shown(cell: Any) -> str:
    """Return a cell's code and output. A picture needs the room, so it goes without its code."""
    hidden = {"remove-input", "hide-input"} & set(cell.metadata.get("tags", []))
    pictured = any("text/html" in output.get("data", {}) for output in cell.outputs)
    parts = []
    if not hidden and (not pictured or "def " in cell.source):
        parts.append(highlight(cell.source, PythonLexer(), HtmlFormatter()))
    for output in cell.outputs:
        data = output.get("data", {})
        if "text/html" in data:
            parts.append(data["text/html"])
        elif output.get("name") != "stderr":
            parts.append(
                f'<pre class="output">{escape(output.get("text") or data["text/plain"])}</pre>'
            )
    return "".join(f"<div>{part}</div>" for part in parts)


def slide(title: str, body: str, notes: list[str]) -> str:
    aside = prose("\n\n".join(notes))
    content = f'<h2>{escape(title)}</h2><div class="fit">{body}</div>'
    return f"<section>{content}<aside>{aside}</aside></section>"


def without_exercises(cells: list[Any]) -> Iterator[Any]:
    in_exercise = False
    for cell in cells:
        if cell.cell_type == "markdown" and cell.source.startswith("#"):
            in_exercise = cell.source.startswith("### Exercise")
        if not in_exercise:
            yield cell


def slides(notebook: Any) -> Iterator[str]:
    title = unrun = ""  # `unrun` is code just shown with no output, which the next cell is about
    waiting: list[str] = []
    for cell in without_exercises(notebook.cells):
        skipped = cell.metadata.get("slideshow", {}).get("slide_type") == "skip"
        if skipped or {"remove-cell", "scratch"} & set(cell.metadata.get("tags", [])):
            continue
        if cell.cell_type == "code":
            if body := shown(cell):
                body, unrun = unrun * (not waiting) + body, "" if cell.outputs else body
                yield slide(title, f'{prose(lead(waiting))}<div class="row">{body}</div>', waiting)
                waiting = []
            continue
        for block in cell.source.split("\n\n"):
            is_list = re.match(r"\||- |1\. ", block)
            if block.startswith("#") and waiting:  # the last words of a section
                opening = waiting[0] if title[0].isdigit() else ""
                yield slide(title, prose(opening or waiting[-1]), waiting)
                waiting = []
            if block == "## Exercises":
                return
            if block.startswith("#"):
                title = block.lstrip("# ")
            elif is_list:
                yield slide(title, prose(lead(waiting)) + prose(block), waiting)
                waiting = []
            else:
                waiting.append(block)


def deck(path: Path) -> str:
    css = (HERE / "slides.css").read_text(encoding="utf-8") + HtmlFormatter().get_style_defs(
        ".highlight"
    )
    script = (HERE / "slides.js").read_text(encoding="utf-8")
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{path.stem}</title>'
        f"<style>{css}{stylesheet()}</style>{''.join(slides(with_outputs(path)))}"
        f"<footer></footer><script>{page_script()}</script>"
        f'<script type="module">{script}</script></html>'
    )


def main() -> None:
    (BUILD / "slides").mkdir(exist_ok=True)
    for path in map(chapter, PART_I):
        target = BUILD / "slides" / f"{path.stem}.html"
        target.write_text(deck(path), encoding="utf-8")
        print(target)


if __name__ == "__main__":
    main()
