"""The book's files in other languages. `docs/languages.md` describes how they are kept."""

import json
import tomllib
from pathlib import Path
from typing import Any

from .messages import ENGLISH, current, languages, say, speaking
from .passages import ROUTINE, Passage, rewritten

Stored = dict[str, dict[str, dict[str, str]]]  # by a passage's key, and then by its digest
PROSE = "text"  # the one entry of a passage that is not code


def store(path: Path, language: str) -> Path:
    return path.parent / "translations" / language / f"{path.name}.toml"


def stored(path: Path, language: str) -> Stored:
    file = store(path, language)
    try:
        return tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.exists() else {}
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from None


def words_for(passage: Passage, entries: Stored) -> dict[str, str]:
    """Prose that has changed stays English. Code keeps those of its texts that have not."""
    versions = entries.get(passage.key, {})
    if passage.syntax:
        routine = {f"# {comment}": f"# {say(comment)}" for comment in ROUTINE}
        return routine | {old: new for words in versions.values() for old, new in words.items()}
    text = versions.get(passage.digest, {}).get(PROSE)
    return {passage.texts[0]: text.strip()} if text else {}


def _choosing(language: str) -> dict[str, Any]:
    """Return the cell that makes the package speak a notebook's language."""
    note = say("Run this cell first. It sets the language in which the course's package speaks.")
    source = f'# {note}\nfrom knights import use_language\n\nuse_language("{language}")'
    return {
        "cell_type": "code",
        "id": "language",
        "metadata": {"tags": ["remove-cell"]},
        "source": source.splitlines(keepends=True),
        "outputs": [],
        "execution_count": None,
    }


def translated(path: Path, language: str) -> str:
    """Return the text of a notebook, a Markdown file or a program, in some language."""
    if language == ENGLISH:
        return path.read_text(encoding="utf-8")
    entries = stored(path, language)
    with speaking(language):
        text = rewritten(path, lambda passage: passage.reworded(words_for(passage, entries)))
        if path.suffix != ".ipynb":
            return text
        notebook = json.loads(text)
        notebook["cells"].insert(1, _choosing(language))  # under the title
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def retold(path: Path) -> dict[str, str]:
    """Return each string of a file's code in the language in use, by its words in any language."""

    def words(language: str) -> dict[str, str]:
        tables = (t for versions in stored(path, language).values() for t in versions.values())
        return {old: new for table in tables for old, new in table.items() if old != PROSE}

    wanted = words(current())
    others = (pair for language in languages() for pair in words(language).items())
    return {new: wanted.get(old, old) for old, new in others} | wanted
