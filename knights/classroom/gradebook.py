"""A row for each person and assignment: which file counts, and what it adds up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from .._support.messages import Message, later, say
from .assignments import Assignment
from .grading import Attempt
from .results import Result
from .rosters import Person
from .unpacking import File
from .writing import Answer

_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".png", ".jpg", ".jpeg", ".heic")
TOTAL = "total"  # stands for the whole assignment, where a question is named


@dataclass(frozen=True)
class Policy:
    """Which of several files counts: the "best", the "latest", or the best that was "on-time"."""

    count: str = "best"
    due: datetime | None = None


def _sum(scores: Iterable[float | None]) -> float | None:
    scores = list(scores)
    return None if None in scores else sum(filter(None, scores))


@dataclass(eq=False)
class Row:
    person: Person
    expected: Assignment | None  # if no file says which it is
    attempts: list[Attempt] = field(default_factory=list)
    late: list[Attempt] = field(default_factory=list)
    counted: Attempt | None = None
    notes: list[Message] = field(default_factory=list)
    marks: dict[str, float] = field(default_factory=dict)  # the teacher's, by question
    comments: dict[str, str] = field(default_factory=dict)
    is_held: bool = False  # an entry of the teacher's could not be used, so there is no total
    same_as: dict[str, list[str]] = field(default_factory=dict)  # other people, by question

    @property
    def assignment(self) -> Assignment | None:
        return self.counted and self.counted.assignment or self.expected

    @property
    def name(self) -> str:
        return self.assignment.name if self.assignment else ""

    @property
    def file(self) -> File | None:
        return self.counted.file if self.counted else None

    @property
    def result(self) -> Result:
        return self.counted.result if self.counted else Result()

    @property
    def has_several(self) -> bool:
        """Two downloads may hold the same file."""
        return len({attempt.digest for attempt in self.attempts}) > 1

    @property
    def other_files(self) -> list[str]:
        """The documents and pictures that came with the work. A written answer may be in one."""
        sent = (pair for student in self.person.students for pair in student.handed_in)
        batches = [attempt.origin.batch for attempt in self.attempts]
        return [
            f.path.name for f, origin in sent if f.suffix in _DOCUMENTS and origin.batch in batches
        ]

    def answers(self, question: str) -> list[tuple[Attempt, Answer]]:
        """Return each different answer to a written question, with the counted file's first."""
        found: dict[str, tuple[Attempt, Answer]] = {}
        for attempt in sorted(self.attempts, key=lambda each: each is not self.counted):
            if answer := attempt.written.get(question):
                found.setdefault(answer.text, (attempt, answer))
        return list(found.values())

    def mark(self, question: str) -> float | None:
        """Return a question's score, or None if it has none yet."""
        if question in self.marks:
            return self.marks[question]
        if self.counted and question in self.counted.written:
            return None if self.answers(question) or self.other_files else 0
        return self.result.score(question)

    @property
    def score(self) -> float | None:
        task = self.assignment
        return _sum(self.mark(question.name) for question in task.questions) if task else None

    @property
    def written(self) -> float | None:
        task = self.assignment
        return _sum(self.mark(question.name) for question in task.written) if task else None

    @property
    def total(self) -> float | None:
        return None if self.is_held else self.marks.get(TOTAL, _sum([self.score, self.written]))

    @property
    def flags(self) -> list[Message]:
        counted = self.counted
        found = [*counted.result.flags, *counted.flags] if counted else []
        if self.has_several:
            listing = ", ".join(map(self.describe, self.attempts))
            template = later("{count} files, of which {file} was counted ({scores})")
            file = self.label(counted) if counted else say("none")
            fields = {"count": len(self.attempts), "file": file, "scores": listing}
            found.append(Message("several-files", template, **fields))
        if counted in self.late:
            found.append(Message("late", "late"))
        elif self.late and not counted:
            found.append(Message("too-late", "late, so not counted"))
        if counted and counted.origin.is_again:
            found.append(Message("numbered", "perhaps a resubmission: Canvas numbered the file"))
        if counted and any(answer.is_astray for answer in counted.written.values()):
            found.append(
                Message("astray", "the written answer may be text from elsewhere in the file")
            )
        if counted and self.other_files and not all(map(self.answers, counted.written)):
            template = later("the written answer may be in {files}")
            found.append(Message("elsewhere", template, files=", ".join(self.other_files[:5])))
        if changed := [q for q in self.marks if not counted or q not in counted.written]:
            template = later("set by the teacher ({questions})")
            found.append(Message("overridden", template, questions=", ".join(changed)))
        return [*found, *self.notes, *self.person.flags]

    @property
    def status(self) -> str:
        return "; ".join(map(str, self.flags)) or "ok"

    def label(self, attempt: Attempt) -> str:
        """Return as much of a file's path as tells it from the others."""
        parts, others = attempt.file.path.parts, [a for a in self.attempts if a is not attempt]
        ends = (parts[-n:] for n in range(1, len(parts)))
        own = (end for end in ends if all(a.file.path.parts[-len(end) :] != end for a in others))
        return "/".join(next(own, parts))

    def describe(self, attempt: Attempt) -> str:
        score = attempt.result.score()
        template = (
            later("{file}: {score}, late") if attempt in self.late else later("{file}: {score}")
        )
        told = say("not graded") if score is None else f"{score:g}"
        return say(template, file=self.label(attempt), score=told)


def _is_late(attempt: Attempt, person: Person, policy: Policy) -> bool:
    if policy.due and attempt.origin.when:
        return attempt.origin.when > policy.due
    entry = person.entry
    return attempt.origin.is_late or bool(entry and entry.is_late and entry.id == attempt.origin.id)


def _choose(row: Row, policy: Policy) -> Attempt | None:
    def merit(attempt: Attempt) -> tuple[bool, float, bool, int]:
        result, written = attempt.result, sum(map(bool, attempt.written.values()))
        return bool(result.marks), result.score() or 0, attempt not in row.late, written

    def lateness(attempt: Attempt) -> tuple[bool, datetime, bool, int]:
        origin = attempt.origin
        return bool(attempt.plan), origin.when or datetime.min, attempt in row.late, origin.upload

    allowed = [a for a in row.attempts if policy.count != "on-time" or a not in row.late]
    ranked = sorted(allowed, key=merit, reverse=True)
    if policy.count == "latest" and ranked:
        ranked.sort(key=lateness, reverse=True)
        if len(ranked) > 1 and lateness(ranked[0]) == lateness(ranked[1]):
            row.notes.append(Message("undated", "nothing says which file is the latest"))
    return next(iter(ranked), None)


def set_work(attempts: list[Attempt]) -> list[Assignment]:
    """Return the assignments that the class was set, as against those handed in by mistake."""
    known = [attempt.assignment for attempt in attempts if attempt.assignment]
    senders = {(a.assignment.name, a.student.name) for a in attempts if a.assignment}
    counts = Counter(name for name, _ in senders)
    editions = [edition for edition, _ in Counter(known).most_common()]
    chosen = (name for name in sorted(counts) if 2 * counts[name] > max(counts.values()))
    return [next(edition for edition in editions if edition.name == name) for name in chosen]


def _nothing(person: Person, has_other_work: bool) -> Message:
    files = [file.path.name for student in person.students for file, _ in student.handed_in]
    if files and not has_other_work:
        template = later("not graded: no notebook, only {files}")
        return Message("no-notebook", template, files=", ".join(files[:5]))
    if person.students and not files:
        return Message("empty-folder", "not graded: no notebook, only an empty folder")
    return Message("missing", "nothing was handed in for this assignment")


def rows_of(people: list[Person], attempts: list[Attempt], policy: Policy) -> list[Row]:
    work = set_work(attempts)
    only = work[0] if len(work) == 1 else None
    by_student = defaultdict(list)
    for attempt in attempts:
        by_student[attempt.student.name].append(attempt)
    rows: list[Row] = []
    for person in people:
        own: dict[str, Row] = {}
        for attempt in (a for student in person.students for a in by_student[student.name]):
            task = attempt.assignment or only
            row = own.setdefault(task.name if task else "", Row(person, task))
            row.attempts.append(attempt)
            row.late += [attempt] * _is_late(attempt, person, policy)
        for row in own.values():
            row.counted = _choose(row, policy)
        owed: list[Assignment | None]
        owed = [task for task in work if task.name not in own] if person.entry else []
        missing = [*owed] if owed or own else [only]
        rows += own.values()
        rows += (Row(person, task, notes=[_nothing(person, bool(own))]) for task in missing)
    return sorted(rows, key=lambda row: (row.person.name, row.name))
