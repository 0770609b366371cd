"""`marks.csv`, which is the teacher's. Rows are added to it, and none is ever changed.

A row's key stands for the student, whose name a spreadsheet may spoil, and for what was marked,
so that a mark is never carried over to work that has since been replaced.
"""

import hashlib
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .._support.files import write_whole
from .._support.messages import ENGLISH, Message, later, say, speaking
from .gradebook import TOTAL, Row
from .rosters import Person
from .sheets import Sheet, csv_bytes, number, read_sheet
from .submissions import squashed

COLUMNS = ["student", "assignment", "question", "out_of", "mark", "comment", "answer", "key"]
NEEDED = ["student", "assignment", "question", "mark"]
FILE = "file"  # where a question is named: the mark is the name of the file that is to count
MAX_SHOWN = 2000  # characters of an answer


def _digest(text: str, length: int) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:length]


def _keys(person: Person) -> list[str]:
    return ["k" + _digest(name, 8) for name in (*person.ids, *person.names)]


def _points(row: Row) -> dict[str, float]:
    if not (task := row.assignment):
        return {}
    code = {question.name: question.points for question in task.questions}
    return code | {each.name: each.points for each in task.written} | {TOTAL: task.max_total}


def _versions(row: Row, question: str) -> list[str]:
    """Return marks for the work as it is now. The first is for a new row of the sheet."""
    file = "f" + _digest(row.counted.digest if row.counted else "", 6)
    answers = ["w" + _digest(answer.text, 6) for _, answer in row.answers(question)[:1]]
    if row.counted and question in row.counted.written:
        return [*(answers or ["w"]), file]
    return [""] if question == FILE else [file]


@dataclass(frozen=True)
class Line:
    number: int
    cells: dict[str, str]  # by column

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def is_filled(self) -> bool:
        return bool(self["mark"] or self["comment"])


class Marks:
    def __init__(self, path: Path, people: list[Person], pins: dict[str, str]) -> None:
        """`pins` remembers what work each typed row was first used for."""
        self._pins, self._stale = pins, defaultdict[Row, list[str]](list)
        self.path, self.problems, self.notes = path, list[str](), list[str]()
        self._sheet: Sheet | None = None
        self._header, self._lines = COLUMNS, list[Line]()
        self._present: set[tuple[Row, str]] = set()
        self._by_key, self._by_name = defaultdict(list), defaultdict(list)
        for person in people:
            for key in _keys(person):
                self._by_key[key].append(person)
            listed = person.entry.name if person.entry else ""
            for name in set(map(squashed, (*person.names, *person.ids, listed))) - {""}:
                self._by_name[name].append(person)
        if path.exists():
            self._read(read_sheet(path, (name for person in people for name in person.names)))

    def _read(self, sheet: Sheet) -> None:
        headers = {n: ["_".join(c.lower().split()) for c in row] for n, row in sheet.rows.items()}
        top = next((n for n, row in headers.items() if all(row.count(c) == 1 for c in NEEDED)), 0)
        if not top:
            refusal = later("{path} must have a row with these headings, once each: {headings}.")
            raise ValueError(say(refusal, path=self.path, headings=", ".join(NEEDED)))
        self._sheet, self._header = sheet, headers[top]
        for n, cells in sheet.rows.items():
            line = Line(n, dict(zip(self._header, cells, strict=False)))
            if any(cells[len(self._header) :]):
                self._refuse(line, say("It has more cells than there are headings."))
            elif headers[n] != self._header and (n > top or len(list(filter(None, cells))) > 2):
                self._lines.append(line)  # sorting can move rows above the headings
        if not sheet.is_sure:
            note = later("{path} was read as {encoding}. If that garbles it, save it as CSV UTF-8.")
            self.notes.append(say(note, path=self.path, encoding=sheet.encoding))

    def _refuse(self, line: Line, reason: str, *rows: Row) -> None:
        fields = {"row": line.number, "student": line["student"], "reason": reason}
        template = later("{path}, row {row} ({student}) was not used. {reason}")
        self.problems.append(say(template, path=self.path.name, **fields))
        for row in rows:
            template = later("row {row} of marks.csv could not be used")
            row.notes.append(Message("bad-mark", template, row=line.number))
            row.is_held = True

    def _person(self, line: Line) -> Person:
        named = self._by_name.get(squashed(line["student"]), [])
        named = [person for person in named if line["student"] in person.names] or named
        keyed = self._by_key.get(line["key"].lower().partition("-")[0], [])
        if keyed and named and not set(keyed) & set(named):
            raise ValueError(
                say("Its key is another student's. In a row that you add, leave it empty.")
            )
        found = set(keyed) & set(named) or set(keyed or named)
        if len(found) > 1:
            raise ValueError(say("Several students have this name. Write it as in grades.csv."))
        if not found:
            raise ValueError(say("No such student is in the submissions or on the roster."))
        return found.pop()

    def _place(self, line: Line, rows: dict[Person, list[Row]]) -> tuple[Row, str]:
        own = rows[self._person(line)]
        row = next((row for row in own if squashed(row.name) == squashed(line["assignment"])), None)
        if row is None:
            raise ValueError(say("This student has no {name!r} to mark.", name=line["assignment"]))
        for question in (*_points(row), FILE):
            if squashed(question) == squashed(line["question"]):
                return row, question
        known = ", ".join([*_points(row), FILE])
        raise ValueError(say("The question must be one of these: {names}.", names=known))

    def _is_current(self, line: Line, row: Row, question: str) -> bool:
        version, now = line["key"].lower().partition("-")[2], _versions(row, question)
        if version[:1] not in [each[:1] for each in now if each]:  # typed, or copied from another
            name = " ".join([_keys(row.person)[0], row.name, question, line["mark"]])
            version = self._pins.setdefault(name, now[0]) if line["mark"] else now[0]
        return version in now

    def apply(self, rows: list[Row]) -> None:
        """Put the teacher's choices, marks and comments into the gradebook."""
        by_person, placed = defaultdict(list), defaultdict(list)
        for row in rows:
            by_person[row.person].append(row)
        for line in self._lines:
            try:
                placed[self._place(line, by_person)].append(line)
            except ValueError as error:
                if line.is_filled:
                    people = self._by_name.get(squashed(line["student"]), [])
                    self._refuse(line, str(error), *(r for p in people for r in by_person[p]))
        for row, question in sorted(placed, key=lambda place: place[1] != FILE):
            lines = placed[row, question]
            current = [line for line in lines if self._is_current(line, row, question)]
            self._present.update([(row, question)] if current else [])
            if any(line["mark"] for line in lines) and not any(line["mark"] for line in current):
                template = later("{question} was marked before the work changed, so mark it again")
                row.notes.append(Message("stale-mark", template, question=question))
                self._stale[row].append(question)
            if comments := [line["comment"] for line in current if line["comment"]]:
                row.comments[question] = "\n".join(dict.fromkeys(comments))
            self._enter(row, question, [line for line in current if line["mark"]])

    def _enter(self, row: Row, question: str, lines: list[Line]) -> None:
        marks = [unicodedata.normalize("NFKC", line["mark"]) for line in lines]
        if len({mark if number(mark) is None else number(mark) for mark in marks}) > 1:
            reason = say("Row {row} gives the same question another mark.", row=lines[0].number)
            self._refuse(lines[-1], reason, row)
        elif lines and question == FILE:
            labels = {row.label(attempt): attempt for attempt in row.attempts}
            labels |= {str(attempt.file.path): attempt for attempt in row.attempts}
            if lines[0]["mark"] in labels:
                row.counted = labels[lines[0]["mark"]]
            else:
                names = ", ".join(map(row.label, row.attempts))
                self._refuse(
                    lines[0], say("The file must be one of these: {names}.", names=names), row
                )
        elif lines:
            mark, most = number(marks[0]), _points(row).get(question, 0)
            if number(lines[0]["out_of"]) not in (None, most):
                reason = later(
                    "It says that the mark is out of {given}, but it is out of {most:g}."
                )
                self._refuse(lines[0], say(reason, given=lines[0]["out_of"], most=most), row)
            elif mark is not None and mark <= most:
                row.marks[question] = mark
            else:
                reason = later("The mark {mark!r} is not a number from 0 to {most:g}.")
                self._refuse(lines[0], say(reason, mark=lines[0]["mark"], most=most), row)

    def _wanted(self, row: Row) -> Iterator[dict[str, str]]:
        """Yield a row for each written answer, and for each thing that may need a decision."""
        shown = {
            question: next((a.text for _, a in row.answers(question)), say("(no answer)"))
            for question in (row.counted.written if row.counted else ())
        }
        if row.has_several or row.attempts and not row.counted:
            shown[FILE] = ", ".join(map(row.describe, row.attempts))
        if row.assignment and row.flags and not row.marks.keys() - shown.keys():
            shown[TOTAL] = row.status
        shown = dict.fromkeys(self._stale[row], row.status) | shown
        for question, text in shown.items():
            if (row, question) not in self._present:
                key = f"{_keys(row.person)[0]}-{_versions(row, question)[0]}".rstrip("-")
                most = "" if question == FILE else f"{_points(row)[question]:g}"
                values = [row.person.name, row.name, question, most, "", "", text[:MAX_SHOWN], key]
                yield dict(zip(COLUMNS, values, strict=True))

    def extend(self, rows: list[Row]) -> int:
        """Add the rows that the file lacks, and return how many."""
        with speaking(ENGLISH):  # like the other sheets
            wanted = [cells for row in rows for cells in self._wanted(row)]
        wanted.sort(
            key=lambda cells: (
                cells["assignment"],
                cells["question"] in (FILE, TOTAL),
                cells["question"],
            )
        )
        added = [[cells.get(column, "") for column in self._header] for cells in wanted]
        if self._sheet is None:
            write_whole(self.path, csv_bytes([COLUMNS, *added]))
        elif added:
            write_whole(self.path, self._sheet.with_rows(added))
        return len(added)
