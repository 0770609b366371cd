"""The widgets' JavaScript and CSS, put together for a page."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .._support.messages import say, sentences
from . import palette
from .picture import escape
from .scenes import MIME
from .svg import KNIGHT_SHAPE

WEB = Path(__file__).parent / "web"
_IMPORT = re.compile(r'^import \{[^}]*\} from "([\w./]+)\.js";\n', re.MULTILINE)
_SAID = re.compile(r'\bsay\(\s*("(?:[^"\\]|\\.)*")')


def _sources(paths: Iterable[Path]) -> dict[Path, str]:
    """Return some scripts, each after those that it imports, and without its import lines."""
    sources: dict[Path, str] = {}

    def add(path: Path) -> None:
        if path not in sources:
            source = path.read_text(encoding="utf-8")
            for needed in _IMPORT.findall(source):
                add((path.parent / f"{needed}.js").resolve())
            sources[path] = _IMPORT.sub("", source)

    for path in paths:
        add(path.resolve())
    return sources


def as_script(value: object) -> str:
    """Return data as JavaScript that is safe inside a script element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _translated(script: str) -> str:
    """Put the translations that `words.js` looks for in front of a script."""
    templates = map(json.loads, _SAID.findall(script))
    words = {template: say(template) for template in templates if say(template) != template}
    return f"const TRANSLATIONS = {as_script(words)};\n{script}"


def join_scripts(folder: Path, *names: str) -> str:
    """Join scripts and their imports into one module, since a page on file:// cannot import."""
    return _translated("\n".join(_sources(folder / f"{name}.js" for name in names).values()))


def classic(module: str) -> str:
    """Turn a joined module into a script for a plain script element."""
    return '(() => {\n"use strict";\n' + re.sub(r"(?m)^export ", "", module) + "})();\n"


def kinds() -> list[str]:
    return [
        path.stem for path in sorted(WEB.glob("*.js")) if b"function render(" in path.read_bytes()
    ]


def page_script(*wanted: str) -> str:
    """Return a script that fills every `placeholder` of these kinds, or of any kind."""
    paths = {kind: (WEB / f"{kind}.js").resolve() for kind in wanted or kinds()}
    sources = _sources([*paths.values(), WEB / "page.js"])
    own = [
        f"{kind}: (() => {{\n{sources.pop(path)}return render;}})()" for kind, path in paths.items()
    ]
    return classic(_translated("\n".join([*sources.values(), f"mountAll({{{','.join(own)}}});"])))


def placeholder(bundle: Mapping[str, Any]) -> str:
    """Return the markup that holds a scene's bundle until a script draws it."""
    words = sentences(
        [bundle["text/plain"], say("(This needs JavaScript. In a notebook, run the cell.)")]
    )
    state = f'<script type="application/json">{as_script(bundle[MIME])}</script>'
    return f'<div data-scene="{bundle[MIME]["kind"]}">{state}<p>{escape(words)}</p></div>'


@cache
def stylesheet() -> str:
    """Return the widgets' CSS, with the palette as variables."""
    names = ("paper", "light", "dark", "hole", "ink", "muted")
    values = {name: getattr(palette, name.upper()) for name in names}
    for role, (line, tint) in palette.ROLES.items():
        values |= {role: line, f"{role}-tint": tint}
    knight = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">'
        f'<path d="{KNIGHT_SHAPE}" fill="{palette.INK}" stroke="{palette.PAPER}"/></svg>'
    )
    values["knight"] = f'url("data:image/svg+xml,{quote(knight)}")'
    variables = "".join(f"--kw-{name}:{value};" for name, value in values.items())
    return f".knights-widget{{{variables}}}\n" + (WEB / "widgets.css").read_text(encoding="utf-8")
