"""From the chapter "puzzle"."""

from random import Random

from ..._support.messages import say
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._samples import large_tour
from ._working import listed


def count_empty(grid: list[list[int]]) -> int:
    count = 0
    for line in grid:
        for step in line:
            if step == 0:
                count += 1
    return count


def _draw(dice: Random) -> Args:
    rows, cols = draws.shape(dice, 1, 5)
    steps = {square: n for n, square in enumerate(draws.walk(dice, rows, cols, 14), 1)}
    if dice.random() < 0.3:  # a student's grid may well have gaps
        steps = {square: n for square, n in steps.items() if dice.random() < 0.7}
    return ([[steps.get((row, col), 0) for col in range(cols)] for row in range(rows)],)


def _why(grid: list[list[int]]) -> str:
    empty = [(r, c) for r, line in enumerate(grid) for c, step in enumerate(line) if step == 0]
    return listed(say("The empty squares are those that hold 0."), empty)


EXERCISE = Exercise(
    "count_empty",
    count_empty,
    lambda: [
        ([[0]],),
        ([[1]],),
        ([[0, 0, 0], [0, 0, 0]],),
        ([[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]],),
        ([[1, 0, 0], [0, 0, 2]],),
        ([[5, 0, 0], [0, 5, 2]],),
        (large_tour().grid(),),
    ],
    draw=_draw,
    why=of_input(_why),
    hints=[
        "A grid is a list of rows, so you need one `for` loop inside another.",
        "Begin a count at 0, and add 1 for each 0 that you meet.",
    ],
    reasoning="The outer loop takes each row, and the inner loop takes each number in that row. "
    "The `return` comes after both loops.",
    mistakes=[
        Mistake(
            "That counts the rows that have an empty square. Count every empty square.",
            {"count += 1": "count += 1\n                break"},
            id="rows-counted",
        ),
        Mistake(
            "That counts the visited squares. Count the zeros.",
            {"step == 0": "step != 0"},
            id="visited-counted",
        ),
        Mistake(
            "Only the first row is counted.", {"in grid:": "in grid[:1]:"}, id="first-row-only"
        ),
        Mistake(
            "It counts the digit 0, which is also in steps such as 10 and 20. Compare whole "
            "numbers.",
            {"step == 0": '"0" in str(step)'},
            id="zeros-in-text",
        ),
    ],
)
