"""The gradebook as CSV, and the feedback pages. Everything from students is escaped."""

import hashlib
import itertools
import re
from collections import Counter
from pathlib import Path

from jinja2 import Environment, PackageLoader
from markdown_it import MarkdownIt
from markupsafe import Markup

from .._support.files import write_whole
from .._support.messages import ENGLISH, Message, current, locale_name, say, speaking
from .._support.translations import retold
from .assignments import Assignment
from .gradebook import TOTAL, Row
from .history import remembered
from .sheets import csv_bytes
from .unpacking import File

_MARKDOWN = (
    MarkdownIt(options_update={"html": False, "breaks": True}).enable("table").disable("image")
)
# Flags that ask something of the teacher, and are left out of a student's page.
_PRIVATE = {"ambiguous-name", "bad-mark", "name-guessed", "not-on-roster", "numbered"}
_PRIVATE |= {"resubmitted", "stale-mark", "undated"}
_RESERVED = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:g}"


_PAGES = Environment(loader=PackageLoader("knights.classroom"), autoescape=True)
_PAGES.filters |= {"g": _number, "markdown": lambda text: Markup(_MARKDOWN.render(text))}
_PAGES.globals |= {"say": say, "locale_name": locale_name, "TOTAL": TOTAL}


def _page(template: str, **values: object) -> bytes:
    return _PAGES.get_template(template).render(**values).encode(errors="replace")


def feedback(rows: list[Row]) -> bytes:
    """Return the page for one student's rows, in the language of their work."""
    plans = (row.counted.plan for row in rows if row.counted)
    with speaking(next((plan.language for plan in plans if plan), current())):
        return _page("student.html", student=rows[0].person.name, rows=rows, private=_PRIVATE)


def _grades(rows: list[Row], assignments: list[Assignment]) -> bytes:
    questions = list(dict.fromkeys(q.name for a in assignments for q in a.questions))
    more = ["written", "total", "max_total", "id", "same_as"]
    lines = [["student", "assignment", "score", "max_score", "status", *questions, *more]]
    for row in rows:
        task = row.assignment
        scores = [row.score, task.max_score if task else None]
        totals = [row.written if row.counted else None, row.total, task.max_total if task else None]
        ids = [row.counted.origin.id if row.counted else "", *row.person.ids]
        alike = (f"{question}: {', '.join(names[:5])}" for question, names in row.same_as.items())
        lines.append(
            [row.person.name, row.name, *map(_number, scores), row.status]
            + [_number(score) for score in (*map(row.mark, questions), *totals)]
            + [next(filter(None, ids), ""), "; ".join(alike)]
        )
    return csv_bytes(lines)


def _files(rows: list[Row], strays: list[File]) -> bytes:
    """Say what became of every file."""
    attempts = {(row.person, id(a.file)): (row, a) for row in rows for a in row.attempts}
    lines = [[str(file.path), "", "", say("nobody's submission")] for file in strays]
    for person in dict.fromkeys(row.person for row in rows):
        for file, _ in (pair for student in person.students for pair in student.handed_in):
            row, attempt = attempts.get((person, id(file)), (None, None))
            if row is None or attempt is None:
                fate = say("not graded: neither a notebook nor a program")
            elif not attempt.result.marks:
                fate = "; ".join(map(str, [*attempt.flags, *attempt.result.flags]))
            else:
                fate = say("counted") if attempt is row.counted else say("graded, but not counted")
            lines.append([str(file.path), person.name, row.name if row else "", fate])
    return csv_bytes([["file", "student", "assignment", "status"], *sorted(lines)])


def _page_names(students: list[str]) -> dict[str, str]:
    """Return a file name for each student that is safe and distinct on every system."""
    folded = Counter(student.casefold() for student in students)
    names = {}
    for student in students:
        safe = re.sub(r"[^\w -]", "_", student)[:50].strip()
        if safe != student or folded[student.casefold()] > 1 or _RESERVED.fullmatch(safe):
            safe += "-" + hashlib.sha256(student.encode(errors="replace")).hexdigest()[:6]
        names[student] = f"feedback/{safe}.html"
    return names


def _in_words(mistake: Message, phrases: dict[str, str]) -> str:
    """A mistake may quote the assignment, in whichever language the student had it."""
    fields = {name: phrases.get(str(value), value) for name, value in mistake.fields.items()}
    return say(mistake.template, **fields)


def _questions(rows: list[Row]) -> list[dict[str, object]]:
    """Summarise each question of one assignment over the class, the hardest first."""
    questions = {q.name: q for row in rows if row.assignment for q in row.assignment.questions}
    paths = {row.assignment.path for row in rows if row.assignment}
    phrases = {old: new for path in sorted(paths) for old, new in retold(path).items()}
    summary = []
    for name, question in questions.items():
        results = [row.result for row in rows if row.result.score(name) is not None]
        scores = [result.score(name) or 0 for result in results]
        faults = (
            [m for m in r.marks if m.question == name and m.score != m.points] for r in results
        )
        mistakes = Counter(_in_words(marks[0].mistake, phrases) for marks in faults if marks)
        if results:
            summary.append((question, round(sum(scores) / len(scores), 1), len(results), mistakes))
    return [
        {"question": q, "mean": mean, "lost": m.total(), "of": of, "mistakes": m.most_common(5)}
        for q, mean, of, m in sorted(summary, key=lambda entry: -entry[3].total())
    ]


def render(rows: list[Row], strays: list[File], notes: list[str]) -> dict[str, bytes]:
    """Return every report, by its path within the output folder."""
    editions = dict.fromkeys(row.assignment for row in rows if row.assignment)
    seen = sorted(editions, key=lambda edition: (edition.name, len(edition.path.parts)))
    pages = _page_names(list(dict.fromkeys(row.person.name for row in rows)))
    summaries = {a.name: _questions([row for row in rows if row.name == a.name]) for a in seen}
    alike = {
        (question, tuple(sorted([row.person.name, *names])))
        for row in rows
        for question, names in row.same_as.items()
    }
    values = {"rows": rows, "pages": pages, "summaries": summaries, "alike": sorted(alike)}
    with speaking(ENGLISH):  # programs read these
        files = {"grades.csv": _grades(rows, seen), "files.csv": _files(rows, strays)}
    files |= {
        "class.html": _page("class.html", notes=notes, **values),
        "written.html": _page("written.html", rows=rows, assignments=seen, language=current()),
    }
    for student, own in itertools.groupby(rows, key=lambda row: row.person.name):
        files[pages[student]] = feedback(list(own))
    return files


def save(files: dict[str, bytes], out: Path) -> list[Path]:
    """Write the reports. Any that the teacher has changed are first set aside, and returned."""
    set_aside = []
    with remembered(out / ".cache" / "reports.json") as ours:
        for name, content in files.items():
            path = out / name
            old = path.read_bytes() if path.exists() else content
            if old != content and hashlib.sha256(old).hexdigest() != ours.get(name):
                spare = (path.with_stem(f"{path.stem}.yours-{n}") for n in itertools.count(1))
                set_aside.append(path.rename(next(p for p in spare if not p.exists())))
            write_whole(path, content)
            ours[name] = hashlib.sha256(content).hexdigest()
    return set_aside
