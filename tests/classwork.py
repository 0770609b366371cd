"""Builds submissions from the real assignments."""

import csv
import json
import zipfile
from copy import deepcopy

from knights._support.messages import verbatim
from knights.classroom.assignments import grade_id, load, points
from knights.classroom.results import Mark, Result

from .support import ROOT

ASSIGNMENTS = {a.name: a for a in load(ROOT / "book" / "assignments")}
SEVEN = "def longest_path(rows, cols, start):\n    return 7"


def solved(name="assignment2", **answers):
    """Return the handout as a student would fill it in, with some answers replaced."""
    assignment = ASSIGNMENTS[name]
    source = json.loads(assignment.path.read_text(encoding="utf-8"))
    notebook = json.loads(json.dumps(deepcopy(assignment.handout)))
    for cell, original in zip(notebook["cells"], source["cells"], strict=True):
        if cell["metadata"].get("nbgrader", {}).get("solution"):
            text = "".join(original["source"]) if cell["cell_type"] == "code" else "I <b>think</b>"
            cell["source"] = answers.get(grade_id(cell), text)
    return notebook


def cell(notebook, name):
    return next(c for c in notebook["cells"] if grade_id(c) == name)


def write(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(notebook if isinstance(notebook, bytes) else json.dumps(notebook).encode())


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def gradebook(out):
    return {row["student"]: row for row in table(out / "grades.csv")}


def fill_in(out, marks):
    """Enter (mark, comment) for some (student, question), adding the rows that are not there."""
    rows = table(out / "marks.csv")
    for (student, question), (mark, comment) in marks.items():
        found = [row for row in rows if (row["student"], row["question"]) == (student, question)]
        if not found:
            found = [{"student": student, "assignment": "assignment2", "question": question}]
            rows += found
        found[-1].update(mark=mark, comment=comment)
    with (out / "marks.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, bytes) else json.dumps(content))
    return path


def pretend_to_mark(plan, limits, cancel):
    """Stands in for the kernel, where a test is about all that comes before and after it."""
    tests = [job for job in plan.jobs if job.test]
    right = {name: "return 7" not in source for name, source in plan.answers.items()}
    return Result(
        [
            Mark(
                job.question,
                grade_id(job.test),
                most * right.get(job.question, 0),
                most,
                "",
                verbatim(""),
            )
            for job in tests
            for most in [points(job.test)]
        ],
        plan.flags,
    )
