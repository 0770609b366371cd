"""From the chapter "accessibility"."""

from random import Random

from knights import Board

from ...board import Square
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake
from ..judges import same_squares
from . import _draws as draws
from ._samples import OPENINGS


def tightest(table: list[list[int]]) -> list[Square]:
    positive = []
    for line in table:
        positive += [n for n in line if n > 0]
    lowest = min(positive)
    found = []
    for row in range(len(table)):
        for col in range(len(table[row])):
            if table[row][col] == lowest:
                found.append((row, col))
    return found


def _draw(dice: Random) -> Args:
    rows, cols = draws.shape(dice, 4, 7)
    return (Board(rows, cols).accessibility(draws.walk(dice, rows, cols, 8)),)


EXERCISE = Exercise(
    "tightest",
    tightest,
    lambda: [(Board(rows, cols).accessibility(path),) for rows, cols, path in OPENINGS],
    draw=_draw,
    blanks=2,
    hints=[
        "The first blank must leave out the zeros.",
        "The second compares one number with `lowest`.",
    ],
    reasoning="Two passes are clearer than one: find the lowest value, then collect every square "
    "that has it. Visited squares have 0, so they would otherwise always win.",
    judge=same_squares(lambda table: (Board(len(table), len(table[0])), None)),
    mistakes=[
        Mistake(
            "Zeros are counted, so the visited squares win.",
            {"n > 0": "n >= 0"},
            id="zeros-counted",
        ),
        Mistake(
            "`<=` lets the zeros back in. Keep only the squares that equal the lowest.",
            {"== lowest": "<= lowest"},
            id="zeros-let-back",
        ),
        Mistake(causes.SWAPPED, {"((row, col))": "((col, row))"}),
    ],
)
