"""One run of `knights grade`, from the submissions to the files that are written."""

from collections.abc import Mapping
from pathlib import Path

from .._support.messages import later, say
from . import reports
from .assignments import Assignment
from .gradebook import Policy, Row, rows_of, set_work
from .grading import grade_class
from .history import note_resubmissions, remembered
from .kernel import Limits
from .likeness import mark_alike
from .marks import Marks
from .rosters import enrol, read_roster
from .submissions import collect
from .uploads import canvas_column, uploads_for


class Course:
    """Making one reads all that the teacher gave, so that a mistake shows before the long wait."""

    def __init__(
        self,
        source: Path,
        out: Path,
        assignments: list[Assignment],
        roster: Path | None,
        columns: Mapping[str, str],
    ) -> None:
        if out.resolve().is_relative_to(source.resolve()):
            raise ValueError(
                say("--out must be outside the folder of submissions, which is never changed.")
            )
        self.out, self.assignments, self.columns = out, assignments, columns
        self.students, self.strays = collect(source, [each.name for each in assignments])
        self.roster = read_roster(roster, self.students) if roster else None
        self.people = enrol(self.students, self.roster)
        for name, title in columns.items():
            if not (self.roster and self.roster.platform == "canvas"):
                raise ValueError(say("--column needs Canvas's gradebook export as the --roster."))
            if name not in (each.name for each in assignments):
                raise ValueError(say("There is no assignment called {name}.", name=name))
            canvas_column(self.roster.header, name, title)
        Marks(out / "marks.csv", self.people, {})
        self.notes = list(self.roster.notes) if self.roster else []  # for the teacher to know
        self.problems: list[str] = []  # for the teacher to mend

    def grade(self, limits: Limits, policy: Policy, jobs: int | None) -> list[Row]:
        cache = self.out / ".cache"
        attempts = grade_class(self.students, self.assignments, cache, limits, jobs)
        rows = rows_of(self.people, attempts, policy)
        with remembered(cache / "seen.json") as seen, remembered(cache / "pins.json") as pins:
            note_resubmissions(rows, seen)
            marks = Marks(self.out / "marks.csv", self.people, pins)  # as it is after the wait
            marks.apply(rows)
        mark_alike(rows)
        work = set_work(attempts)
        uploads = uploads_for(rows, work, self.roster, self.columns, reports.feedback)
        marks.extend(rows)
        self.problems = marks.problems
        self.notes += [*marks.notes, *_reminders(rows, policy, marks.path), *uploads.notes]
        files = reports.render(rows, self.strays, [*self.problems, *self.notes]) | uploads.files
        for path in reports.save(files, self.out):
            self.notes.append(say("A file that you had changed is kept as {path}", path=path))
        self.notes += (say("To upload: {path}", path=self.out / name) for name in uploads.files)
        for path in sorted(self.out.glob("upload/*")):
            if f"upload/{path.name}" not in uploads.files:
                self.notes.append(
                    say("{path} is from an earlier run, and is out of date.", path=path)
                )
        return rows


def _reminders(rows: list[Row], policy: Policy, marks: Path) -> list[str]:
    notes = []
    if waiting := sum(bool(row.counted and row.counted.plan) and row.total is None for row in rows):
        note = later("Waiting for your marks: {count}. Enter them in {path}, and run this again.")
        notes.append(say(note, count=waiting, path=marks))
    if alike := sum(bool(row.same_as) for row in rows):
        note = later("Rows with an answer that is the same as someone else's: {count}.")
        notes.append(say(note, count=alike))
    if policy.due and not any(attempt.origin.when for row in rows for attempt in row.attempts):
        notes.append(say("--due was not used, because these submissions have no times."))
    return notes
