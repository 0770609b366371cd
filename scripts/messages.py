"""Collect everything that the package says, and compile its translations: `make messages`."""

import ast
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import yaml
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from knights._support.messages import CATALOGUES, languages
from knights._support.passages import code
from knights.exercises.bank import everything

ROOT = Path(__file__).parent.parent
FOLDERS = ("knights", "book/_live", "book/_ext", "scripts")
OPTIONS: Any = {"**.js": {"parse_template_string": True}}
KEYWORDS: Any = {"say": (1,), "later": (1,), "Message": (2,)}  # which argument is the template


def _python(file: IO[bytes], *_: object, **__: object) -> Iterator[tuple[int, str, str, list[str]]]:
    """Babel's own reader does not look inside f-strings."""
    calls = (node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: call.lineno):
        for place in KEYWORDS.get(getattr(call.func, "id", ""), ()):
            if isinstance(template := call.args[place - 1], ast.Constant) and template.value:
                yield call.lineno, "say", str(template.value), []


METHODS: Any = [("**.py", _python), ("**.js", "javascript"), ("**.html", "jinja2")]


def _settings() -> list[str]:
    config, toc = (yaml.safe_load((ROOT / f"_{n}.yml").read_bytes()) for n in ("config", "toc"))
    footer = config["sphinx"]["config"]["html_theme_options"]["extra_footer"]
    return [config["title"], config["author"], footer, *(p["caption"] for p in toc["parts"])]


def catalogue() -> Catalog:
    found = Catalog(project="knights")
    for folder in FOLDERS:
        for file, line, template, _, _ in extract_from_dir(
            ROOT / folder, METHODS, OPTIONS, keywords=KEYWORDS, directory_filter=lambda path: True
        ):
            found.add(template, locations=[(f"{folder}/{file}", line)])
    for name, exercise in everything().items():
        causes = [mistake.message.template for mistake in exercise.mistakes]
        comments = code(exercise.solution).comments
        for text in [*exercise.hints, exercise.reasoning, *causes, *comments]:
            found.add(text, auto_comments=[f"exercise {name}"])
    for text in _settings():
        found.add(text, auto_comments=["the site's menu or footer"])
    return found


def path_for(language: str) -> Path:
    return CATALOGUES / language / "LC_MESSAGES" / "knights.po"


def read(language: str) -> Catalog:
    with path_for(language).open("rb") as file:
        return read_po(file)


def compiled(messages: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, messages)
    return file.getvalue()


def misfits(messages: Catalog) -> list[str]:
    """Return the translations with a field that their English does not fill in."""
    return [
        str(message.string)
        for message in messages
        if message.id and not message.fuzzy and _fields(message.string) - _fields(message.id)
    ]


def _fields(template: object) -> set[str]:
    return set(re.findall(r"\{[^{}]*\}?", str(template or "")))


def main(*locales: str) -> None:
    """Bring each language's catalogue up to date. A locale such as `pt_BR` begins a new one."""
    wanted = catalogue()
    known = {language: read(language) for language in languages()[1:]}
    about: Any = {"project": "knights", "header_comment": "# See docs/languages.md."}
    new = {name.partition("_")[0]: Catalog(name, **about) for name in locales}
    for language, messages in (new | known).items():
        messages.update(wanted, update_creation_date=False)
        messages.fuzzy, path = False, path_for(language)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            options: Any = {"include_lineno": False, "include_previous": True}
            write_po(file, messages, width=0, ignore_obsolete=True, **options)
        if wrong := misfits(messages):
            raise SystemExit("\n".join([f"{path}: fields differ from the English in", *wrong]))
        path.with_suffix(".mo").write_bytes(compiled(read(language)))
        left = sum(message.fuzzy or not message.string for message in messages if message.id)
        print(f"{path}: {left} to translate")


if __name__ == "__main__":
    main(*sys.argv[1:])
