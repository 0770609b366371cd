import pytest
from hypothesis import given
from hypothesis import strategies as st

from knights import KNIGHT, Board, warnsdorff
from knights.advanced import tables
from knights.heuristics import TIE_BREAKS
from scripts.tables import successes

from .support import REFERENCE, TEXTBOOK, is_move, small_boards, squares_of

KNOWN = REFERENCE["warnsdorff_8x8"]
RATES = REFERENCE["warnsdorff_rates"]


@pytest.mark.parametrize("moves", [KNIGHT, TEXTBOOK])
@pytest.mark.parametrize("rule", ["first", "look_ahead", "pohl", "roth"])
def test_complete_and_closed_tours_of_the_chessboard(moves, rule):
    tours = [warnsdorff(Board(8, moves=moves), start, tie_break=rule) for start in Board(8)]
    counts = [sum(t.is_complete for t in tours), sum(t.is_closed for t in tours)]
    assert counts == KNOWN["first_move_wins_ties" if rule == "first" else rule]


@pytest.mark.parametrize("moves, name", [(KNIGHT, "KNIGHT"), (TEXTBOOK, "textbook_order")])
def test_the_one_failure(moves, name):
    failure = KNOWN["the_failure"][name]
    assert len(warnsdorff(Board(8, moves=moves), failure["start"])) == failure["squares"]


@given(small_boards() | st.just((Board(7, 9), (2, 5))), st.sampled_from(list(TIE_BREAKS)))
def test_every_move_obeys_the_rule(case, rule):
    board, start = case
    tour = warnsdorff(board, start, tie_break=rule, seed=1)
    free = squares_of(board)
    for here, following in zip(tour, [*tour[1:], None], strict=True):
        free.remove(here)
        onward = {
            s: sum(is_move(board, s, t) for t in free) for s in free if is_move(board, here, s)
        }
        assert onward.get(following) == min(onward.values(), default=None)


def test_a_seed_repeats_a_walk():
    one, again, other = (warnsdorff(Board(8), tie_break="random", seed=s) for s in (1, 1, 2))
    assert one == again != other


def test_a_students_tie_break_decides_ties():
    assert warnsdorff(Board(8), tie_break=lambda square, position: square[0])[1] == (1, 2)
    assert warnsdorff(Board(8), tie_break=lambda square, position: square[1])[1] == (2, 1)


def assert_same_rate(won, trials, reference):
    pooled = (won + reference[0]) / (trials + reference[1])
    error = (pooled * (1 - pooled) * (1 / trials + 1 / reference[1])) ** 0.5
    assert abs(won / trials - reference[0] / reference[1]) <= 3.5 * error


@pytest.mark.parametrize("rule, side", [("random", 7), ("random", 8), ("pohl", 8)])
def test_success_rates(rule, side):
    tours = (warnsdorff(Board(side), tie_break=[rule, "random"], seed=s) for s in range(600))
    assert_same_rate(sum(tour.is_complete for tour in tours), 600, RATES[rule][str(side)])


@pytest.mark.parametrize("side", [6, 8])
def test_success_rates_over_all_starts(side):
    starts = list(Board(side)) * 15
    tours = (warnsdorff(Board(side), s, tie_break="random", seed=n) for n, s in enumerate(starts))
    rate = sum(tour.is_complete for tour in tours) / len(starts)
    assert rate == pytest.approx(RATES["random_over_all_starts"][str(side)], abs=0.02)


def test_the_stored_rates():
    stored = tables.load("warnsdorff_rates")
    for rule, counts in stored["successes"].items():
        assert counts[0] == successes(rule, stored["sides"][0])
        for side, won in zip(stored["sides"], counts, strict=True):
            if str(side) in RATES.get(rule, {}):
                assert_same_rate(won, stored["trials"], RATES[rule][str(side)])


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["random", "look_ahead", "pohl", "roth"])
def test_every_stored_rate(rule):
    stored = tables.load("warnsdorff_rates")
    assert [successes(rule, side) for side in stored["sides"]] == stored["successes"][rule]
