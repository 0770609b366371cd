"""A class of 30, graded by `knights grade` and by plain `nbgrader autograde`, and one of 300."""

import csv
import random
import shutil
import subprocess
import sys
import tempfile
from copy import deepcopy
from pathlib import Path

import nbformat

from knights.classroom.assignments import Assignment, grade_id

from .measure import BOOK, header, row, seconds

STUDENTS = 30


def write_class(assignment: Assignment, folder: Path, students: int) -> None:
    """Each student gets each question right with probability 0.7."""
    rng, source = random.Random(1), nbformat.read(assignment.path, 4)
    for number in range(students):
        notebook = deepcopy(assignment.handout)
        for cell, solution in zip(notebook.cells, source.cells, strict=True):
            if grade_id(cell) in [question.name for question in assignment.questions]:
                wrong = cell.source.replace("raise NotImplementedError()", "return 7")
                cell.source = solution.source if rng.random() < 0.7 else wrong
        path = folder / f"student{number:02}" / assignment.name / assignment.path.name
        path.parent.mkdir(parents=True)
        nbformat.write(notebook, path)


def scores(path: Path, student: str) -> dict[str, float]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {line[student]: float(line["score"]) for line in csv.DictReader(file)}


def main() -> None:
    assignment = Assignment(BOOK / "assignments" / "assignment2.ipynb")
    with tempfile.TemporaryDirectory() as name:
        course = Path(name)

        def run(*command: str) -> None:
            subprocess.run(
                [sys.executable, "-m", *command], cwd=course, check=True, capture_output=True
            )

        (course / "source" / assignment.name).mkdir(parents=True)
        shutil.copy(assignment.path, course / "source" / assignment.name)
        write_class(assignment, course / "submitted", STUDENTS)
        write_class(assignment, course / "large", 10 * STUDENTS)
        run("nbgrader", "generate_assignment", assignment.name)
        theirs = seconds(lambda: run("nbgrader", "autograde", assignment.name))
        ours = seconds(lambda: run("knights", "grade", "submitted", "--out", "ours"))
        large = seconds(lambda: run("knights", "grade", "large", "--out", "more"))
        run("nbgrader", "export")
        expected = scores(course / "grades.csv", "student_id")
        found = scores(course / "ours" / "grades.csv", "student")
    same = sum(found[student] == score for student, score in expected.items())
    header("Class", "`nbgrader autograde`", "`knights grade`", "Speed-up", "Same score")
    row(
        STUDENTS,
        f"{theirs:.0f} s",
        f"{ours:.0f} s",
        f"{theirs / ours:.1f}×",
        f"{same} of {STUDENTS}",
    )
    header("Class", "`knights grade`", "Against 30")
    row(10 * STUDENTS, f"{large:.0f} s", f"{large / ours:.1f}×")
