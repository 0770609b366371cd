"""The settings in `course.toml`, and the book's pages as those settings make them."""

import json
import re
import tomllib
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any

from knights._support.messages import ENGLISH, current, languages, say
from knights._support.translations import translated
from knights._support.wheels import wheel_name
from sphinx.errors import ConfigError

BOOK = Path(__file__).resolve().parent.parent
OWN_EXERCISES = "more-exercises"
LINK = re.compile(
    r"\[([^\[\]]+)\]\(([\w./-]+?)\.(ipynb|md|py|c|java)(#[\w-]*)?\)"
)
SOLUTION = re.compile(
    r'<details class="knights-solution">.*?</details>', re.DOTALL
)


@dataclass(frozen=True)
class Course:
    name: str = ""
    leave_out: list[str] = field(default_factory=list)
    solutions: bool = True
    address: str = ""
    exercises: str = ""
    languages: list[str] = field(default_factory=list)

    def leaves_out(self, page: str) -> bool:
        number, _, slug = Path(page).stem.partition("-")
        return number.isdigit() and slug in self.leave_out


@cache
def settings() -> Course:
    def refuse(problem: str) -> ConfigError:
        return ConfigError(f"course.toml: {problem}")

    try:
        given = tomllib.loads(
            (BOOK.parent / "course.toml").read_text(encoding="utf-8-sig")
        )
    except ValueError as error:
        raise refuse(str(error)) from None
    for key, value in given.items():
        if key not in (known := [each.name for each in fields(Course)]):
            raise refuse(
                f"there is no setting {key!r}. There are: {', '.join(known)}."
            )
        if type(value) is not (kind := type(getattr(Course(), key))):
            example = {
                str: "text in quotes",
                bool: "true or false",
                list: "a list",
            }[kind]
            raise refuse(f"{key} must be {example}.")
    if given.get("address"):
        given["address"] = given["address"].rstrip("/") + "/"
    course, slugs = (
        Course(**given),
        [p.stem[3:] for p in sorted(BOOK.glob("[0-9]*.ipynb"))],
    )
    if unknown := [slug for slug in course.leave_out if slug not in slugs]:
        raise refuse(
            f"there is no chapter {unknown[0]!r}. There are: {', '.join(slugs)}."
        )
    if unknown := [x for x in course.languages if x not in languages()]:
        raise refuse(
            f"there is no language {unknown[0]!r}. There are: {', '.join(languages())}."
        )
    if course.address and not re.fullmatch(
        r"https?://[\w.:/~%-]+", course.address
    ):
        raise refuse(
            "address must be a web address that begins with https://."
        )
    if course.exercises and not any(
        (BOOK.parent / course.exercises).glob("*.py")
    ):
        raise refuse(
            f"there is no .py file in the folder {course.exercises!r}."
        )
    return course


def editions() -> list[str]:
    return list(dict.fromkeys([ENGLISH, *settings().languages]))


def folder() -> str:
    """Return where this edition lies within the site."""
    return "" if current() == ENGLISH else f"{current()}/"


@cache
def _text(path: Path, language: str) -> str:
    return translated(path, language)


def text_of(path: Path) -> str:
    return _text(path, current())


def _mention() -> re.Pattern[str]:
    before, after = map(re.escape, say("chapter {number}").split("{number}"))
    return re.compile(rf"(?ai)(?<![a-z]){before}(\d+)\b{after}(?:'s)?")


def _without_entries(text: str) -> str:
    """Drop the table rows and definitions of the chapters that are left out, and empty tables."""

    taught = " ".join(
        text_of(path) for path in chapters() if path.exists()
    ).lower()

    def is_kept(part: str) -> bool:
        term, is_definition, _ = part.partition(" · ")
        word = rf"(?<![a-z]){re.escape(term.lower())}(?![a-z])"
        return not any(
            settings().leaves_out(link[2]) for link in LINK.finditer(part)
        ) or bool(is_definition and re.search(word, taught))

    text = re.sub(
        r"(?m)^(\|.*|.+\n: .*\n?)(\n|\Z)",
        lambda m: m[0] * is_kept(m[0]),
        text,
    )
    return re.sub(r"(?m)^\*\*.*\*\*\n\n\|.*\n\|[-|]+\n(?!\|)", "", text)


def _unlinked(link: re.Match[str]) -> str:
    if not settings().leaves_out(link[2]):
        return link[0]
    return link[1] if _mention().fullmatch(link[1]) else _missing(link[1])


def _noted(mention: re.Match[str]) -> str:
    paths = BOOK.glob(f"{int(mention[1]):02}-*.ipynb")
    return (
        _missing(mention[0])
        if any(settings().leaves_out(p.name) for p in paths)
        else mention[0]
    )


def _missing(words: str) -> str:
    return say("{chapter} (not in this course)", chapter=words)


def prose(text: str, page: str) -> str:
    """Return a page's Markdown, or one cell's, for this course."""
    course = settings()
    if page in ("index", "glossary"):
        text = _without_entries(text)
    if page == "index" and course.name:
        name = re.sub(r"[\\`*_<\[$&]", r"\\\g<0>", course.name)
        text = re.sub(r"\A# .*", lambda _: f"# {name}", text)
    if not course.exercises:
        text = re.sub(rf"(?m)^.*\({OWN_EXERCISES}\.ipynb\).*\n*", "", text)
    holds = {"address": bool(course.address), "translated": bool(folder())}
    text = re.sub(
        r"(?s)<!-- if (no )?(\w+) -->\n(.*?)<!-- end -->\n",
        lambda m: m[3] * (bool(m[1]) != holds[m[2]]),
        text,
    )
    text = text.replace("{wheel}", wheel_name()).replace(
        "{address}", course.address
    )
    return _mention().sub(_noted, LINK.sub(_unlinked, text))


def notebook(path: Path) -> Any:
    """Return a notebook for this course, as JSON, with each cell's source in one string."""
    found = json.loads(text_of(path))
    for cell in found["cells"]:
        cell["source"] = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            cell["source"] = prose(cell["source"], path.stem)
    return found


def markdown(path: Path) -> str:
    """Return all of a page's prose, for this course."""
    if path.suffix != ".ipynb":
        return prose(text_of(path), path.stem)
    cells = notebook(path)["cells"]
    return "\n\n".join(
        c["source"] for c in cells if c["cell_type"] == "markdown"
    )


def chapters() -> list[Path]:
    """Return the course's chapters, and then its page of own exercises if it has one."""
    kept = [
        p
        for p in sorted(BOOK.glob("[0-9]*.ipynb"))
        if not settings().leaves_out(p.stem)
    ]
    return kept + [BOOK / f"{OWN_EXERCISES}.ipynb"] * bool(
        settings().exercises
    )
