"""The widgets' JavaScript and CSS, put together for a page."""

import json
import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

from .._support.messages import say
from . import palette
from .svg import KNIGHT_SHAPE

WEB = Path(__file__).parent / "web"
_IMPORT = re.compile(r'^import \{[^}]*\} from "([\w./]+)\.js";\n', re.MULTILINE)
_SAID = re.compile(r'\bsay\(\s*("(?:[^"\\]|\\.)*")')


@cache
def _joined(folder: Path, names: tuple[str, ...]) -> str:
    sources: dict[Path, str] = {}

    def add(path: Path) -> None:
        if path not in sources:
            source = path.read_text(encoding="utf-8")
            for needed in _IMPORT.findall(source):
                add((path.parent / f"{needed}.js").resolve())
            sources[path] = _IMPORT.sub("", source)

    for name in names:
        add((folder / f"{name}.js").resolve())
    return "\n".join(sources.values())


def as_script(value: object) -> str:
    """Return data as JavaScript that is safe inside a script element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def join_scripts(folder: Path, *names: str) -> str:
    """Join scripts and their imports into one, since a page on file:// cannot import.

    The translations that `words.js` looks for are put in front.
    """
    script = _joined(folder, names)
    templates = map(json.loads, _SAID.findall(script))
    words = {template: say(template) for template in templates if say(template) != template}
    return f"const TRANSLATIONS = {as_script(words)};\n{script}"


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
