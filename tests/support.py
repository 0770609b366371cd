"""Reference values, and a validator and a search that share no code with the package."""

import json
import os
import re
from functools import cache
from pathlib import Path

import pytest
from hypothesis import strategies as st

from knights import KNIGHT, Board, leaper
from scripts import messages

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
REFERENCE = json.loads((DATA / "reference.json").read_text(encoding="utf-8"))
TEXTBOOK = [tuple(move) for move in REFERENCE["warnsdorff_8x8"]["textbook_order"]]
CHAPTERS = sorted((ROOT / "book").glob("[0-9]*.ipynb"))
SITE = ROOT / "_build" / "html"
EDITIONS = {"en": "", "zh": "zh/"}  # where each lies within the site


catalogue = cache(messages.catalogue)


def page_name(slug):
    """Return a page's file name without its suffix. A chapter's begins with its number."""
    return next((path.stem for path in CHAPTERS if path.stem.partition("-")[2] == slug), slug)


def untranslated(text):
    """Return the words that stand outside all ⟦brackets⟧. See the fixture `other_language`."""
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return set(re.findall(r"[A-Za-z_]{2,}", text))


def english_sentences(text):
    """Return each run of three English words or more."""
    return re.findall(r"(?a)(?<![-\w])[A-Za-z][a-z']*(?:,? [a-z][a-z']*){2,}(?![-=\w])", text)


def swept(cases, every):
    """Return a long run of like cases. `make test` takes one in so many, and CI takes all."""
    params = [case if hasattr(case, "marks") else pytest.param(case) for case in cases]
    return [
        pytest.param(*each.values, id=each.id, marks=[pytest.mark.long] if n % every else [])
        for n, each in enumerate(params)
    ]


def require(condition, reason):
    """Skip for lack of a tool, except in CI, where a skip is a failure."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def squares_of(board):
    return {(r, c) for r in range(board.rows) for c in range(board.cols)} - set(board.holes)


def is_move(board, a, b):
    return (b[0] - a[0], b[1] - a[1]) in board.moves


def assert_tour(board, path, start=None, closed=False):
    path = list(path)
    assert len(path) == len(set(path)) and set(path) == squares_of(board)
    assert all(is_move(board, a, b) for a, b in zip(path, path[1:], strict=False))
    assert start is None or path[0] == start
    assert not closed or (len(path) > 2 and is_move(board, path[-1], path[0]))


def every_tour(board, start, closed=False):
    def extend(path, left):
        if not left and (not closed or (len(path) > 2 and is_move(board, path[-1], start))):
            yield path
        for dr, dc in board.moves:
            square = (path[-1][0] + dr, path[-1][1] + dc)
            if square in left:
                yield from extend([*path, square], left - {square})

    return extend([start], squares_of(board) - {start})


ONE_WAY = ((0, 1), (1, 0), (-1, -1), (0, -1))
PIECES = [KNIGHT, leaper(0, 1), leaper(0, 1) + leaper(1, 1), KNIGHT + leaper(0, 1), ONE_WAY]


@st.composite
def small_boards(draw):
    """A board of at most 12 squares, with some piece and holes, and a square on it."""
    moves = draw(st.sampled_from(PIECES))
    rows = draw(st.integers(1, 3))
    cols = draw(st.integers(1, 3 if len(moves) >= 8 and moves != KNIGHT else 4))
    squares = draw(st.permutations([(r, c) for r in range(rows) for c in range(cols)]))
    holes = squares[1 : 1 + draw(st.integers(0, 2))]
    return Board(rows, cols, moves=moves, holes=holes), squares[0]
