"""A class of real notebooks, most of them damaged, is graded once."""

import re
from contextlib import nullcontext
from dataclasses import replace

import pytest

from knights import Board, Tour
from knights.classroom import grading
from knights.cli import main
from knights.exercises.graded import BorrowedSolver, Case, raised, verify

from .classwork import cell, gradebook, pretend_to_mark, solved, write
from .support import DATA

pytestmark = pytest.mark.xdist_group("grading")  # so that the class is graded once

HEAD = "def longest_path(rows, cols, start):\n"
BORROWED = """def solve_clues(rows, cols, clues):
    from knights import Search
    return Search(Board(rows, cols), clues[1]).first()
"""
# It sleeps so that the interrupt always lands inside the `try`, and never on the jump back.
SWALLOWS = "import time\nwhile True:\n    try:\n        time.sleep(60)\n    except: pass"
LONGEST = cell(solved(), "longest_path")["source"]
HELPER = LONGEST.replace("longest_path", "mine")
# As on a busy machine, it takes long by the clock, and little CPU time.
NAPS = """
import time
quick, naps = longest_path, [5.5]
def longest_path(*args):
    time.sleep(naps.pop() if naps else 0)
    return quick(*args)
"""
HOARDS = "import time\nkeep = [bytearray(b'x') * 10**8 for _ in range(5)]\ntime.sleep(5)"


def changed(change, **answers):
    notebook = solved(**answers)
    change(notebook)
    return notebook


def strip_metadata(notebook):
    for each in notebook["cells"]:
        each.update(metadata={}, id="x")


def copy_answer(notebook):
    answer = cell(notebook, "longest_path")
    notebook["cells"].insert(2, {**answer, "source": HEAD + "    return 0"})


def add_below(name, source):
    def change(notebook):
        at = notebook["cells"].index(cell(notebook, name)) + 1
        notebook["cells"].insert(at, {"cell_type": "code", "metadata": {}, "source": source})

    return change


def share_a_helper_name(notebook):
    for name in "doomed_at", "longest_path":
        answer = cell(notebook, name)
        helper = answer["source"].replace(f"def {name}", "def helper")
        answer["source"] = f"{helper}\n\ndef {name}(*args):\n    return helper(*args)"


# student: (file, score out of 18, words in the status). longest_path is worth 6.
CLASS = {
    "张伟": (solved(), "18", "ok"),
    "'=1+1": (solved(longest_path=HEAD + "    return 7"), "12", "ok"),
    "scratch": (changed(add_below("doomed_at-hidden", "doomed_at = print")), "18", "defined again"),
    "scratch 2": (changed(add_below("solve_clues-hidden", "Board = None")), "18", "ok"),
    "helper below": (
        changed(
            add_below("longest_path-hidden", HELPER),
            longest_path=HEAD + "    return mine(rows, cols, start)",
        ),
        "18",
        "ok",
    ),
    "naps": (solved(longest_path=LONGEST + NAPS), "18", "ok"),
    "helpers": (changed(share_a_helper_name), "18", "ok"),
    "loop": (solved(longest_path=HEAD + "    while True: pass"), "12", "longest_path: timed out"),
    "top loop": (solved(longest_path="while True: pass"), "12", "longest_path: timed out"),
    "swallows": (solved(longest_path=SWALLOWS), "12", "ignored the interrupt"),
    "dies": (
        solved(longest_path="import os; os._exit(1)"),
        "12",
        "longest_path: the kernel exited",
    ),
    "exits": (solved(longest_path="exit()"), "12", "longest_path: the kernel exited"),
    "floods": (solved(longest_path="while True: print('x' * 999)"), "12", "flood of output"),
    "hoards": (solved(longest_path=HOARDS), "12", "MB of memory"),
    "syntax": (solved(longest_path="def longest_path(:"), "12", "SyntaxError"),
    "borrows": (solved(solve_clues=BORROWED), "11", "calls the package's solver"),
    "copied": (changed(copy_answer), "18", "cells copied (longest_path)"),
    "deleted": (
        changed(lambda n: n["cells"].remove(cell(n, "longest_path"))),
        "12",
        "cells deleted",
    ),
    "no tests": (
        changed(lambda n: n["cells"].remove(cell(n, "doomed_at-hidden"))),
        "18",
        "deleted",
    ),
    "reordered": (changed(lambda n: n["cells"].reverse()), "18", "reordered"),
    "stripped": (changed(strip_metadata), "18", "cells deleted"),
    "edited": (
        changed(
            lambda n: cell(n, "longest_path-visible").update(source="pass"),
            longest_path=HEAD + "    return 7",
        ),
        "12",
        "tests edited",
    ),
    "kernel": (changed(lambda n: n["metadata"]["kernelspec"].update(name="conda-x")), "18", "ok"),
    "untouched": (
        (DATA / "released" / "assignment2.ipynb").read_bytes(),
        "0",
        "no question was attempted",
    ),
    "cut": (b'{"cells": [{"cell_', "", "cut short"),
    "empty": (b"", "", "empty"),
    "foreign": ({"cells": []}, "", "not one of the assignments"),
    "misnamed": (solved("assignment1"), "16", "wrong assignment"),
    "twice": (solved(longest_path=HEAD + "    return 7"), "18", "2 files"),
    "third": (solved("assignment3"), "17", "holds assignment3"),
}


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    source, out = tmp_path_factory.mktemp("submissions"), tmp_path_factory.mktemp("results")
    for student, (notebook, _, _) in CLASS.items():
        write(source / student.lstrip("'") / "assignment2.ipynb", notebook)
    write(source / "twice" / "assignment2 (1).ipynb", solved())
    write(source / "no notebook" / "answers.pdf", b"%PDF")
    before = snapshot(source)
    assert main(["grade", str(source), "--out", str(out), "--timeout", "4", "--memory", "400"]) == 0
    assert snapshot(source) == before
    return out


@pytest.mark.parametrize("student", CLASS)
@pytest.mark.long
def test_each_student(out, student):
    _, score, words = CLASS[student]
    row = gradebook(out)[student]
    assert row["score"] == score, row
    assert row["status"] == "ok" if words == "ok" else words in row["status"], row


@pytest.mark.long
def test_the_csv(out):
    assert (
        (out / "grades.csv")
        .read_bytes()
        .startswith(b"\xef\xbb\xbfstudent,assignment,score,max_score,status,")
    )
    rows = gradebook(out)
    assert [rows["loop"][key] for key in ("max_score", "doomed_at", "longest_path")] == [
        "18",
        "5",
        "0",
    ]
    assert "no notebook, only answers.pdf" in rows["no notebook"]["status"]


@pytest.mark.long
def test_a_timeout_is_never_cached(out):
    cached = [path.read_text(encoding="utf-8") for path in (out / ".cache").glob("*.json")]
    assert len(cached) > 10 and not any("timed out" in text for text in cached)


def test_a_timeout_is_tried_again_alone(tmp_path, monkeypatch):
    calls = []

    def slow_at_first(*args):
        calls.append(1)
        return replace(pretend_to_mark(*args), timed_out=len(calls) == 1)

    monkeypatch.setattr(grading, "mark", slow_at_first)
    for name in "ada", "bo":
        write(tmp_path / "in" / name / "a.ipynb", solved())
    for _ in range(2):
        assert main(["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out")]) == 0
        assert len(calls) == 3


def test_the_timeout_reaches_the_tests(tmp_path):
    spy = "from knights.exercises import checking\nassert checking.SECONDS == 30\n"
    write(tmp_path / "in" / "ada" / "a.ipynb", solved(longest_path=spy + LONGEST))
    assert (
        main(["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out"), "--timeout", "120"])
        == 0
    )
    assert gradebook(tmp_path / "out")["ada"]["score"] == "18"


def test_different_errors_are_counted_apart_and_the_same_together():
    texts = [f"invalid literal for int() with base 10: '{x}'" for x in "ab"] + [
        "min() arg is empty"
    ]
    assert len({raised("ValueError", text).fields["error"] for text in texts}) == 2


@pytest.mark.long
def test_the_pages(out):
    def page(name):
        return (out / name).read_text(encoding="utf-8")

    assert "earns no points, because it calls" in page("feedback/borrows.html")
    assert "2 × Count squares, not moves." in page("class.html")
    assert "I &lt;b&gt;think" in page("written.html") and "<li>2 points: a position" in page(
        "written.html"
    )
    assert not re.search(r"\d+\.py", page("class.html") + page("feedback/syntax.html"))


@pytest.mark.parametrize(
    "line, borrowed",
    [
        ("from knights import leaper; print(Board(3, moves=leaper(1, 2))._repr_svg_())", False),
        ("from knights.view import draw; draw(Board(3)), Tour(Board(3), ['a1']).grid()", False),
        ("from knights import count_tours; count_tours(Board(3))", True),
        ("from knights.view.proofs import explain; explain(Board(3))", True),
        ("from knights.exercises.bank.period import period; period([0])", True),
    ],
)
def test_what_counts_as_borrowing_a_solver(line, borrowed):
    def answer():
        exec(line, {"Board": Board, "Tour": Tour})
        return 1

    with pytest.raises(BorrowedSolver) if borrowed else nullcontext():
        verify(answer, Case((), 1))
