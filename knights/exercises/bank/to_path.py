"""From the chapter "puzzle"."""

from random import Random
from typing import Any

from knights import Board, Tour

from ..._support.messages import later, say
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake
from ..reasons import of_position
from . import _draws as draws
from ._samples import large_tour, sample


def to_path(grid: list[list[int]]) -> list[Any]:
    rows, cols = len(grid), len(grid[0])
    path: list[Any] = [None] * (rows * cols)
    for row in range(rows):
        for col in range(cols):
            step = grid[row][col]
            path[step - 1] = (row, col)
    return path


def _draw(dice: Random) -> Args:
    path, rows, cols = draws.tour(dice)
    return (Tour(Board(rows, cols), path).grid(),)


def _why(index: int, grid: list[list[int]]) -> str:
    template = later("Index {index} is for step {step}, which stands on {square} in the grid.")
    return say(template, index=index, step=index + 1, square=to_path(grid)[index])


EXERCISE = Exercise(
    "to_path",
    to_path,
    lambda: [
        *((sample(*size).grid(),) for size in [(1, 1), (3, 4), (4, 3), (5, 5)]),
        (large_tour().grid(),),
    ],
    draw=_draw,
    blanks=2,
    why=of_position(_why),
    hints=["The first blank reads the grid.", "Steps count from 1, but list positions from 0."],
    reasoning="Each number in the grid says where in the list its square belongs, so one pass is "
    "enough. Calling `find` for each step would work too, but would read the grid again each time.",
    mistakes=[
        Mistake(
            "The squares are listed row by row, and not by their steps.",
            {"step - 1": "row * cols + col"},
            id="row-by-row",
        ),
        Mistake(causes.SWAPPED, {"= (row, col)": "= (col, row)"}),
        Mistake(causes.SWAPPED, {"grid[row][col]": "grid[col][row]"}),
        Mistake(
            "Squares are inserted into a growing list. An index past its end only appends, and "
            "each later insertion shifts the others along. Make the whole list first.",
            {
                "[None] * (rows * cols)": "[]",
                "path[step - 1] = (row, col)": "path.insert(step - 1, (row, col))",
            },
            id="inserted",
        ),
    ],
)
