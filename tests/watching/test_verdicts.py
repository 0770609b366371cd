"""The debugger's verdicts on Python programs: true in every style, and never a guess."""

import math
import random
import re
import time

import pytest

from knights import Board, Search, check, debug
from knights.exercises import watch as watch_answer
from knights.exercises.bank import find
from knights.view import widgets
from knights.watching import debugging, inquiries
from knights.watching.judging import forecast, pruning
from knights.watching.recording.programs import Program
from knights.watching.recording.retracing import retrace
from knights.watching.recording.tracks import Keys

from ..support import DATA, swept
from .awkward import CLASSIC, FULL, GREEDY, PROGRAMS, edited
from .styles import FAULTS, HEAD, STYLES, WALKS

# Where an edit does something other than its name says, or leaves too little to go by.
OTHERWISE = {
    ("try, then test", "no row 0"): "unknown",  # not even the start is placed
    ("bits", "negative"): "error",
    ("marking each candidate to look", "a repeated move"): "unknown",
    ("marking each candidate to look", "no undo"): "unknown",
}


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """On a busy machine, only the budgets in placements may end a run."""
    monkeypatch.setattr(inquiries, "SECONDS", 600)
    monkeypatch.setattr(debugging, "WATCHED", 120)


def finding(source):
    return debugging.watch(Program(source), time.monotonic() + 120).finding


def ids(report):
    return [message.id for message in report.finding.messages]


def variants():
    for style, body in {**STYLES, **WALKS}.items():
        yield pytest.param(HEAD + body, {"right"}, id=style)
        for fault, (causes, pattern, instead) in FAULTS.items():
            if (source := re.sub(pattern, instead, HEAD + body)) != HEAD + body:
                other = OTHERWISE.get((style, fault))
                yield pytest.param(source, {other} if other else causes, id=f"{style}: {fault}")


@pytest.mark.parametrize("source, truths", swept(variants(), every=19))
def test_each_fault_is_named_in_each_style(source, truths):
    found = finding(source)
    assert (found.cause or found.verdict) in truths


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.long
def test_an_awkward_program_gets_a_true_verdict(name):
    source, verdict, cause = PROGRAMS[name]
    found = finding(source)
    assert (found.verdict, found.cause) == (verdict, cause)


def test_names_play_no_part():
    source = edited(CLASSIC, "            board[r][c] = -1\n", "")
    for old, new in {"board": "moves", "MOVES": "board", "solve": "甲", "step": "visited"}.items():
        source = source.replace(old, f"{new}_")
    assert finding(source).cause == "no-undo"


@pytest.mark.long
def test_a_slow_search_is_counted_and_timed_and_its_remedies_work():
    report = debugging.debug_python(Program(edited(CLASSIC, "N = 5", "N = 8")))
    said = {message.id: message.fields for message in report.finding.messages}
    assert report.finding.verdict == "slow" and {"takes", "right-when-small"} <= set(said)
    assert said["needs"] == {"placements": 8_250_733, "is_exact": True}
    search = Search(Board(8), order="warnsdorff")
    search.first()
    costs = [m.fields["cost"] for m in report.finding.messages if m.id == "remedy"]
    assert costs[0] == search.placements


@pytest.mark.long
def test_a_search_too_long_to_watch_is_still_seen_to_finish():
    report = debugging.debug_python(Program(edited(CLASSIC, "N = 5", "N = 6")))
    assert report.finding.verdict == "right"
    assert report.finding.messages[0].fields == {"placements": 248_169}


@pytest.mark.parametrize(
    "size, typed, test, cause",
    [("8", "", "N * N - 1", "stops-early"), ("int(input())", "8", "65", "tour-lost")],
)
@pytest.mark.long
def test_a_fault_at_the_end_of_a_long_search_shows_on_a_small_board(size, typed, test, cause):
    source = edited(CLASSIC, "N = 5", f"N = {size}", "== N * N", f"== {test}")
    report = debugging.debug_python(Program(source, typed))
    assert report.finding.cause == cause and "resized" in ids(report)


@pytest.mark.long
def test_a_small_board_invents_no_fault():
    """Eight moves in `range(N)` are right on 8x8, and would be too few on 5x5."""
    source = edited(CLASSIC, "N = 5", "N = 8", "in MOVES:", "in MOVES[:N]:")
    report = debugging.debug_python(Program(source))
    assert report.finding.verdict == "slow" and "end-unseen" in ids(report)


def test_the_table_serves_a_mirrored_order():
    mirrored = Board(8, moves=[(dc, -dr) for dr, dc in Board(8).moves])
    assert forecast.count(forecast.Plan(mirrored, (0, 0)), 0) == (3_242_065, True)


def test_the_estimate_of_a_branch_is_close():
    assert math.isclose(pruning.branch_size(Board(5), [(0, 0)]), 1_735_078, rel_tol=0.3)


def test_the_fault_is_the_first_wrong_moment():
    report = debugging.debug_python(Program(edited(CLASSIC, "(-1, -2)", "(-1, -1)")))
    replay = report.replay
    place, state, call, *_ = replay["steps"][replay["fault"]["step"]]
    node = replay["states"][state][0]
    assert [n for n, each in enumerate(replay["nodes"]) if each[3]][0] == node
    assert replay["sources"][0][place[1] - 1].strip() == "board[r][c] = step"
    parent = replay["nodes"][replay["nodes"][node][2]]
    assert replay["calls"][call][2].startswith("x={}, y={}".format(*parent))


def test_at_a_skip_the_stack_shows_the_call_that_gives_up():
    source = edited(CLASSIC, "            board[r][c] = -1\n", "")
    replay = debugging.debug_python(Program(source)).replay
    _, _, call, _, returned = replay["steps"][replay["fault"]["step"]]
    assert replay["calls"][call][2].startswith("x={}, y={}".format(*replay["fault"]["path"][-1]))
    assert returned == "False"


def test_a_function_is_debugged_and_its_globals_are_left_alone():
    names = {}
    exec(edited(CLASSIC, FULL, "").partition("if solve(0")[0], names)
    before, dice = repr(names["board"]), random.getstate()
    assert debug(names["solve"], 0, 0, 1).cause == "tour-lost"
    assert repr(names["board"]) == before and random.getstate() == dice


def test_an_unlucky_walk_is_told_what_works():
    report = debugging.debug_python(Program(edited(GREEDY, "x, y = 0, 0", "x, y = 2, 4")))
    assert ids(report) == ["stuck", "no-guarantee", "rescues", "remedy", "remedy"]


def fibonacci(n):
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)


def test_the_stepper_follows_a_function_with_no_board():
    replay = widgets.stepper(fibonacci, 3).data["replay"]
    assert [(parent, given) for parent, _, given in replay["calls"]] == [
        (None, "n=3"), (0, "n=2"), (1, "n=1"), (1, "n=0"), (0, "n=1"),
    ]  # fmt: skip
    assert [step[4] for step in replay["steps"] if step[4]] == ["1", "0", "1", "1", "2"]
    assert "board" not in replay and not replay["isCut"]
    assert widgets.stepper(fibonacci, 99).data["replay"]["isCut"]


def test_watching_an_answer_shows_an_input_on_which_it_fails():
    exercise = find("find_tour")
    wrong = exercise.program({"visited.remove((r, c))": "pass"})
    assert watch_answer("find_tour", wrong).cause == "no-undo" and not check("find_tour", wrong)
    assert watch_answer("find_tour", exercise.program({})).verdict == "right"
    assert watch_answer("all_tours", find("all_tours").program({})).data["replay"]["nodes"]
    with pytest.raises(ValueError, match="not a search"):
        watch_answer("is_tour", len)


@pytest.mark.parametrize("stray", range(0, 40, 11))
def test_the_verdict_does_not_hang_on_the_order_of_a_set(stray):
    """The set begins with something that is no square, and its hash decides where that lies."""
    source = (DATA / "programs" / "first" / "i.py").read_text(encoding="utf-8")
    found = finding(edited(source, "tuple[int, int]", f"frozenset([{stray}])"))
    assert (found.cause, found.line[1]) == ("start-unmarked", 7)


def test_marks_that_were_first_seen_together_are_given_no_order():
    track = Keys({(0, 0), (1, 2), (2, 4)})
    for moment, square in enumerate([(0, 0), (4, 3), (3, 1), (1, 0)]):
        track.target.add(square)
        track.look(moment, ("tour.py", 1))
    assert retrace(track) is None
