import random
import statistics

import numpy as np
import pytest
from hypothesis import given

from knights import KNIGHT, Board, GaveUp, NoTour, count_tours, estimate_tours, leaper, warnsdorff
from knights.advanced.scrambling import scramble, unscramble

from .support import REFERENCE, every_tour, small_boards

COUNTS = REFERENCE["counts"]


def known_counts():
    for name, table in COUNTS.items():
        if "by_n" in table:
            kind, shape = name.split("_")
            for n, count in table["by_n"].items():
                rows, cols = int(shape[0].replace("n", n)), int(n)
                slow = min(rows, cols) == 6 and (kind == "open" or cols > 6)
                if min(rows, cols) <= 6:
                    marks = [pytest.mark.slow] * slow
                    yield pytest.param(rows, cols, kind == "closed", count, marks=marks)


@pytest.mark.parametrize("rows, cols, closed, count", list(known_counts()))
def test_published_counts_either_way_round(rows, cols, closed, count):
    for board in {Board(rows, cols), Board(cols, rows)}:
        assert count_tours(board, closed=closed) == count


def test_counts_by_start():
    counts = [[count_tours(Board(5), start=(row, col)) for col in range(5)] for row in range(5)]
    assert counts == COUNTS["open_5x5_by_start"]


def assert_matches_enumeration(board, start):
    assert count_tours(board, start=start) == len(list(every_tour(board, start)))
    assert count_tours(board) == sum(len(list(every_tour(board, square))) for square in board)
    loops = {
        frozenset(map(frozenset, zip(t, t[1:] + t[:1], strict=True)))
        for t in every_tour(board, start, True)
    }
    assert (
        count_tours(board, closed=True)
        == count_tours(board, closed=True, start=start)
        == len(loops)
    )


@given(small_boards())
def test_other_pieces_match_enumeration(case):
    assert_matches_enumeration(*case)


@pytest.mark.parametrize("seed", range(25))
def test_boards_with_holes_match_enumeration(seed):
    rng = random.Random(seed)
    rows, cols, moves = rng.choice([(4, 5, KNIGHT), (6, 3, KNIGHT), (4, 4, leaper(0, 1))])
    start, *holes = rng.sample(list(Board(rows, cols)), rng.randint(2, 4))
    assert_matches_enumeration(Board(rows, cols, moves=moves, holes=holes), start)


@pytest.mark.parametrize(
    "board, options",
    [
        (Board(8), {}),
        (Board(7), {}),
        (Board(6), {"max_states": 999}),
    ],
)
def test_too_much_is_refused_with_a_pointer(board, options):
    with pytest.raises(GaveUp, match="estimate_tours"):
        count_tours(board, **options)


@pytest.mark.parametrize("board, closed", [(Board(8), True), (Board(3, 10**12), False)])
def test_no_estimate_is_advised_where_there_is_none(board, closed):
    with pytest.raises(GaveUp) as caught:
        count_tours(board, closed=closed)
    assert "estimate" not in str(caught.value)


def test_estimates_are_seeded_and_handle_starts_holes_and_pieces():
    assert estimate_tours(Board(5), walks=500) == estimate_tours(Board(5), walks=500)
    assert estimate_tours(Board(5), walks=500) != estimate_tours(Board(5), walks=500, seed=1)
    assert estimate_tours(Board(1), walks=5).value == 1
    assert "proves nothing" in repr(estimate_tours(Board(4), walks=500))
    for board, start in (Board(5), (2, 2)), (Board(4, moves=leaper(0, 1), holes=["a1"]), None):
        estimate = estimate_tours(board, start=start, walks=20_000)
        exact = count_tours(board, start=start)
        assert abs(estimate.value - exact) < 4 * estimate.error < exact / 3


@pytest.mark.long
def test_error_bars_are_honest_on_6x6():
    estimates = [estimate_tours(Board(6), walks=20_000, seed=seed) for seed in range(40)]
    z = [(e.value - COUNTS["open_nxn"]["by_n"]["6"]) / e.error for e in estimates]
    assert sum(abs(each) < 2 for each in z) >= 35 and 0.7 < statistics.stdev(z) < 1.4


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_the_chessboard_within_15_percent(seed):
    exact = COUNTS["open_nxn"]["by_n"]["8"]
    assert estimate_tours(Board(8), seed=seed).value == pytest.approx(exact, rel=0.15)


@pytest.mark.parametrize(
    "shape", [(1, 1), (3, 4), (4, 3, 3), (3, 7), (4, 31, 4), (11, 13, 3), (50, 64)]
)
@pytest.mark.parametrize("dtype", [np.uint8, np.float32])
def test_any_image_with_a_tour_is_restored_exactly(shape, dtype):
    image = np.random.default_rng(1).uniform(0, 255, shape).astype(dtype)
    original, mixed = image.copy(), scramble(image, rounds=3)
    assert (mixed == scramble(scramble(scramble(image)))).all() and (image == original).all()
    assert image.size == 1 or (scramble(image) != image).any()
    restored = unscramble(mixed, rounds=3)
    assert restored.dtype == dtype and (restored == image).all()


def test_scrambling_refuses_clearly():
    with pytest.raises(NoTour):
        scramble(np.zeros((4, 4)))
    with pytest.raises(ValueError, match="shape"):
        scramble([1, 2, 3])
    with pytest.raises(ValueError, match="every square"):
        scramble(np.zeros((8, 8)), warnsdorff(Board(8), (2, 4)))
