"""The gradebook as CSV, and the feedback pages. Everything from students is escaped."""

import csv
import hashlib
import io
import itertools
import json
import re
from collections import Counter
from pathlib import Path

from jinja2 import Environment, PackageLoader

from .._support.files import write_whole
from .._support.messages import say
from .assignments import Assignment
from .grading import Gradebook

_PAGES = Environment(loader=PackageLoader("knights.classroom"), autoescape=True)
_PAGES.filters["g"] = "{:g}".format
_PAGES.globals["say"] = say
_RESERVED = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")


def _as_text(value: str) -> str:
    """Keep a spreadsheet from reading a cell as a formula."""
    return "'" + value if value.lstrip().startswith(("=", "+", "-", "@")) else value


def gradebook_csv(rows: Gradebook, assignments: list[Assignment]) -> bytes:
    by_name = {assignment.name: assignment for assignment in assignments}
    questions = list(dict.fromkeys(q.name for a in assignments for q in a.questions))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["student", "assignment", "score", "max_score", "status", *questions])
    for student, result in rows:
        marked = {mark.question for mark in result.marks}
        score = f"{result.score():g}" if marked else ""
        most = f"{by_name[result.assignment].max_score:g}" if result.assignment else ""
        each = [f"{result.score(name):g}" if name in marked else "" for name in questions]
        writer.writerow(
            [*map(_as_text, [student, result.assignment, score, most, result.status]), *each]
        )
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the BOM to see UTF-8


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


def _questions(assignment: Assignment, rows: Gradebook) -> list[dict[str, object]]:
    """Summarise each question over the class, the hardest first."""
    results = [r for _, r in rows if r.assignment == assignment.name and r.marks]
    summary = []
    for question in assignment.questions if results else []:
        scores = [result.score(question.name) for result in results]
        faults = (
            [m for m in r.marks if m.question == question.name and m.score < m.points]
            for r in results
        )
        mistakes = Counter(str(marks[0].mistake) for marks in faults if marks)
        summary.append((question, sum(scores) / len(scores), mistakes))
    return [
        {
            "question": q,
            "mean": round(mean, 1),
            "lost": m.total(),
            "of": len(results),
            "mistakes": m.most_common(5),
        }
        for q, mean, m in sorted(summary, key=lambda entry: -entry[2].total())
    ]


def render(rows: Gradebook, assignments: list[Assignment]) -> dict[str, bytes]:
    """Return every report, by its path within the output folder."""
    seen = [a for a in assignments if any(result.assignment == a.name for _, result in rows)]
    pages = _page_names(list(dict.fromkeys(student for student, _ in rows)))

    def page(template: str, **values: object) -> bytes:
        html = _PAGES.get_template(template).render(assignments={a.name: a for a in seen}, **values)
        return html.encode(errors="replace")

    summaries = {assignment.name: _questions(assignment, rows) for assignment in seen}
    files = {
        "grades.csv": gradebook_csv(rows, seen),
        "class.html": page("class.html", rows=rows, pages=pages, summaries=summaries),
        "written.html": page("written.html", rows=rows),
    }
    for student, name in pages.items():
        results = [result for owner, result in rows if owner == student]
        files[name] = page("student.html", student=student, results=results)
    return files


def save(files: dict[str, bytes], out: Path) -> list[Path]:
    """Write the reports. Any that the teacher has changed are first set aside, and returned."""
    record = out / ".cache" / "reports.json"
    try:
        ours = json.loads(record.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        ours = {}
    set_aside = []
    for name, content in files.items():
        path = out / name
        old = path.read_bytes() if path.exists() else content
        if old != content and hashlib.sha256(old).hexdigest() != ours.get(name):
            spare = (path.with_stem(f"{path.stem}.yours-{n}") for n in itertools.count(1))
            set_aside.append(path.rename(next(p for p in spare if not p.exists())))
        write_whole(path, content)
        ours[name] = hashlib.sha256(content).hexdigest()
    write_whole(record, json.dumps(ours).encode())
    return set_aside
