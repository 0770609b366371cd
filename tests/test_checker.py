"""Python slips, and programs that do not finish."""

import sys
import time

import pytest

from knights import KNIGHT, Board, check
from knights.exercises import checking, memory, slips
from knights.exercises.bank import find

correct_table = find("accessibility_table").program({})
correct_search = find("find_tour").program({})
SEEN = []


def prints(square, rows, cols):
    print(Board(rows, cols).neighbors(square))


def forgets_to_return(square, rows, cols):
    found = Board(rows, cols).neighbors(square)
    found.clear()


def remembers(square, rows, cols, found=[]):  # noqa: B006
    found += Board(rows, cols).neighbors(square)
    return found


def uses_a_global(square, rows, cols):
    SEEN.extend(Board(rows, cols).neighbors(square))
    return SEEN


def shares_rows(rows, cols, visited):
    table = [[0] * cols] * rows
    for row, col in Board(rows, cols):
        table[row][col] = correct_table(rows, cols, visited)[row][col]
    return table


def empties_its_argument(rows, cols, visited):
    table = correct_table(rows, cols, visited)
    visited.clear()
    return table


def recurses(square, rows, cols):
    return recurses(square, rows, cols)


@pytest.mark.parametrize(
    "name, function, cause",
    [
        ("legal_moves", prints, slips.PRINTS),
        ("legal_moves", forgets_to_return, slips.NO_RETURN),
        ("legal_moves", remembers, memory.MUTABLE_DEFAULT),
        ("legal_moves", uses_a_global, memory.GLOBAL_STATE),
        ("accessibility_table", shares_rows, slips.SHARED_ROWS),
        ("accessibility_table", empties_its_argument, slips.CHANGES),
        ("legal_moves", recurses, slips.RUNAWAY),
    ],
)
@pytest.mark.long
def test_a_slip_is_named_also_on_a_second_check(name, function, cause):
    assert [check(name, function).diagnosis for _ in range(2)] == [cause, cause]


def test_an_exception_is_shown_at_the_students_line():
    def off_the_board(square, rows, cols):
        return Board(rows, cols).neighbors((9, 9))

    text = str(check("legal_moves", off_the_board))
    assert "ValueError" in text and "in off_the_board: return Board(rows, cols).neighbors" in text


def test_exiting_is_just_an_error():
    assert "SystemExit" in str(check("legal_moves", lambda *args: sys.exit()))


def test_feedback_has_the_input_both_answers_and_a_board():
    exercise = find("find_tour")
    feedback = check("find_tour", exercise.program({"{start}": "set()"}))
    assert [label for label, _ in feedback.evidence] == ["Input", "Returned", "Expected"]
    assert "find_tour(3, 3, (0, 0))" in str(feedback)
    assert "The first bad move is red" in feedback._repr_html_()


def test_an_unclear_cause_is_not_guessed():
    feedback = check("legal_moves", lambda s, *size: Board(*size).neighbors(s)[s == (3, 3) :])
    assert "Missing" in feedback.fault and feedback.cause == ""
    assert "The cause is not known." in str(feedback)


@pytest.mark.parametrize(
    "name", ["legal_moves", "is_tour", "accessibility_table", "find_tour", "warnsdorff_path"]
)
@pytest.mark.parametrize(
    "junk", ["<script>", 7, {}, [[]], [None], [(0.5, 1)], [["a", "b"]], object(), True]
)
def test_any_value_gets_feedback(name, junk):
    feedback = check(name, lambda *args: junk)
    assert feedback.status == "failed" and "<script" not in feedback._repr_html_()


def test_misuse_is_explained():
    with pytest.raises(ValueError, match="no exercise called 'moves'.*legal_moves"):
        check("moves", prints)
    with pytest.raises(TypeError, match="without brackets"):
        check("legal_moves", [])
    assert "square, rows, cols" in check("legal_moves", lambda square: []).cause


def spins(square, rows, cols):
    while rows:
        pass


def grows(square, rows, cols):
    moves = list(KNIGHT)
    for move in moves:
        moves.append(move)


def swallows(square, rows, cols):
    errors = []
    while True:
        try:
            while True:
                try:
                    spins(square, rows, cols)
                except BaseException as error:
                    errors.append(error)
        except:  # noqa: E722
            pass


@pytest.mark.parametrize(
    "function, cause", [(spins, slips.ENDLESS), (grows, slips.GROWING), (swallows, slips.ENDLESS)]
)
@pytest.mark.long
def test_an_endless_loop_is_stopped(function, cause, monkeypatch):
    monkeypatch.setattr(checking, "SECONDS", 0.5)
    before = sys.gettrace(), sys.getrecursionlimit(), sys.stdout
    feedback = check("legal_moves", function)
    assert (feedback.status, feedback.diagnosis) == ("failed", cause)
    assert (sys.gettrace(), sys.getrecursionlimit(), sys.stdout) == before


@pytest.mark.parametrize("dawdle", [lambda: time.sleep(0.1), lambda: sum(n for n in range(10**8))])
@pytest.mark.long
def test_slow_is_not_wrong(dawdle, monkeypatch):
    monkeypatch.setattr(checking, "SECONDS", 0.3)

    def slow(*args):
        dawdle()
        return correct_search(*args)

    feedback = check("find_tour", slow)
    assert feedback.status == "slow" and not feedback.passed and "wrong" not in str(feedback)


@pytest.mark.parametrize(
    "source, is_noted",
    [
        ("def f(n): return sum(map(int, str(n)))", True),
        ("def f(n): return sum(int(d) for d in str(n))", True),
        ("def f(n): return n and n % 10 + f(n // 10)", False),
        ("def f(n): return g(str(n))\ndef g(s): return int(s[0]) + g(s[1:]) if s else 0", False),
        ("import functools\n@functools.cache\ndef f(n): return n and n % 10 + f(n // 10)", False),
        ("def f(n):\n def g(m): return m and m % 10 + g(m // 10)\n return g(n)", False),
    ],
)
def test_a_right_answer_without_the_recursion_that_was_asked_for_gets_a_note(source, is_noted):
    names = {}
    exec(compile(source, "<answer>", "exec"), names)
    feedback = check("digit_sum", names["f"])
    assert feedback.passed and ("calls itself" in str(feedback)) == is_noted
