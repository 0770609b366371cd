import pickle
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from knights import KNIGHT, Board, GaveUp, InvalidTour, NoTour, Tour, backtrack, leaper, warnsdorff
from knights.tour import first_fault

from .support import is_move, small_boards, squares_of


def test_import_loads_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import knights; knights.Board(3)._repr_svg_();"
        "print(*{m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["knights"]


def test_a_board_is_an_immutable_value():
    board = Board(3, 4, holes=["a1"])
    assert board == Board(3, 4, holes=[[2, 0]]) == pickle.loads(pickle.dumps(board))
    assert len({board, Board(3, 4), eval(repr(board))}) == 2
    with pytest.raises(AttributeError):
        board.rows = 5


def test_a_huge_board_costs_nothing():
    board = Board(10**9)
    assert board.size == 10**18 and next(iter(board)) == (0, 0)
    assert board.neighbors("a1") == [(10**9 - 2, 2), (10**9 - 3, 1)]


@given(st.integers(0, 10**6), st.integers(0, 10**6))
def test_names_round_trip(row, col):
    board = Board(10**6 + 1)
    assert board.square(board.name((row, col)).upper()) == (row, col)


def test_numpy_integers_are_squares():
    assert Board(np.int64(8)).square(np.array([2, 1])) == (2, 1)


@pytest.mark.parametrize("thing", [(8, 0), (-1, 0), "z9", "", None, (0.0, 0), 3, (0, 0, 0)])
def test_what_is_not_a_square_is_not_in_the_board(thing):
    assert thing not in Board(8)


def test_leapers():
    assert leaper(2, 1) == KNIGHT
    assert [len(leaper(*leap)) for leap in [(2, 3), (0, 2), (2, 2)]] == [8, 4, 4]


@given(small_boards())
def test_accessibility_counts_unvisited_neighbors(case):
    board, visited = case
    free = squares_of(board) - {visited}
    table = board.accessibility([visited])
    for row in range(board.rows):
        for col in range(board.cols):
            here = (row, col)
            assert table[row][col] == (here in free) * sum(is_move(board, here, s) for s in free)


@pytest.mark.parametrize(
    "call, error, words",
    [
        (lambda: Board(0), ValueError, "at least 1"),
        (lambda: Board(8, -1), ValueError, "columns"),
        (lambda: Board(8.0), TypeError, "whole number"),
        (lambda: Board(True), TypeError, "whole number"),
        (lambda: Board(8, moves=[(1, 2), (1, 2)]), ValueError, "listed twice"),
        (lambda: Board(8, moves=[(0, 0)]), ValueError, "goes nowhere"),
        (lambda: Board(8, holes="a1"), TypeError, "must be a list"),
        (lambda: Board(8, holes=(1, 2)), TypeError, "pair"),
        (lambda: Board(8, holes=[(9, 9)]), ValueError, "off the 8x8 board"),
        (lambda: Board(1, holes=["a1"]), ValueError, "Every square"),
        (lambda: Board(10**6).accessibility(), ValueError, "too large"),
        (lambda: leaper(0, 0), ValueError, "never moves"),
        (lambda: backtrack(Board(5), order="best"), ValueError, "'warnsdorff'"),
        (lambda: backtrack(Board(5), max_steps=0), ValueError, "max_steps"),
        (lambda: warnsdorff(Board(5), tie_break="best"), ValueError, "'roth'"),
    ],
)
def test_bad_arguments_are_explained(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize("solver", [backtrack, warnsdorff])
@pytest.mark.parametrize(
    "board, start, error, words",
    [
        (Board(8), (8, 0), ValueError, "Rows run from 0 to 7"),
        (Board(8), (-1, 0), ValueError, "off the 8x8 board"),
        (Board(8), "z9", ValueError, "a1 to h8"),
        (Board(8), "0,0", ValueError, "not the name of a square"),
        (Board(8), (1.5, 0), TypeError, "whole number"),
        (Board(8, holes=["a8"]), (0, 0), ValueError, "hole"),
        (Board(10**6), (0, 0), ValueError, "too large"),
        (8, (0, 0), TypeError, r"Board\(8\)"),
    ],
)
def test_bad_searches_are_explained(solver, board, start, error, words):
    with pytest.raises(error, match=words):
        solver(board, start)


@pytest.mark.parametrize(
    "squares, words",
    [
        ([(0, 0), (0, 3), (9, 9)], r"Step 2, from \(0, 0\) to \(0, 3\)"),
        (["a1", "b3", "a1"], "Step 3 returns to a1, already step 1"),
        ([(0, 0), (-1, 2)], "Step 2: .* off"),
        ([(1, 1)], "Step 1: .* hole"),
    ],
)
def test_invalid_tour_names_the_first_fault(squares, words):
    with pytest.raises(InvalidTour, match=words):
        Tour(Board(5, holes=[(1, 1)]), squares)


def test_a_tour_is_a_sequence():
    path = [(0, 0), (2, 1), (4, 2)]
    tour = Tour(Board(5), path)
    path.pop()
    assert (len(tour), tour[-1], tour[1:]) == (3, (4, 2), [(2, 1), (4, 2)])
    assert tour.index("b3") == 1 and "b3" in tour and (1, 1) not in tour and "?" not in tour
    assert tour == Tour(Board(5), reversed(tour[::-1])) != Tour(Board(6), tour)
    assert not tour.is_complete and not tour.is_closed
    with pytest.raises(ValueError, match="not in this tour"):
        tour.index((1, 1))


def test_the_smallest_tours():
    assert str(Tour(Board(1, 2, holes=[(0, 1)]), [])) == ". #"
    assert Tour(Board(1), ["a1"]).is_complete and not Tour(Board(1), ["a1"]).is_closed
    assert not Tour(Board(1, 2, moves=leaper(0, 1)), ["a1", "b1"]).is_closed


def test_giving_up_is_not_a_proof():
    assert not issubclass(GaveUp, NoTour) and not issubclass(NoTour, GaveUp)


@pytest.mark.parametrize(
    "squares, fault",
    [(["a1", "b3"], None), ([[4, 0], "b3", (4, 0)], ("repeat", 2)), (["a1", "z9"], ("off", 1))],
)
def test_the_first_fault_among_names_and_lists(squares, fault):
    assert first_fault(Board(5), squares) == fault


@pytest.mark.parametrize(
    "call, error, words",
    [
        (lambda: Board(5, holes=(1, 1)), TypeError, r"holes must be a list.*not \(1, 1\)"),
        (lambda: Board(5).accessibility((0, 0)), TypeError, "visited must be a list"),
        (lambda: backtrack(Board(5), max_steps=1e3), TypeError, "without a point or an e"),
        (lambda: Board((3, 4)), TypeError, "as two numbers"),
        (lambda: backtrack(Board), TypeError, "class 'knights.board.Board'"),
        (lambda: Tour(Board(5), ["a1", "b3"])[2], IndexError, r"2 squares.*no tour\[2\]"),
        (lambda: backtrack(Board(5), max_steps=1), GaveUp, "1 placement;"),
        (lambda: backtrack(Board(2)), NoTour, "first placement"),
        (lambda: backtrack(Board(7), (0, 1), max_steps=99), GaveUp, "solve looks for a proof"),
    ],
)
def test_an_error_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_tie_break_that_gives_none_still_works_but_gets_a_warning():
    with pytest.warns(UserWarning, match="gave None"):
        assert warnsdorff(Board(5), tie_break=lambda *_: None) == warnsdorff(Board(5))
