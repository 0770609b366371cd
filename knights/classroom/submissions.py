"""Finds who handed in what, however the files are laid out."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from .._support.messages import Message, say
from .platforms import Origin, recogniser, time_in
from .unpacking import SOURCES, File, files_in, is_clutter

_NAME_GUESSED = Message("name-guessed", "the name's encoding was guessed, so check it")
_NAMELESS = Message("nameless", "the file does not say whose it is")


@dataclass
class Student:
    """A person or a group, with each file that they handed in. There may be none."""

    name: str
    handed_in: list[tuple[File, Origin]] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)
    flags: list[Message] = field(default_factory=list)


def squashed(name: str) -> str:
    """Return a name without its capitals, accents, spaces and punctuation.

    >>> squashed("Müller, Zoë")
    'mullerzoe'
    """
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


def _wrappers(files: list[File], assignments: Sequence[str], is_zip: bool) -> int:
    """Return how many folders hold everything, as zipping a folder makes, and are no student's."""
    names, depth = set(map(squashed, assignments)), 0
    while len({file.path.parts[depth] for file in files}) == 1:
        below = [file.path.parts[depth + 1 :] for file in files]
        if not all(below):
            break
        is_task = squashed(files[0].path.parts[depth]) in names
        holds_task = any(squashed(PurePosixPath(parts[0]).stem) in names for parts in below)
        holds_students = is_zip or len({parts[0] for parts in below if len(parts) > 1}) > 1
        if not is_task and (holds_task or not holds_students):
            break
        depth += 1
    return depth


def _slug(source: Path) -> str:
    """Return what GitHub Classroom put before each student's name, if these are its clones."""
    clones = [path.parent.name for path in source.glob("*/.git")]
    named = source.resolve().name.removesuffix("submissions")
    if clones and named.endswith("-") and all(clone.startswith(named) for clone in clones):
        return named
    common = os.path.commonprefix(clones) if len(clones) > 1 else ""
    return common[: common.rfind("-") + 1]


def _plain_layout(
    source: Path, files: list[File], assignments: Sequence[str]
) -> Callable[[File], list[Origin]]:
    """A student is a folder, a zip, or the part of a file's name that names no assignment."""
    depth = _wrappers(files, assignments, source.is_file()) if files else 0
    slug = _slug(source) if source.is_dir() else ""
    tasks = re.compile("|".join(map(re.escape, assignments)), re.IGNORECASE)
    stamps = {f.path.parent: f.content for f in files if f.path.name == "timestamp.txt"}

    def origins(file: File) -> list[Origin]:
        first, *rest = file.path.parts[depth:]
        while len(rest) > 1 and squashed(first) in map(squashed, assignments):
            first, *rest = rest  # a folder for each assignment, with the students inside
        if rest and not first.lower().endswith(".zip"):
            when = time_in(stamps.get(file.path.parent, b"").decode(errors="replace"))
            return [Origin(first.removeprefix(slug), when=when)]
        if not (rest or file.is_notebook or file.suffix in (*SOURCES, ".pdf", ".zip")):
            return []  # such as a class list that came with the export
        stem = re.sub(r"(?i)\.(ipynb.*|\w+)$", "", first)
        name = re.sub(r" ?\(\d+\)$", "", tasks.sub("", stem)).strip(" _-")
        return [Origin(name) if name else Origin(stem, platform="nameless")]

    return origins


def _identities(origins: set[Origin]) -> dict[Origin, tuple[str, str]]:
    """Return each origin's name, and the id that tells it from namesakes if it has any.

    Moodle gives a student another id for each assignment, so only those in one batch are namesakes.
    """
    ids: dict[tuple[str, tuple[str, ...]], set[str]] = defaultdict(set)
    for each in origins:
        ids[each.name, each.batch if each.platform == "moodle" else ()].add(each.id)
    shared = {name for (name, _), some in ids.items() if len(some) > 1}
    return {each: (each.name, each.id if each.name in shared else "") for each in origins}


def collect(source: Path, assignments: Sequence[str]) -> tuple[list[Student], list[File]]:
    """Return the students, and the files that are nobody's."""
    files = files_in(source)
    exported = recogniser(files)
    plain = _plain_layout(source, files, assignments)
    found = [(file, exported(file) or plain(file)) for file in files]
    filled = Counter(file.path.parts[0] for file in files)
    folders = [p.name for p in source.iterdir() if p.is_dir()] if source.is_dir() else []
    empty = [
        (exported(File(PurePosixPath(name))) or [Origin(name)])[0]
        for name in (unicodedata.normalize("NFC", name) for name in folders)
        if not filled[name] and not is_clutter([name])
    ]
    identities = _identities({each for _, origins in found for each in origins} | set(empty))
    students = {
        key: Student(f"{key[0]} ({key[1]})" if key[1] else key[0])
        for key in sorted(set(identities.values()))
    }
    for origin in empty:
        students[identities[origin]].origins.append(origin)
    for file, origins in found:
        for origin in origins:
            student = students[identities[origin]]
            student.handed_in.append((file, origin))
            student.origins.append(origin)
            doubts = [_NAME_GUESSED] * (not file.is_name_sure and not origin.name.isascii())
            doubts += [_NAMELESS] * (origin.platform == "nameless")
            student.flags += [doubt for doubt in doubts if doubt not in student.flags]
    if not students:
        raise ValueError(say("There are no submissions in {path}.", path=source))
    return list(students.values()), [file for file, origins in found if not origins]
