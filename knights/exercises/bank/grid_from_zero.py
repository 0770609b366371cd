"""From the chapter "puzzle"."""

from random import Random

from ..._support.messages import say
from ...board import Square
from ...watching.values import Args
from .. import slips
from ..exercise import Exercise, Mistake
from ..judges import same_table
from ..reasons import of_cell
from . import _draws as draws
from ._samples import large_tour, sample


def grid_from_zero(path: list[Square], rows: int, cols: int) -> list[list[int]]:
    grid = []
    for _ in range(rows):
        grid.append([-1] * cols)
    for step in range(len(path)):
        row, col = path[step]
        grid[row][col] = step
    return grid


_SHARED = {
    "[]\n    for _ in range(rows):\n        grid.append([-1] * cols)": "[[-1] * cols] * rows"
}


def _draw(dice: Random) -> Args:
    return draws.opening(dice)


def _why(square: Square, path: list[Square], rows: int, cols: int) -> str:
    if square not in path:
        return say("{square} is not on the path.", square=square)
    return say("{square} is at index {index} of the path.", square=square, index=path.index(square))


EXERCISE = Exercise(
    "grid_from_zero",
    grid_from_zero,
    lambda: [
        ([(0, 0)], 1, 1),
        ([(0, 0), (1, 2)], 2, 3),
        (sample(3, 4)[:5], 3, 4),
        ([], 4, 3),
        (large_tour()[:110], 12, 11),
    ],
    draw=_draw,
    why=of_cell(_why),
    hints=[
        "Look at the rows of the wrong answer. What do they have in common?",
        "Try `grid = [[0] * 2] * 2`, then `grid[0][0] = 5`, and print `grid`.",
    ],
    reasoning="`[row] * rows` makes a list that holds the *same* row several times. The "
    "loop makes a new row on each pass. `[-1] * cols` is safe, because a number "
    "cannot be changed in place.",
    judge=same_table,
    bug=_SHARED,
    mistakes=[
        Mistake(slips.SHARED_ROWS, _SHARED),
        Mistake(
            "With steps from 0, an empty square must be -1, not 0.",
            {"[-1]": "[0]"},
            id="zero-for-empty",
        ),
        Mistake(
            "This grid numbers its steps from 0.", {"= step\n": "= step + 1\n"}, id="steps-from-one"
        ),
    ],
)
