"""`knights debug`, on homework, on pipes, and on programs that misbehave."""

import json
import subprocess
from itertools import count, islice

import pytest

from knights import Board, Search, Tour, debug, warnsdorff
from knights.backtracking import PLACE
from knights.cli import main
from knights.view.debugger import Report
from knights.watching import isolation
from knights.watching.debugging import debug_output
from knights.watching.recipes import RECIPES

from ..support import ROOT, swept, untranslated
from . import homework
from .awkward import CLASSIC, PROGRAMS, edited

STATUS = {"faulty": 1, "unknown": 3}
TOO_LATE = [("blind4", "p12.py")]  # its fault shows only after more placements than are watched
NO_UNDO = edited(CLASSIC, "            board[r][c] = -1\n", "")


@pytest.mark.parametrize(
    "case",
    swept((case for name in homework.SETS for case in homework.cases(name)), every=30),
    ids=lambda case: f"{case['path'].parent.name}/{case['file']}",
)
def test_homework_gets_its_verdict_and_cause(case, tmp_path):
    status, found = homework.answer(case, tmp_path)
    assert list(found) == ["verdict", "cause", "line", "message"]
    assert status == STATUS.get(found["verdict"], 0)
    if found["verdict"] == "unknown" and (case["path"].parent.name, case["file"]) in TOO_LATE:
        return
    if found["verdict"] == "unknown" != case["verdict"] and case["path"].suffix == ".py":
        found = homework.patient_answer(case)  # the command's few seconds go less far when busy
    assert homework.is_right(case, found), found


def placements(board, start=(0, 0), first=1, base=0, stop=True):
    """Yield the lines that a right program prints."""
    depth = 0
    for action, (row, col) in Search(board, start, max_steps=10**12, progress=False).steps():
        depth += 1 if action == PLACE else -1
        if action == PLACE:
            yield f"knight {depth - 1 + first} {row + base} {col + base}\n"
        if stop and depth == board.size:
            return


def piped(lines, size=(5, 5), **options):
    return Report(debug_output(["".join(lines), None], size, **options))


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("base", [0, 1])
def test_steps_and_squares_count_from_0_or_1_and_other_lines_are_ignored(first, base):
    lines = placements(Board(5), first=first, base=base)
    assert piped(f"a knight's log\r\nSize? {line[:-1]}\r\n" for line in lines).verdict == "right"


@pytest.mark.parametrize("first", [0, 1])
def test_a_start_that_is_not_printed_is_not_taken_for_a_fault(first):
    assert piped(islice(placements(Board(5), first=first), 1, None)).verdict == "right"


def test_a_slip_in_the_added_line_is_not_blamed_on_the_search():
    lines = list(placements(Board(5), first=0))
    assert piped(["knight 1 0 0\n", *lines[1:]]).verdict == "right"
    assert piped(line.strip() for line in lines).verdict == "right"
    assert (
        piped(["knight 0 0 0\n", "knight 1 0 0\n", "knight 2 2 1\n", "Done\n"]).verdict == "unknown"
    )
    turned = ("knight {2} {3} {1}\n".format(*line.split()) for line in lines)
    assert piped(turned).verdict == "unknown"


@pytest.mark.parametrize("count", [20, 100, 500, 1000, 3000, 8000])
@pytest.mark.parametrize("pasted", [False, True])
def test_the_beginning_of_a_quick_search_is_neither_faulty_nor_slow(count, pasted):
    assert piped(islice(placements(Board(5)), count), may_be_cut=pasted).verdict == "unknown"


def test_the_boards_of_a_search_that_backs_up_are_a_record(capsys):
    exec(edited(CLASSIC, "= step\n", "= step\n            print(*board, sep='\\n')\n"), {})
    assert piped([capsys.readouterr().out]).verdict == "right"


def test_an_open_tour_is_no_closed_one():
    report = piped([*placements(Board(5)), "Done\n"], closed=True)
    assert (report.verdict, report.cause) == ("faulty", None) and "colour" in report.message


@pytest.mark.long
def test_an_endless_pipe_is_read_only_as_far_as_needed():
    lines, taken = placements(Board(8), (0, 1)), count()
    pieces = ("".join(islice(lines, 5000)) for _ in taken)
    assert debug_output(pieces, (8, 8)).finding.verdict == "slow"
    assert next(taken) <= 20


def test_a_pipe_that_goes_on_after_its_tour_has_lost_it():
    assert piped(islice(placements(Board(5), stop=False), 12_000)).cause == "tour-lost"


def test_output_that_breaks_off_is_not_judged():
    lines = list(islice(placements(Board(5)), 3))
    assert piped(lines).verdict == "unknown"
    error = "Exception in thread main java.lang.ArrayIndexOutOfBoundsException: 6\n"
    assert piped([*lines, error]).cause == "bounds"
    pasted = islice(placements(Board(8)), 3000)
    assert piped(pasted, (8, 8), may_be_cut=True).verdict == "slow"


@pytest.mark.parametrize("start, verdict", [((0, 0), "right"), ((2, 4), "unlucky")])
def test_a_board_after_each_move_is_a_record(start, verdict):
    walk = warnsdorff(Board(8), start)
    frames = (f"Move {n}:\n{Tour(walk.board, walk[:n])}\n" for n in range(1, len(walk) + 1))
    assert piped(frames, None).verdict == verdict


@pytest.mark.parametrize(
    "source, verdict",
    [
        (
            "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
            "unknown",
        ),
        ("def f(n):\n    return f(n + 1)\nf(0)", "faulty"),
        (
            "import sys\nsys.setrecursionlimit(10**9)\ndef f(n):\n    return f(n + 1)\nf(0)",
            "faulty",
        ),
        ("while True:\n    print('x' * 10**5)", "unknown"),
        ("a = []\nwhile True:\n    a.append([1] * 10**6)", "unknown"),
        ("exit(3)", "unknown"),
        ("import os\nos._exit(0)", "unknown"),
        ("import os\nos.abort()", "unknown"),
        ("import time\ntime.sleep(600)", "unknown"),
        ("raise KeyboardInterrupt", "unknown"),
        ("n = int(input('Size? '))", "unknown"),
        ("", "unknown"),
    ],
)
@pytest.mark.long
def test_whatever_a_program_does_there_is_an_answer(source, verdict):
    report = debug(source)
    assert report.verdict == verdict and report.message and len(report.page()) < 1_000_000


@pytest.mark.long
def test_one_long_step_is_ended_from_outside(monkeypatch):
    monkeypatch.setattr(isolation, "SECONDS", 2)
    assert debug("sum(range(10**15))").inquiry.finding.messages == (isolation.TOO_LONG,)


@pytest.mark.parametrize(
    "name, language", [("p17.c", "c"), ("p19.cpp", "c++"), ("p20.java", "java")]
)
def test_source_in_another_language_gets_its_line(name, language):
    report = debug(homework.DATA / "programs" / "blind1" / name)
    assert report.verdict == "unknown" and RECIPES[language].line in report.message


def test_the_page_shows_every_recipe():
    page = json.loads((ROOT / "book" / "debug-your-program.ipynb").read_bytes())
    text = "".join(line for cell in page["cells"] for line in cell["source"])
    assert all(recipe.line in text for recipe in RECIPES.values())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
def test_a_file_from_windows_is_read(tmp_path, encoding):
    path = tmp_path / "马 踏.py"
    path.write_bytes(f"# 马踏棋盘\n{NO_UNDO}".replace("\n", "\r\n").encode(encoding))
    assert (debug(path).cause, debug(str(path)).line) == ("no-undo", 12)


def test_only_the_first_run_writes_files_and_a_module_beside_it_is_found(tmp_path):
    log = tmp_path / "log.txt"
    (tmp_path / "search.py").write_text(NO_UNDO, encoding="utf-8")
    script = f"open({str(log)!r}, 'a').write('once')\nimport search"
    (tmp_path / "main.py").write_text(script, encoding="utf-8")
    assert "board[r][c] = step" in str(debug(tmp_path / "main.py"))
    assert log.read_text(encoding="utf-8") == "once"


def test_the_replay_is_one_file_and_replaces_none(tmp_path, capsys):
    program, replay = tmp_path / "tour.py", tmp_path / "replay.html"
    program.write_text(f"print('</script><img src=x>\\x1b[2J')\n{NO_UNDO}", encoding="utf-8")
    assert main(["debug", str(program), "-o", str(replay)]) == 1
    assert "<img" not in replay.read_text(encoding="utf-8")
    replay.write_text("mine", encoding="utf-8")
    assert main(["debug", str(program), "-o", str(replay)]) == 2
    assert replay.read_text(encoding="utf-8") == "mine" and "--force" in capsys.readouterr().err
    assert "\x1b" not in str(debug("raise ValueError('\\x1b[2J')"))


def test_the_help_says_whose_rights():
    words = subprocess.check_output([*homework.DEBUG, "--help"], text=True).split()
    assert "with your rights" in " ".join(words)


@pytest.mark.parametrize("name", ["too small", "drifting", "unlucky", "never called"])
def test_it_speaks_another_language(other_language, name):
    assert untranslated(debug(PROGRAMS[name][0]).message) == set()
