"""From the chapter "puzzle"."""

from typing import Any

from .. import causes
from ..exercise import Exercise, Mistake
from ._samples import sample


def to_path(grid: list[list[int]]) -> list[Any]:
    rows, cols = len(grid), len(grid[0])
    path: list[Any] = [None] * (rows * cols)
    for row in range(rows):
        for col in range(cols):
            step = grid[row][col]
            path[step - 1] = (row, col)
    return path


EXERCISE = Exercise(
    "to_path",
    to_path,
    lambda: [(sample(*size).grid(),) for size in [(1, 1), (3, 4), (4, 3), (5, 5)]],
    hints=["The first blank reads the grid.", "Steps count from 1, but list positions from 0."],
    reasoning="Each number in the grid says where in the list its square belongs, so one pass is "
    "enough. Calling `find` for each step would work too, but would read the grid again each time.",
    mistakes=[
        Mistake(
            "Steps count from 1, but positions in a list count from 0.",
            {"step - 1": "step"},
            id="step-as-position",
        ),
        Mistake(causes.SWAPPED, {"= (row, col)": "= (col, row)"}),
        Mistake(causes.SWAPPED, {"grid[row][col]": "grid[col][row]"}),
    ],
)
