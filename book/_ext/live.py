"""A Sphinx extension that puts editors and forms into the pages, and ships Python for them."""

import hashlib
import io
import json
import re
import shutil
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

from docutils import nodes
from jinja2 import Environment, FileSystemLoader
from knights._support.messages import say
from knights.view.scripts import join_scripts
from sphinx.application import Sphinx
from sphinx.util import logging

BOOK = Path(__file__).resolve().parent.parent
ROOT, SOURCES = BOOK.parent, BOOK / "_live"
PYODIDE = ROOT / "node_modules" / "pyodide"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.*",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
CHECK = re.compile(r'\n*^check\(\s*"(\w+)".*', re.MULTILINE | re.DOTALL)
PLACEHOLDER = re.compile(r'<div data-live="(\w+)"></div>')

PARTS: Any = (
    Environment(loader=FileSystemLoader(SOURCES), autoescape=True)
    .get_template("parts.html", globals={"say": say})
    .module
)


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def pyodide_address() -> str:
    """Return where pages find Pyodide: beside them if npm has installed it."""
    version = read_json(ROOT / "package.json")["dependencies"]["pyodide"]
    installed = PYODIDE / "package.json"
    if installed.exists() and read_json(installed)["version"] == version:
        return "pyodide/"
    return f"https://cdn.jsdelivr.net/pyodide/v{version}/full/"


@cache
def assets() -> dict[str, bytes]:
    """Return the files of the site's `_live` folder, apart from Pyodide."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as package:
        for path in sorted((ROOT / "knights").rglob("*")):
            name = path.relative_to(ROOT).as_posix()
            if path.suffix in (".py", ".json") and "classroom" not in name:
                entry = zipfile.ZipInfo(name)  # undated, so builds repeat
                package.writestr(
                    entry, path.read_bytes(), zipfile.ZIP_DEFLATED
                )
    # A classic script, since a page on file:// cannot load a module.
    script = re.sub(r"(?m)^export ", "", join_scripts(SOURCES, "main"))
    return {
        "knights.zip": archive.getvalue(),
        "live.js": f'(() => {{\n"use strict";\n{script}}})();\n'.encode(),
        "live.css": (SOURCES / "live.css").read_bytes(),
        "worker.js": (SOURCES / "worker.js").read_bytes(),
    }


def versioned(name: str) -> str:
    return f"{name}?v={hashlib.sha256(assets()[name]).hexdigest()[:8]}"


def starter(source: str) -> tuple[str, str]:
    """Return an exercise cell's name, and its code without the call of `check`."""
    call = CHECK.search(source)
    if not call:
        raise ValueError(
            f"An exercise cell must end with check(...):\n{source}"
        )
    code = source[: call.start()].replace("from knights import check\n", "")
    return call[1], code.replace(", check\n", "\n").strip() + "\n"


def chapters() -> list[dict[str, Any]]:
    found = []
    for path in sorted(BOOK.glob("[0-9]*.ipynb")):
        headings, exercises = [], []
        for cell in read_json(path)["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] == "markdown":
                headings += re.findall(r"(?m)^#+ (.*)", source)
            elif "exercise" in cell["metadata"].get("tags", []):
                exercises.append((starter(source)[0], headings[-1]))
        page = f"{path.stem}.html"
        found.append(
            {"title": headings[0], "page": page, "exercises": exercises}
        )
    return found


def add_editors(app: Sphinx, tree: nodes.document, page: str) -> None:
    if app.builder.name != "html":
        return
    for cell in list(tree.findall(nodes.container)):
        if "tag_exercise" in cell["classes"]:
            source = next(cell.findall(nodes.literal_block)).astext()
            editor = str(PARTS.editor(*starter(source)))
            cell.parent.replace(cell, nodes.raw("", editor, format="html"))


def add_forms(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    if app.builder.name != "html" or "body" not in context:
        return

    def form(match: re.Match[str]) -> str:
        if match[1] == "progress":
            return str(PARTS.progress(chapters()))
        return str(getattr(PARTS, match[1])())

    body = PLACEHOLDER.sub(form, context["body"])
    if "knights-live" in body:
        folder = context["pathto"]("_live/live.js", 1).removesuffix(
            "live.js"
        )
        body = (
            f'<link rel="stylesheet" href="{folder}{versioned("live.css")}">{body}'
            f'<script defer src="{folder}{versioned("live.js")}" '
            f'data-worker="{versioned("worker.js")}" '
            f'data-archive="{versioned("knights.zip")}" '
            f'data-pyodide="{pyodide_address()}"></script>'
        )
    context["body"] = body


def ship(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    folder = Path(app.outdir) / "_live"
    (folder / "pyodide").mkdir(parents=True, exist_ok=True)
    for name, content in assets().items():
        (folder / name).write_bytes(content)
    if pyodide_address() != "pyodide/":
        logging.getLogger(__name__).info(
            "Pyodide is not installed, because that needs npm. The editors will "
            f"load it from {pyodide_address()} when a reader first uses one."
        )
        return
    for pattern in PYODIDE_FILES:
        for path in PYODIDE.glob(pattern):
            shutil.copyfile(path, folder / "pyodide" / path.name)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-resolved", add_editors)
    app.connect("html-page-context", add_forms)
    app.connect("build-finished", ship)
    return {"parallel_read_safe": True}
