import random
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from knights import KNIGHT, Board, GaveUp, NoTour, Search, Tour, leaper, repair, solve, warnsdorff

from .proofs import check_obstacle
from .support import REFERENCE, assert_tour, every_tour, is_move, small_boards


def exists(rows, cols, start, closed):
    """The rules under "existence" in the reference data."""
    if rows > cols:
        return exists(cols, rows, start[::-1], closed)
    odd = rows * cols % 2
    if not (odd or rows in (1, 2, 4) or (rows == 3 and cols in (4, 6, 8))):
        return True
    if closed or rows == 2 or (rows, cols) in [(3, 3), (3, 5), (3, 6), (4, 4)]:
        return False
    if rows == 1:
        return cols == 1
    if odd:
        return sum(start) % 2 == 0 and (rows, cols, start) != (3, 7, (1, 3))
    if rows == 4:
        return start[0] in (0, 3)
    return start[1] in (0, 3) if cols == 4 else start not in [(1, 2), (1, 5)]


def solved(board, start, closed=False):
    try:
        return solve(board, start, closed=closed)
    except NoTour as error:
        assert error.obstacle.reason in str(error)
        check_obstacle(board, start, closed, None, error.obstacle)
        return None


@pytest.mark.parametrize("rows", range(1, 13))
def test_every_start_of_every_board_to_12x12(rows):
    for cols, closed in product(range(1, 13), [False, True]):
        board = Board(rows, cols)
        for start in board:
            tour = solved(board, start, closed)
            assert (tour is not None) == exists(rows, cols, start, closed), (board, start, closed)
            if tour:
                assert_tour(board, tour, start, closed)


@pytest.mark.parametrize(
    "rows, cols", [(r, c) for r in range(1, 9) for c in range(1, 9) if r * c <= 25]
)
def test_refusals_are_confirmed_by_exhaustive_search(rows, cols):
    board = Board(rows, cols)
    for start in [(row, col) for row, col in board if 2 * row < rows and 2 * col < cols]:
        if not solved(board, start):
            assert not any(Search(board, start, prune=True).tours())
    if not solved(board, (0, 0), closed=True):
        assert not any(Search(board, closed=True, prune=True).tours())


@pytest.mark.parametrize("seed", range(40))
def test_larger_and_very_thin_boards(seed):
    rng = random.Random(seed)
    sides = (
        [rng.randint(13, 70), rng.randint(13, 70)]
        if seed % 2
        else [3 + seed % 3, rng.randint(13, 900)]
    )
    board = Board(*rng.sample(sides, 2))
    start = rng.choice([s for s in board if exists(board.rows, board.cols, s, False)])
    tour = solve(board, start)
    squares = list(tour)
    assert_tour(board, squares, start)
    assert np.asarray(tour).tolist() == [list(square) for square in squares]
    for k in rng.sample(range(len(squares)), 30):
        assert tour[k] == squares[k] == tour[k - len(squares)] and tour.index(squares[k]) == k
    assert tour[5:40:3] == squares[5:40:3] and tour == Tour(board, squares) == solve(board, start)


@pytest.mark.parametrize(
    "rows, cols",
    [
        (10**9, 10**9),
        (10**9 + 1, 10**9 + 1),
        (10**9, 10**9 - 1),
        (3, 10**12),
        (10**12 + 1, 3),
        (4, 10**12),
        (10**15, 10**15),
    ],
)
def test_giant_tours_answer_without_being_built(rows, cols):
    board, rng = Board(rows, cols), random.Random(1)
    start = (0 if rows < 5 else rows // 4 * 2, cols // 4 * 2)
    tour = solve(board, start)
    assert tour[0] == start and tour.is_complete
    for _ in range(100):
        k = rng.randrange(tour.size - 1)
        assert is_move(board, tour[k], tour[k + 1]) and tour.index(tour[k]) == k
        square = rng.randrange(rows), rng.randrange(cols)
        assert tour[tour.index(square)] == square
    assert len(str(tour)) < 200 and "top left" in tour._repr_svg_()
    for build in iter, np.asarray, Tour.grid, lambda tour: tour[:]:
        with pytest.raises(ValueError, match="too large"):
            build(tour)
    with pytest.raises(IndexError):
        tour[tour.size]


def test_a_list_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="too large to build"):
        list(solve(Board(10**9)))


@pytest.mark.parametrize(
    "board, start, closed, words",
    [
        (Board(10**9 + 1), (0, 1), False, "colour"),
        (Board(7), (0, 0), True, "25 have the start's colour, and 24"),
        (Board(10**12, 4), (0, 0), True, "four columns"),
        (Board(2, 10**12), (0, 0), False, r"\(0, 1\) is unreachable"),
        (Board(3, 6), (0, 0), False, "exhaustive|apart|edges"),
        (Board(10**9, holes=[(0, 2)]), (0, 0), True, "colour"),
        (Board(8, moves=leaper(1, 3)), (0, 0), False, "unreachable"),
        (Board(8, holes=[(1, 2), (4, 4)]), (7, 7), True, "only one neighbor"),
    ],
)
def test_a_refusal_gives_its_argument(board, start, closed, words):
    with pytest.raises(NoTour, match=words):
        solve(board, start, closed=closed)


@st.composite
def holed_boards(draw):
    rows, cols = draw(st.sampled_from([(3, 5), (4, 4), (4, 5), (3, 7)]))
    squares = draw(st.permutations(list(Board(rows, cols))))
    return Board(rows, cols, holes=squares[1 : draw(st.integers(2, 5))]), squares[0]


@given(small_boards() | holed_boards(), st.booleans())
def test_other_pieces_and_holes_agree_with_brute_force(case, closed):
    board, start = case
    tour = solved(board, start, closed)
    assert (tour is not None) == any(every_tour(board, start, closed))
    if tour:
        assert_tour(board, tour, start, closed)


@pytest.mark.parametrize("name, possible", REFERENCE["existence"]["leaper_closed_tour"].items())
def test_closed_tours_of_leapers(name, possible):
    board = Board(*map(int, name[6:].split("x")), moves=leaper(int(name[1]), int(name[3])))
    tour = solved(board, (0, 0), closed=True)
    assert (tour is not None) == possible
    if tour:
        assert_tour(board, tour, (0, 0), closed=True)


def test_a_large_board_with_holes():
    board = Board(40, holes=[(20, 20), (20, 21), (5, 9), (30, 9)])
    assert_tour(board, solve(board, (3, 4), closed=True), (3, 4), closed=True)


def test_giving_up_is_honest():
    for board in Board(12, holes=[(5, 5), (5, 6)]), Board(10**6, moves=leaper(2, 3)):
        with pytest.raises(GaveUp, match="may still exist"):
            solve(board, closed=True, max_steps=10)


def test_move_order_does_not_matter():
    assert list(solve(Board(9, moves=KNIGHT[::-1]))) == list(solve(Board(9)))


def test_repair_keeps_the_longest_opening():
    stuck = warnsdorff(Board(8), (2, 4))
    mended = repair(stuck)
    assert_tour(Board(8), mended)
    assert mended[:54] == stuck[:54]


@given(st.sampled_from(list(Board(4, 5))), st.randoms(use_true_random=False), st.integers(1, 20))
def test_repair_against_brute_force(start, rng, length):
    board, path = Board(4, 5), [start]
    while len(path) < length and (options := sorted(set(board.neighbors(path[-1])) - set(path))):
        path.append(rng.choice(options))
    if start[0] in (1, 2):
        with pytest.raises(NoTour):
            repair(Tour(board, path))
        return
    mended = repair(Tour(board, path))
    assert_tour(board, mended, start)
    kept = next((k for k, square in enumerate(path) if mended[k] != square), None)
    if kept:
        assert not any(Search(Board(4, 5, holes=path[:kept]), path[kept], prune=True).tours())


def test_repair_closes_open_tours():
    for board, start in [(Board(8), s) for s in [(0, 0), (2, 4), (5, 1)]] + [(Board(20), (3, 3))]:
        assert_tour(board, repair(warnsdorff(board, start), closed=True), start, closed=True)
    with pytest.raises(NoTour, match="colour"):
        repair(warnsdorff(Board(5)), closed=True)
