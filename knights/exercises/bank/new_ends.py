"""From the chapter "closing"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..judges import same_squares
from ..reasons import of_input
from . import _draws as draws
from ._samples import open_tours


def new_ends(path: list[Square], rows: int, cols: int) -> list[Square]:
    near = Board(rows, cols).neighbors(path[-1])
    found = []
    for i in range(len(path) - 2):
        if path[i] in near:
            found.append(path[i + 1])
    return found


def _draw(dice: Random) -> Args:
    path, rows, cols = draws.tour(dice, draws.TOURED[:6])
    return path[: dice.choice([len(path), dice.randint(3, len(path))])], rows, cols


def _why(path: list[Square], rows: int, cols: int) -> str:
    near = Board(rows, cols).neighbors(path[-1])
    pivots = [n for n, square in enumerate(path[:-2]) if square in near]
    template = later(
        "The pivots are at the indexes {pivots}: they are the neighbors of the end, other than the "
        "square just before it. Each new end is the square after a pivot."
    )
    return say(template, pivots=pivots)


EXERCISE = Exercise(
    "new_ends",
    new_ends,
    lambda: [
        *open_tours(),
        ([(0, 0)], 3, 4),
        ([(0, 0), (1, 2)], 3, 4),
        ([(0, 2), (1, 4), (2, 2), (1, 0)], 3, 5),  # the shortest path that has a pivot
    ],
    draw=_draw,
    why=of_input(_why),
    hints=["After a reversal, the path ends on the square that used to follow the pivot."],
    reasoning="There is no need to reverse anything to see where the end would be. The range "
    "stops short of the last square but one, since a tail of one square is its own reverse.",
    judge=same_squares(lambda path, rows, cols: (Board(rows, cols), path[-1])),
    mistakes=[
        Mistake(
            "Those are the pivots. The new end is the square after each.",
            {"i + 1": "i"},
            id="pivots-returned",
        ),
        Mistake(
            "The present end is listed too, but it is not a new end, and must be left out.",
            {"- 2": "- 1"},
            id="present-end-kept",
        ),
        Mistake(
            "The new end is the square after the pivot, and not the one before it.",
            {"i + 1": "i - 1"},
            id="square-before",
        ),
        Mistake(
            "The first square of the path is never tried as a pivot.",
            {"range(len": "range(1, len"},
            id="start-no-pivot",
        ),
    ],
)
