"""What `knights check` can tell from a finished grid, and when it keeps quiet."""

import random

import pytest

from knights import Board, warnsdorff
from knights.notation.reading import read
from knights.view.readings import judgement

from .awkward import CLASSIC, GREEDY, edited


def said(text):
    return [message.id for message in judgement(read(text))]


def printed(source, capsys):
    exec(source, {})
    return capsys.readouterr().out


def test_a_knight_that_wraps(capsys):
    source = edited(CLASSIC, "0 <= r < N and 0 <= c", "-N <= r < N and -N <= c")
    assert "wrapped" in said(printed(source, capsys))


def test_a_start_that_is_written_over(capsys):
    source = edited(
        CLASSIC, "[-1]", "[0]", "= -1", "= 0", "(0, 0, 1)", "(0, 0, 2)", "== N * N", "> N * N"
    )
    assert "start-overwritten" in said(printed(source, capsys))


def test_stale_numbers_and_the_step_that_shows_them(capsys):
    count = "sum(0 <= s[0] + a < N and 0 <= s[1] + b < N for a, b in MOVES)"
    words = said(printed(edited(GREEDY, "len(exits(*s))", count), capsys))
    assert words[-2:] == ["broke-the-rule", "stale"]


def test_a_true_walk_that_is_stuck():
    assert said(str(warnsdorff(Board(8), (2, 4))))[-1] == "keeps-rule"


@pytest.mark.parametrize("side", [5, 6, 8])
def test_two_swapped_numbers_get_no_cause(side):
    dice = random.Random(side)
    for _ in range(200):
        cells = [step for row in warnsdorff(Board(side)).grid() for step in row]
        a, b = dice.sample(range(len(cells)), 2)
        cells[a], cells[b] = cells[b], cells[a]
        grid = [cells[n : n + side] for n in range(0, len(cells), side)]
        assert said(str(grid)) in (["not-a-tour", "jump"], ["valid"])
