"""From the chapter "puzzle"."""

from random import Random
from typing import Any

from knights import Board, Tour

from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake
from . import _draws as draws
from ._samples import sample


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


EXERCISE = Exercise(
    "to_path",
    to_path,
    lambda: [(sample(*size).grid(),) for size in [(1, 1), (3, 4), (4, 3), (5, 5)]],
    draw=_draw,
    blanks=2,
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
    ],
)
