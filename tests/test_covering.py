"""Boards with holes, other leapers and given ends. `tests/data/boards.json` is model-made."""

import json
import random
import re
from collections import Counter
from copy import deepcopy

import pytest

from knights import Board, GaveUp, NoTour, Tour, count_tours, leaper, repair, solve, warnsdorff
from knights.advanced import finishing
from knights.advanced.stages import stages
from knights.cli import main
from knights.view import widgets
from knights.view.proofs import explain

from .proofs import check_obstacle
from .support import DATA, ONE_WAY, assert_tour, every_tour

BOARDS = json.loads((DATA / "boards.json").read_bytes())
KING = leaper(0, 1) + leaper(1, 1)


def decided(board, start, closed=False, end=None):
    """Return "tour" or the kind of obstacle, having checked either."""
    try:
        tour = solve(board, start, closed=closed, end=end)
    except NoTour as error:
        check_obstacle(board, start, closed, end, error.obstacle)
        return error.obstacle.kind
    assert_tour(board, tour, start, closed)
    assert end in (None, tour[-1])
    return "tour"


def task(dice, board):
    """Return a start, whether the tour is closed, and an end. The colours usually allow it."""
    light = [square for square in board if sum(square) % 2 == 0]
    dark = [square for square in board if sum(square) % 2]
    more, fewer = sorted([light, dark], key=len, reverse=True)
    start = dice.choice(more)
    ends = (more if board.size % 2 else fewer) or more
    closed = dice.random() < 0.3
    near = board.neighbors(start) if closed and dice.random() < 0.8 else []
    return start, closed, dice.choice(near or ends) if dice.random() < 0.4 else None


def holed(dice, rows, cols, count, moves):
    colours = [[s for s in Board(rows, cols) if sum(s) % 2 == n] for n in (0, 1)]
    holes = dice.sample(colours[0], (count + 1) // 2) + dice.sample(colours[1], count // 2)
    return Board(rows, cols, moves=moves, holes=holes)


@pytest.mark.parametrize("case", BOARDS, ids=lambda c: f"{c['leap']}-{c['rows']}-{len(c['holes'])}")
def test_the_sample_boards(case):
    board = Board(case["rows"], case["cols"], moves=leaper(*case["leap"]), holes=case["holes"])
    assert (decided(board, tuple(case["start"]), case["closed"]) == "tour") == case["exists"]


@pytest.mark.parametrize(
    "moves, sizes",
    [
        (leaper(1, 2), [(4, 5), (3, 7), (5, 5), (4, 6), (3, 8)]),
        (leaper(0, 1), [(3, 5), (4, 4), (4, 5), (2, 7)]),
        (leaper(2, 3), [(5, 6), (6, 6)]),
        (leaper(1, 4), [(5, 6), (6, 6)]),
        (KING, [(2, 4), (3, 3)]),
        (ONE_WAY, [(3, 4)]),
    ],
)
@pytest.mark.long
def test_small_boards_against_exhaustive_search(moves, sizes):
    dice = random.Random(str(moves))
    for _ in range(150):
        board = holed(dice, *dice.choice(sizes), dice.randint(3, 6), moves)
        start, closed, end = task(dice, board)
        exists = any(end in (None, tour[-1]) for tour in every_tour(board, start, closed))
        assert (decided(board, start, closed, end) == "tour") == exists, (board, start, closed, end)


def test_every_kind_of_reason_passes_the_check_on_larger_boards():
    dice, kinds = random.Random(1), Counter()
    for _ in range(1200):
        leap, least = dice.choice([((1, 2), 4), ((1, 2), 6), ((0, 1), 4), ((2, 3), 8), ((1, 4), 7)])
        rows, cols = (least + dice.randrange(5) for _ in range(2))
        board = holed(dice, rows, cols, dice.randrange(rows * cols // 7), leaper(*leap))
        kinds[decided(board, *task(dice, board))] += 1
    assert min(kinds[kind] for kind in ("tour", "shortage", "falls apart", "exhausted")) > 3


def test_a_thousand_chessboards_with_holes_are_all_decided():
    dice = random.Random(2)
    boards = (holed(dice, 8, 8, dice.randint(2, 6), leaper(1, 2)) for _ in range(1000))
    assert sum(decided(board, *task(dice, board)) == "tour" for board in boards) > 400


@pytest.mark.parametrize("side, leap", [(12, (2, 3)), (8, (1, 4))])
def test_the_check_refuses_a_proof_that_is_spoilt(side, leap):
    board = Board(side, moves=leaper(*leap))
    for closed, part in (True, "tight"), (False, "cases"):
        with pytest.raises(NoTour) as caught:
            solve(board, closed=closed)
        obstacle = deepcopy(caught.value.obstacle)
        check_obstacle(board, (0, 0), closed, None, obstacle)
        setattr(obstacle, part, getattr(obstacle, part)[1:])
        with pytest.raises((AssertionError, KeyError)):
            check_obstacle(board, (0, 0), closed, None, obstacle)


def test_a_last_square_of_the_wrong_colour(capsys, tmp_path):
    board = Board(8, holes=["f2", "b1"])
    assert re.search(r"\(7, 7\).*wrong colour.*Key", repr(explain(board, "f1")))
    command = ["solve", "8", "--hole", "f2", "--hole", "b1", "--start", "f1"]
    assert main([*command, "-o", str(tmp_path / "why.svg")]) == 1
    assert "<svg" in (tmp_path / "why.svg").read_text(encoding="utf-8")


def test_colours_that_are_not_the_chessboards_are_explained():
    with pytest.raises(NoTour, match="odd or an even number of moves"):
        solve(Board(2, 3, moves=leaper(1, 2) + leaper(1, 1)), (1, 1), end=(1, 0))


def test_an_end(capsys):
    assert solve(Board(3, 500), (0, 0), end=(2, 251))[-1] == (2, 251)
    assert solve(Board(1), end="a1").is_complete
    assert (
        decided(Board(8), (0, 0), end=(0, 0)) == decided(Board(8), (0, 0), True, (0, 1)) == "ends"
    )
    with pytest.raises(NoTour, match="colour"):
        solve(Board(10**9), end=(1, 1))
    with pytest.raises(ValueError, match="hole"):
        solve(Board(8, holes=["d4"]), end="d4")
    assert (
        main(["solve", "5", "--end", "c3"]) == 0
        and " 25 " in capsys.readouterr().out.split("\n")[2]
    )
    assert main(["solve", "5", "--end", "c3", "--method", "backtrack"]) == 2


def test_two_holes_in_a_large_board_and_the_same_answer_each_time():
    board = Board(60, holes=[(30, 30), (30, 31)])
    assert solve(board).is_complete and solve(board) == solve(board)


def test_a_king_needs_no_colours():
    assert decided(Board(30, moves=KING, holes=[(4, 4)]), (0, 0), True) == "tour"


def test_a_long_run_reports_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(finishing.Effort, "QUIET_SECONDS", 0)
    solve(Board(8, holes=["d4", "e4"]))
    assert "Covering with cycles" in capsys.readouterr().err


@pytest.mark.parametrize("moves", [leaper(1, 2), KING, ONE_WAY])
def test_advice_leads_to_an_answer(moves):
    board, steps = Board(6, moves=moves, holes=[(2, 2), (2, 3)]), 10
    for _ in range(7):
        try:
            solve(board, max_steps=steps)
        except GaveUp as error:
            assert str(error).endswith(f"Try max_steps={10 * steps:_}.")
            steps *= 10
        except NoTour:
            pass
    assert 10 < steps < 10**8


def test_a_count_advises_only_what_it_takes_and_what_would_help():
    with pytest.raises(GaveUp, match="max_states") as caught:
        count_tours(Board(4, moves=ONE_WAY), closed=True, max_states=10)
    assert not re.search("max_steps|order|prune|estimate", str(caught.value))
    with pytest.raises(GaveUp, match="hours") as caught:
        count_tours(Board(6, 100), closed=True)
    assert "max_states" not in str(caught.value)


def test_repair_says_how_much_it_kept():
    walk = warnsdorff(Board(40))
    mended = repair(walk, closed=True)
    assert mended.is_closed and mended.is_best and mended.kept > 40
    assert mended[: mended.kept] == walk[: mended.kept] and mended[mended.kept] != walk[mended.kept]
    assert f"keeps the first {mended.kept} of the 1,600" in repr(mended)
    hurried = repair(walk, closed=True, max_steps=100)
    assert hurried.is_closed and not hurried.is_best and "larger max_steps" in repr(hurried)
    assert "keeps all 2" in repr(repair(Tour(Board(5), [(0, 0), (1, 2)])))


def test_the_stages_lead_to_the_tour():
    board = Board(8, holes=[(3, 3), (3, 4)])
    found, tour = stages(board), list(solve(board, closed=True))
    assert {stage.kind for stage in found} >= {"cover", "swap"}
    edges = {frozenset(edge) for edge in zip(tour, tour[1:] + tour[:1], strict=True)}
    assert set(map(frozenset, found[-1].edges)) == edges
    assert "Cycles: 1." in widgets.covering(board).data["pages"][-1][1]
