"""A file of the book as passages, which are what gets translated."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from .messages import later

# Comments that many cells have. They are translated once, with the package's messages.
ROUTINE = (
    later("Run this to see the picture."),
    later("Run this to make a prediction."),
    later("Run this for the hints and the solution."),
    later("Checks the claims in the text."),
    later("Your code goes here."),
    later("Your experiment goes here."),
    later("Hidden tests run here when this is graded."),
)
_STRING = r"""(?P<quote>\"\"\"(?!\n)|"(?!"")|(?<!\w)')(?P<inside>(?:\\.|[^\\\n])*?)(?P=quote)"""
_PYTHON = re.compile(rf'"""\n|###.*|(?:check|hints)\(\s*"\w+"|(?P<comment>#.*)|{_STRING}')
_LIKE_C = re.compile(rf"(?P<comment>//.*|/\*.*?\*/)|{_STRING}")
_OPENING = re.compile(r"(?ms)^```.*?^```$|^(?:#+ (?P<title>[^\n]*)|(?P<term>[^\n]+)\n: )")


@dataclass(frozen=True)
class Passage:
    """A notebook's cell, a Markdown file's section or definition, or a whole program."""

    key: str
    source: str
    syntax: re.Pattern[str] | None = None  # for code: finds its comments and strings

    @property
    def texts(self) -> list[str]:
        """All that a translator may change: the whole of prose, or code's comments and strings."""
        if not self.syntax:
            return [self.source.strip()]
        found = (m["comment"] or m["inside"] or "" for m in self.syntax.finditer(self.source))
        worded = (text for text in found if re.search("[A-Za-z]{2}", text))
        return list(dict.fromkeys(t for t in worded if t.removeprefix("# ") not in ROUTINE))

    @property
    def comments(self) -> list[str]:
        return [text for text in self.texts if text.startswith("# ")]

    @property
    def skeleton(self) -> str:
        """What no translation may change: code, without its comments and strings."""
        return self.syntax.sub("…", self.source) if self.syntax else ""

    @property
    def digest(self) -> str:
        return hashlib.sha256("\n".join(self.texts).encode()).hexdigest()[:8]

    def reworded(self, words: Mapping[str, str]) -> str:
        """Return the source, with some of its texts replaced."""

        def replace(match: re.Match[str]) -> str:
            if (text := match["comment"] or match["inside"]) not in words:
                return match[0]
            return words[text].join([match["quote"] or ""] * 2)

        if self.syntax:
            return self.syntax.sub(replace, self.source)
        return self.source.replace(self.texts[0], words.get(self.texts[0], self.texts[0]))


def code(source: str, suffix: str = ".py", key: str = "code") -> Passage:
    return Passage(key, source, _PYTHON if suffix == ".py" else _LIKE_C)


def _sections(text: str) -> list[Passage]:
    keys, seen = {0: "top"}, Counter[str]()
    for match in _OPENING.finditer(text):
        if title := match["title"] or match["term"]:
            key = "-".join(re.findall("[a-z0-9]+", title.lower())[:8])
            seen[key] += 1
            keys[match.start()] = f"{key}-{seen[key]}" if seen[key] > 1 else key
    ends = [*list(keys)[1:], len(text)]
    return [Passage(keys[start], text[start:end]) for start, end in zip(keys, ends, strict=True)]


def rewritten(path: Path, change: Callable[[Passage], str]) -> str:
    """Return a file's text, with each passage changed."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        return "".join(map(change, _sections(text)))
    if path.suffix != ".ipynb":
        return change(code(text, path.suffix))
    notebook = json.loads(text)
    for n, cell in enumerate(notebook["cells"]):
        syntax = _PYTHON if cell["cell_type"] == "code" else None
        source = change(Passage(cell.get("id", str(n)), "".join(cell["source"]), syntax))
        cell["source"] = source.splitlines(keepends=True)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def passages(path: Path) -> list[Passage]:
    found: list[Passage] = []

    def note(passage: Passage) -> str:
        found.append(passage)
        return passage.source

    rewritten(path, note)
    return [passage for passage in found if any(passage.texts)]
