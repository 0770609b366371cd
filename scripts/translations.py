"""Name the translations that are missing, out of date or unlike their English.

`python -m scripts.translations zh [FILE ...]`. With `--template`, it prints an entry to fill in
for each passage that lacks one.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from knights._support.passages import Passage, passages
from knights._support.translations import PROSE, store, stored

from .agreement import blemishes, differences

ROOT = Path(__file__).parent.parent
_SOURCES = ("*.ipynb", "*.md", "slides/*.md", "assignments/*.ipynb", "programs/*/[Tt]our.*")


def sources() -> list[Path]:
    paths = (path for pattern in _SOURCES for path in sorted((ROOT / "book").glob(pattern)))
    return [path for path in paths if path.stem != "more-exercises"]


def _faults(passage: Passage, words: dict[str, str]) -> Iterator[str]:
    if not passage.syntax:
        yield from differences(passage.source, words.get(PROSE, ""))
        yield from blemishes(words.get(PROSE, ""), is_markdown=True)
        return
    changed = Passage(passage.key, passage.reworded(words), passage.syntax)
    if changed.skeleton != passage.skeleton:
        yield "the translation changes the code, and not only its comments and strings"
    for old, new in words.items():
        if old not in passage.texts:
            yield f"the cell has no {old!r}"
        faults = [*differences(f" {old}", f" {new}"), *blemishes(new, is_markdown=False)]
        yield from (f"{old!r}: {fault}" for fault in faults)


def problems(path: Path, language: str) -> Iterator[str]:
    entries = stored(path, language)
    for passage in passages(path):
        versions = entries.pop(passage.key, {})
        if list(versions) == [passage.digest]:
            faults = list(_faults(passage, versions[passage.digest]))
        elif versions:
            faults = [f"out of date. Revise it, and head it [{passage.key}.{passage.digest}]"]
        else:
            faults = ["not translated"]
        yield from (f"{store(path, language)} [{passage.key}]: {fault}" for fault in faults)
    yield from (f"{store(path, language)} [{key}]: the English is gone" for key in entries)


def lacking(path: Path, language: str) -> list[Passage]:
    """Return the passages with no translation of their present English."""
    done = stored(path, language)
    return [p for p in passages(path) if p.digest not in done.get(p.key, ())]


def template(passage: Passage) -> str:
    quoted = [json.dumps(text, ensure_ascii=False) for text in passage.texts]
    if passage.syntax:
        lines = [f"{text} = {text}" for text in quoted]
    elif "'''" in passage.source:
        lines = [f"{PROSE} = {quoted[0]}"]
    else:
        lines = [f"{PROSE} = '''", passage.texts[0], "'''"]
    return "\n".join([f"[{passage.key}.{passage.digest}]", *lines, ""])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("files", nargs="*", type=Path, default=sources())
    parser.add_argument("--template", action="store_true")
    options = parser.parse_intermixed_args()
    lines: list[str] = []
    for path in options.files:
        if options.template:
            lines += map(template, lacking(path, options.language))
        else:
            lines += problems(path, options.language)
    print(*lines, sep="\n")
    return bool(lines) and not options.template


if __name__ == "__main__":
    raise SystemExit(main())
