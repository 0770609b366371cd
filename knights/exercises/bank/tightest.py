"""From the chapter "accessibility"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake
from ..judges import same_squares
from ..reasons import of_input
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
    corners = [(row, col) for row in (0, rows - 1) for col in (0, cols - 1)]
    top_row, walk = [(0, col) for col in range(cols)], draws.walk(dice, rows, cols, 8)
    return (Board(rows, cols).accessibility(dice.choice([[], corners, top_row, *[walk] * 4])),)


def _why(table: list[list[int]]) -> str:
    numbers = sorted({n for line in table for n in line})
    template = later("The table holds the numbers {numbers}, so the lowest above 0 is {lowest}.")
    return say(template, numbers=numbers, lowest=min(filter(None, numbers)))


EXERCISE = Exercise(
    "tightest",
    tightest,
    lambda: [(Board(rows, cols).accessibility(path),) for rows, cols, path in OPENINGS],
    draw=_draw,
    blanks=2,
    why=of_input(_why),
    hints=[
        "The first blank must leave out the zeros.",
        "The second compares one number with `lowest`.",
    ],
    reasoning="Two passes are clearer than one: find the lowest value, then collect every square "
    "that has it. Visited squares have 0, so they would otherwise always win.",
    judge=same_squares(lambda table: (Board(len(table), len(table[0])), None)),
    mistakes=[
        Mistake(
            "It takes the second lowest number, as if the lowest were always 0. A table need not "
            "hold a 0.",
            {"[n for n in line if n > 0]": "line", "min(positive)": "sorted(set(positive))[1]"},
            id="second-lowest",
        ),
        Mistake(
            "Zeros are counted, so the visited squares win.",
            {"n > 0": "n >= 0"},
            id="zeros-counted",
        ),
        Mistake(
            "The squares with 0 get back in. Keep only the squares that equal the lowest.",
            {"== lowest": "<= lowest"},
            id="zeros-let-back",
        ),
        Mistake(causes.SWAPPED, {"((row, col))": "((col, row))"}),
        Mistake(
            "The lowest number is found for each row by itself. It must be the lowest of the "
            "whole table.",
            {"== lowest": "== min([n for n in table[row] if n] + [9])"},
            id="lowest-of-each-row",
        ),
    ],
)
