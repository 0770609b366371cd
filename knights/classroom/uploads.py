"""The files that Canvas and Moodle take back: the grades, and a zip of feedback."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from .._support.messages import later, say
from .._support.wheels import zipped
from .assignments import Assignment
from .gradebook import Row
from .rosters import Entry, Roster, grade_column
from .sheets import as_text, csv_text, number
from .submissions import squashed

_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")


@dataclass
class Uploads:
    files: dict[str, bytes] = field(default_factory=dict)  # by path within the output folder
    notes: list[str] = field(default_factory=list)  # for the teacher

    def add_sheet(self, name: str, rows: list[list[str]]) -> None:
        self.files[f"upload/{name}.csv"] = csv_text(rows).encode(errors="replace")

    def grades(self, rows: list[Row], task: Assignment, most: float | None) -> dict[Entry, str]:
        """Return the grades that are ready, on the platform's scale."""
        own = {r.person.entry: r for r in rows if r.person.entry and r.name == task.name}
        if most and most != task.max_total:
            note = later(
                "{name} has {ours:g} points, so its grades are scaled to the platform's {theirs:g}."
            )
            self.notes.append(say(note, name=task.name, ours=task.max_total, theirs=most))
        ready = {
            entry: f"{round(row.total * (most or task.max_total) / row.assignment.max_total, 2):g}"
            for entry, row in own.items()
            if row.total is not None and row.assignment
        }
        note = later(
            "{name}: {ready} of {all} on the roster have a total. The others' grades are left as "
            "they were."
        )
        self.notes.append(say(note, name=task.name, ready=len(ready), all=len(own)))
        return ready


def canvas_column(header: list[str], name: str, wanted: str | None) -> int | None:
    """Return the one column of Canvas's gradebook that is for an assignment."""
    titles = {n: m[1] for n, cell in enumerate(header) if (m := _CANVAS_ASSIGNMENT.fullmatch(cell))}
    if wanted is None:
        words = re.findall(r"[^\W\d_]+|\d+", name)
        pattern = re.compile(r"(?i)(?<!\w)" + r"[\W_]*0*".join(words) + r"(?![.,]?\d|[a-z])")
        found = [n for n, title in titles.items() if pattern.search(title)]
    else:
        found = [
            n
            for n, title in titles.items()
            if squashed(wanted) in (squashed(title), squashed(header[n]))
        ]
    if len(found) > 1 or (wanted and not found):
        refusal = later(
            'Say which column is for {name}, with --column "{name}=TITLE". The roster has: '
            "{titles}."
        )
        listed = "; ".join(header[n] for n in found or titles)
        raise ValueError(say(refusal, name=name, titles=listed))
    return next(iter(found), None)


def _canvas(
    uploads: Uploads,
    roster: Roster,
    rows: list[Row],
    work: list[Assignment],
    columns: Mapping[str, str],
) -> None:
    """Only the columns that are graded go back, so that no other grade can be put back in time."""
    end = roster.header.index("Section") + 1
    header, points = roster.header[:end], ["    Points Possible", *[""] * (end - 1)]
    lines = {entry: [*map(as_text, entry.cells[:end])] for entry in roster.entries}
    for task in work:
        at = canvas_column(roster.header, task.name, columns.get(task.name))
        most = number(roster.points[at]) if at and roster.points else None
        if at is None:
            note = later(
                "The roster has no column for {name}, so Canvas will ask whether to make one. To "
                'fill a column that exists, pass --column "{name}=TITLE".'
            )
            uploads.notes.append(say(note, name=task.name))
        header.append(roster.header[at] if at else task.name)
        points.append(f"{most or task.max_total:g}")
        grades = uploads.grades(rows, task, most)
        for entry, line in lines.items():
            line.append(grades.get(entry, entry.cells[at] if at else ""))
    uploads.add_sheet("canvas-grades", [header, points, *lines.values()])


def _moodle(uploads: Uploads, roster: Roster, rows: list[Row], work: list[Assignment]) -> None:
    """A worksheet is for one assignment: that which came with its ids."""
    listed = {entry.id for entry in roster.entries}
    votes = Counter(row.name for row in rows for a in row.attempts if a.origin.id in listed)
    if not votes and len(work) > 1:
        raise ValueError(say("A Moodle worksheet is for one assignment. Grade each by itself."))
    task = max(work, key=lambda task: votes[task.name])
    at = grade_column(roster.header, [entry.cells for entry in roster.entries])
    grades = uploads.grades(rows, task, number(roster.entries[0].cells[at + 1]))
    lines = [
        [
            *map(as_text, entry.cells[:at]),
            grades.get(entry, entry.cells[at]),
            *entry.cells[at + 1 :],
        ]
        for entry in roster.entries
    ]
    uploads.add_sheet(f"moodle-grades-{task.name}", [roster.header, *lines])


def _feedback(
    uploads: Uploads, rows: list[Row], work: list[Assignment], page: Callable[[list[Row]], bytes]
) -> None:
    """Make a zip for each assignment that was set. Work handed in by mistake goes in that one's."""
    zips: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    unreached = []
    for row in rows:
        attempts = sorted(row.attempts, key=lambda attempt: attempt is not row.counted)
        others = [origin for student in row.person.students for origin in student.origins]
        origins = [attempt.origin for attempt in attempts] or (others if len(work) == 1 else [])
        if origin := next((origin for origin in origins if origin.reply), None):
            name = work[0].name if len(work) == 1 else row.name or "unknown"
            zips[f"upload/{origin.platform}-feedback-{name}.zip"][origin.reply].append(row)
        elif any(origin.platform in ("canvas", "moodle") for origin in origins):
            unreached.append(row.person.name)
    for path, replies in zips.items():
        uploads.files[path] = zipped({reply: page(own) for reply, own in replies.items()})
    if unreached:
        note = later(
            "The platform takes no feedback file for {names}. Their pages are in the feedback "
            "folder."
        )
        uploads.notes.append(say(note, names=", ".join(dict.fromkeys(unreached))))


def uploads_for(
    rows: list[Row],
    work: list[Assignment],
    roster: Roster | None,
    columns: Mapping[str, str],
    page: Callable[[list[Row]], bytes],
) -> Uploads:
    """`page` makes one student's feedback, and `columns` has Canvas's titles for assignments."""
    uploads = Uploads()
    if roster and work and roster.platform == "canvas":
        _canvas(uploads, roster, rows, work, columns)
    elif roster and work and roster.platform == "moodle":
        _moodle(uploads, roster, rows, work)
    _feedback(uploads, rows, work, page)
    return uploads
