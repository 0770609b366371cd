import io
import linecache
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knights import Board, GaveUp, NoTour, Search, backtrack
from knights._support.progress import Progress
from knights.advanced import tables
from knights.watching.limits import Brake
from scripts.tables import placements_from

from .support import REFERENCE, ROOT, TEXTBOOK, assert_tour, every_tour, small_boards

KNOWN = REFERENCE["backtracking"]


def placements(board, **options):
    search = Search(board, **options)
    search.first()
    return search.placements


@pytest.mark.long
def test_the_classic_run_fits_the_default_budget():
    search = Search(Board(8))
    assert search.first().grid(first=0) == KNOWN["grid_8x8_from_0"]
    assert search.placements == KNOWN["placements"]["8"] == 8_250_733


@pytest.mark.parametrize("side", [5, 6, pytest.param(7, marks=pytest.mark.slow)])
def test_placements(side):
    assert placements(Board(side)) == KNOWN["placements"][str(side)]


@pytest.mark.parametrize(
    "start, key, tours",
    [((0, 0), "whole_tree_5x5_from_corner", 304), ((0, 1), "whole_tree_5x5_from_(0,1)", 0)],
)
def test_whole_trees(start, key, tours):
    search = Search(Board(5), start)
    assert len(set(search.tours())) == tours and search.placements == KNOWN[key]


@pytest.mark.slow
def test_textbook_order():
    work = placements(Board(8, moves=TEXTBOOK), max_steps=10**8)
    assert work == KNOWN["placements_8x8_in_textbook_order"]


def test_the_stored_table_of_starts():
    stored = tables.load("backtracking_starts")["placements"]
    finished = {(r, c): stored[r][c] for r, c in Board(8) if stored[r][c]}
    assert len(finished) == KNOWN["starts_8x8_finishing_within_20_million"]
    quickest = min(finished, key=finished.get)
    assert placements_from(quickest) == finished[quickest]


@pytest.mark.slow
@pytest.mark.parametrize("start", list(Board(8)))
def test_every_stored_start(start):
    row, col = start
    assert placements_from(start) == tables.load("backtracking_starts")["placements"][row][col]


@given(small_boards(), st.booleans(), st.booleans(), st.sampled_from(["moves", "warnsdorff"]))
def test_no_option_loses_or_invents_a_tour(case, closed, prune, order):
    board, start = case
    found = [list(t) for t in Search(board, start, closed=closed, prune=prune, order=order).tours()]
    expected = list(every_tour(board, start, closed))
    assert (found if order == "moves" else sorted(found)) == (
        expected if order == "moves" else sorted(expected)
    )


def test_closed_tours():
    for board in Board(3, 10), Board(6), Board(8):
        tour = backtrack(board, closed=True, order="warnsdorff", prune=True)
        assert_tour(board, tour, (0, 0), closed=True)
    with pytest.raises(NoTour, match="No closed tour"):
        backtrack(Board(3, 4), closed=True)


def test_depth_is_no_limit():
    assert_tour(Board(40), backtrack(Board(40), order="warnsdorff"))


def test_the_budget_is_exact():
    assert backtrack(Board(5), max_steps=8840).is_complete
    with pytest.raises(GaveUp, match="8,839 placements.*may still exist.*max_steps"):
        backtrack(Board(5), max_steps=8839)
    with pytest.raises(NoTour, match="2,223 placements"):
        backtrack(Board(4), max_steps=2223)


def test_progress_shows_only_on_long_runs(monkeypatch, capsys):
    backtrack(Board(5))
    monkeypatch.setattr(Progress, "QUIET_SECONDS", 0)
    backtrack(Board(5), progress=False)
    assert capsys.readouterr().err == ""
    backtrack(Board(5))
    assert "of at most 10,000,000 placements" in capsys.readouterr().err


def test_an_interrupted_search_keeps_its_count_and_can_run_again():
    search = Search(Board(5))
    steps = search.steps()
    next(steps), next(steps)
    with pytest.raises(KeyboardInterrupt):
        steps.throw(KeyboardInterrupt)
    assert search.placements == 2 and search.first().is_complete


@pytest.mark.parametrize("order, work", [("moves", 4), ("warnsdorff", 2)])
def test_an_ordered_search_for_a_closed_tour_backs_up_when_it_cannot_get_home(order, work):
    search = Search(Board(8, 2), closed=True, order=order)
    assert not list(search.tours()) and search.placements == work


def test_the_table_in_the_guide_to_the_code_is_what_the_search_does():
    paths, states = Search(Board(2, 3))._paths(), []

    def watch(frame, event, _):
        if "untried" in (names := frame.f_locals):
            line = linecache.getline(frame.f_code.co_filename, frame.f_lineno)
            if event == "line" and line.strip().startswith("while"):
                lists = [[spot.square for spot in each] for each in names["untried"]]
                states.append((str([spot.square for spot in names["path"]]), str(lists)))
        return watch

    Brake(watch).run(lambda: list(paths), io.StringIO())
    guide = (ROOT / "book" / "reading-the-code.md").read_text(encoding="utf-8")
    assert states and re.findall(r"\| `(\[.*)` \| `(.*)` \|", guide) == states
