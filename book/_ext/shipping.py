"""A Sphinx extension that ships the pages' scripts, their editor and their Python."""

import hashlib
import json
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

import course
from downloads import own_exercises
from knights._support.messages import current
from knights._support.wheels import zipped
from knights.view import scripts
from sphinx.application import Sphinx
from sphinx.util import logging

ROOT = Path(__file__).resolve().parents[2]
SOURCES, MODULES = ROOT / "book" / "_live", ROOT / "node_modules"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.*",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# Scripts made from other people's packages, which load on use: each one's source, and licences.
BUNDLES = {
    "editor": ("codemirror.js", ["@codemirror/view/LICENSE"]),
    "markdown": ("markdown.js", ["markdown-it/LICENSE", "entities/LICENSE"]),
}
PINNED = json.loads((ROOT / "package.json").read_bytes())["dependencies"]


def is_installed(name: str) -> bool:
    about = MODULES / name / "package.json"
    return (
        about.exists()
        and json.loads(about.read_bytes())["version"] == PINNED[name]
    )


def shared() -> str:
    """Return the way from this edition's `_live` folder to the one that all editions use."""
    return "../../_live/" if course.folder() else ""


def pyodide_address() -> str:
    """Return where pages find Pyodide: beside them if npm has installed it."""
    if is_installed("pyodide"):
        return f"{shared()}pyodide/"
    return f"https://cdn.jsdelivr.net/pyodide/v{PINNED['pyodide']}/full/"


def esbuild(source: str, *options: str) -> bytes | None:
    """Return a script or stylesheet made small, or None if npm has not installed the tools."""
    program = shutil.which("esbuild", path=MODULES / ".bin")
    if not (program and all(map(is_installed, PINNED))):
        return None
    command = [program, "--minify", "--charset=utf8", *options]
    return subprocess.check_output(command, input=source.encode(), cwd=ROOT)


def package() -> bytes:
    paths = {
        p.relative_to(ROOT).as_posix(): p
        for p in sorted((ROOT / "knights").rglob("*"))
    }
    files = {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.suffix in (".py", ".json", ".mo") and "classroom" not in name
    }
    return zipped(files | own_exercises())


@cache
def assets() -> dict[str, bytes]:
    """Return the files of the site's `_live` folder, apart from Pyodide."""

    def text(name: str) -> str:
        return (SOURCES / name).read_text(encoding="utf-8")

    files = {
        "knights.zip": package(),
        "worker.js": text("worker.js").encode(),
    }
    for name, source in {
        "live.js": scripts.classic(scripts.join_scripts(SOURCES, "main")),
        "live.css": text("live.css"),
        "widgets.js": scripts.page_script(),
        "widgets.css": scripts.stylesheet(),
    }.items():
        loader = f"--loader={name.partition('.')[2]}"
        files[name] = esbuild(source, loader) or source.encode()
    for name, (source, licences) in BUNDLES.items():
        if bundle := esbuild(text(source), "--bundle"):
            notices = ((MODULES / each).read_bytes() for each in licences)
            files[f"{name}.js"] = b"/* %b*/\n%b" % (
                b"\n".join(notices),
                bundle,
            )
    return files


def versioned(name: str) -> str:
    return f"{name}?v={hashlib.sha256(assets()[name]).hexdigest()[:8]}"


def link(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    """Give a page the scripts and styles that its body needs."""
    body = context.get("body", "")
    folder = context["pathto"]("_live/live.js", 1).removesuffix("live.js")
    settings = {
        "root": f"{shared()}../",
        "language": current(),
        "worker": versioned("worker.js"),
        "archive": shared() + versioned("knights.zip"),
        "pyodide": pyodide_address(),
        "version": PINNED["pyodide"],
    } | {
        name: versioned(f"{name}.js")
        for name in BUNDLES
        if f"{name}.js" in assets()
    }
    data = "".join(
        f' data-{name}="{value}"' for name, value in settings.items()
    )
    is_live = 'class="knights-live' in body
    for name, wanted, more in (
        ("widgets", is_live or "data-scene" in body, ""),
        ("live", is_live, data),
    ):
        if wanted:
            css, js = (
                folder + versioned(name + end) for end in (".css", ".js")
            )
            context["body"] = (
                f'<link rel="stylesheet" href="{css}">{context["body"]}'
                f'<script defer src="{js}"{more}></script>'
            )


def ship(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    folder = Path(app.outdir) / "_live"
    (folder / "pyodide").mkdir(parents=True, exist_ok=True)
    for name, content in assets().items():
        (folder / name).write_bytes(content)
    if not is_installed("pyodide"):
        logging.getLogger(__name__).info(
            "Pyodide and CodeMirror are not installed, because that needs npm. Cells will be "
            f"plain text boxes, and will load Python from {pyodide_address()}."
        )
    elif app.builder.name == "html" and not shared():
        for pattern in PYODIDE_FILES:
            for path in (MODULES / "pyodide").glob(pattern):
                shutil.copyfile(path, folder / "pyodide" / path.name)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect(
        "html-page-context", link, priority=600
    )  # after the forms are in
    app.connect("build-finished", ship)
    return {"parallel_read_safe": True}
