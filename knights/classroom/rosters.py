"""The list of a class: Canvas's gradebook, Moodle's grading worksheet, or plain names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from .._support.messages import Message, later, say
from .sheets import number, read_sheet
from .submissions import Student, squashed

_PARTICIPANT = re.compile(r"(\D+?)\s*(\d+)")
_NAME = re.compile(r"(full|first|last|sur|given|family|student)?names?|students?|姓名|名字|学生")
_ID = re.compile(r"(student|user|sis|login)?(id|number|no)|idnumber|username|login|学号")
_EMAIL = re.compile(r"e?mail(address)?|邮箱")
_LATE = re.compile(r" - .*(\blate\b|迟交|延迟)")  # in Moodle's status of a submission
_READ_AS = {
    "canvas": later("The roster is Canvas's gradebook. Students in it: {count}."),
    "moodle": later("The roster is a Moodle worksheet. Students in it: {count}."),
    "": later(
        "The roster is a plain list, so there are no grades to upload. Students in it: {count}."
    ),
}
_UNLISTED = Message("not-on-roster", "not on the roster")
_AMBIGUOUS = Message("ambiguous-name", "not matched, since the name fits several on the roster")


@dataclass(frozen=True, eq=False)
class Entry:
    """One student's line of the roster."""

    name: str
    id: str
    cells: list[str]
    aliases: set[str]  # squashed
    is_late: bool = False


@dataclass(frozen=True)
class Roster:
    platform: str  # "canvas", "moodle", or "" for a plain list
    entries: list[Entry]
    header: list[str] = field(default_factory=list)
    points: list[str] = field(default_factory=list)  # Canvas's row of points possible
    notes: list[str] = field(default_factory=list)  # for the teacher


@dataclass(eq=False)
class Person:
    """Someone who gets a grade: from the roster, from the submissions, or from both."""

    name: str
    entry: Entry | None = None
    students: list[Student] = field(default_factory=list)
    flags: list[Message] = field(default_factory=list)

    @property
    def ids(self) -> list[str]:
        ids = [origin.id for student in self.students for origin in student.origins]
        return list(dict.fromkeys(filter(None, [self.entry.id if self.entry else "", *ids])))

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*(student.name for student in self.students), self.name]))


def _entry(names: Sequence[str], id: str, cells: list[str], others: Iterable[str]) -> Entry:
    """A name may be written with any of its words first, and an address without its host."""
    name = " ".join(filter(None, names)) or id or cells[0]
    words = re.findall(r"[^\s,]+", name)
    turned = ("".join(words[n:] + words[:n]) for n in range(len(words)))
    whole = [part for other in others for part in (other, other.partition("@")[0])]
    return Entry(name, id, cells, set(map(squashed, [*turned, *whole])) - {""})


def _canvas(header: list[str], rows: list[list[str]]) -> Roster:
    at, end = header.index("ID"), header.index("Section")
    points = next((row for row in rows if "Points Possible" in row[0]), [])
    students = (row for row in rows if row is not points and (row[0] or row[at]))
    entries = [_entry(row[:at], row[at], row, row[at + 1 : end]) for row in students]
    return Roster("canvas", entries, header, points)


def _moodle(header: list[str], rows: list[list[str]]) -> Roster:
    """Its headings are in the site's language, so only the order of its columns is relied on."""
    end = grade_column(header, rows)
    ids = (re.findall(r"\d+", row[0])[0] for row in rows)
    is_blind = end < 3
    entries = [
        replace(
            _entry([row[0] if is_blind else row[1]], id, row, row[2 : end - 1]),
            is_late=any(map(_LATE.search, row[2 - is_blind : end])),
        )
        for id, row in zip(ids, rows, strict=True)
    ]
    return Roster("moodle", entries, header)


def grade_column(header: list[str], rows: list[list[str]]) -> int:
    """Return where Moodle's grade is, or 0. The maximum follows it, the same in every row."""
    for at in range(2, len(header) - 2):
        grades, most, after = ({row[n] for row in rows} for n in (at, at + 1, at + 2))
        if len(most) == 1 and number(*most) and all(number(g) is not None for g in grades - {""}):
            if all(text and number(text) is None for text in after):
                return at
    return 0


def _plain(rows: list[list[str]]) -> Roster:
    def columns(pattern: re.Pattern[str], header: list[str]) -> list[int]:
        return [n for n, cell in enumerate(header) if pattern.fullmatch(squashed(cell))]

    headed = (
        n for n, row in enumerate(rows[:5]) if any(columns(p, row) for p in (_NAME, _ID, _EMAIL))
    )
    top = next(headed, -1)
    entries = []
    for row in rows[top + 1 :]:
        digits = [n for n, cell in enumerate(row) if re.fullmatch(r"[A-Za-z]{0,3}\d{3,}", cell)]
        named = [n for n, cell in enumerate(row) if n not in digits and "@" not in cell]
        names, ids = (columns(p, rows[top]) for p in (_NAME, _ID)) if top >= 0 else (named, digits)
        others = [cell for n, cell in enumerate(row) if n in ids or "@" in cell or top < 0]
        entries.append(_entry([row[n] for n in names], row[ids[0]] if ids else "", row, others))
    return Roster("", entries)


def read_roster(path: Path, students: list[Student]) -> Roster:
    sheet = read_sheet(path, (student.name for student in students))
    width = max(map(len, sheet.rows.values()), default=0)
    rows = [row + [""] * (width - len(row)) for row in sheet.rows.values()]
    roster = None
    for top, header in enumerate(rows[:5]):
        below = rows[top + 1 :]
        starts = [_PARTICIPANT.fullmatch(row[0]) for row in below]
        is_numbered = len({match and match[1] for match in starts}) == 1 and all(starts)
        if {"ID", "Section"} <= set(header) and header[0] in ("Student", "LastName"):
            roster = _canvas(header, below)
        elif is_numbered and grade_column(header, below):
            roster = _moodle(header, below)
        elif {"identifier", "sisuserid"} & set(map(squashed, header)):
            refusal = later(
                "{path} is not as the platform exported it, or its grade is not a number of "
                "points. Download it again, and do not change its rows or columns."
            )
            raise ValueError(say(refusal, path=path))
        if roster:
            break
    roster = roster or _plain(rows)
    if not roster.entries:
        raise ValueError(say("There are no students in {path}.", path=path))
    ids = [entry.id for entry in roster.entries if entry.id]
    if twice := next((id for id in ids if ids.count(id) > 1), None):
        raise ValueError(say("{path} has the id {id} twice.", path=path, id=twice))
    roster.notes.append(say(_READ_AS[roster.platform], count=len(roster.entries)))
    if not sheet.is_sure:
        note = later("{path} was read as {encoding}. If that garbles it, save it as CSV UTF-8.")
        roster.notes.append(say(note, path=path, encoding=sheet.encoding))
    return roster


def _matches(student: Student, roster: Roster) -> list[Entry]:
    """The platform's own ids decide. Without them, a name or a number must fit."""
    if ids := {o.id for o in student.origins if o.platform == roster.platform and o.id}:
        return [entry for entry in roster.entries if entry.id in ids]
    names = {squashed(origin.name) for origin in student.origins}
    numbers = {n for origin in student.origins for n in re.findall(r"\d{5,}", origin.name)}
    numbers |= {origin.id for origin in student.origins if origin.platform == "gradescope"}
    by_number = [entry for entry in roster.entries if numbers & entry.aliases]
    return by_number or [entry for entry in roster.entries if names & entry.aliases]


def enrol(students: list[Student], roster: Roster | None) -> list[Person]:
    """Return everyone who is on the roster, or who handed something in."""
    if roster is None:
        return [Person(student.name, None, [student], student.flags[:]) for student in students]
    namesakes = defaultdict(list)
    for entry in roster.entries:
        namesakes[entry.name].append(entry)
    people = {
        entry: Person(f"{name} ({entry.id or n})" if len(same) > 1 else name, entry)
        for name, same in namesakes.items()
        for n, entry in enumerate(same, start=1)
    }
    matches = [_matches(student, roster) for student in students]
    others = []
    for student, entries in zip(students, matches, strict=True):
        rivals = [s for s, theirs in zip(students, matches, strict=True) if theirs == entries]
        has_rival = len({s.origins[0].id for s in rivals} - {""}) > 1  # so they are two people
        if len(entries) == 1 and not has_rival:
            people[entries[0]].students.append(student)
            people[entries[0]].flags += student.flags
        else:
            flag = _AMBIGUOUS if entries else _UNLISTED
            others.append(Person(student.name, None, [student], [*student.flags, flag]))
    is_exported = any(o.platform == roster.platform != "" for s in students for o in s.origins)
    if is_exported and not any(matches):
        refusal = later(
            "None of the ids in the submissions is on the roster. Is it for another course, or, in "
            "Moodle, for another assignment?"
        )
        raise ValueError(say(refusal))
    return [*people.values(), *others]
