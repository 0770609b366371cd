"""From the chapter "giant-boards"."""

from random import Random

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws


def spiral_position(square: Square, side: int) -> int:
    row, col = square
    ring = min(row, col, side - 1 - row, side - 1 - col)
    inner = side - 2 * ring
    before = side * side - inner * inner
    along = (row - ring) + (col - ring)
    if col >= row:
        return before + along
    return before + 4 * (inner - 1) - along


_VAST = 10**18  # a row of this size cannot even be begun
_FAR = (123_456_789, 5), (999, 123_456), (123_456, _VAST - 1000), (_VAST - 1000, 123_456)


def _draw(dice: Random) -> Args:
    side = dice.randint(4, 12)
    return draws.square(dice, side, side), side


def _why(square: Square, side: int) -> str:
    ring = min(*square, side - 1 - max(square))
    before = spiral_position((ring, ring), side)
    template = later(
        "The ring of {square} begins on {corner}, with index {before}, since the rings outside it "
        "have that many squares. From there it is {along} steps, clockwise."
    )
    along = spiral_position(square, side) - before
    return say(template, square=square, corner=(ring, ring), before=before, along=along)


EXERCISE = Exercise(
    "spiral_position",
    spiral_position,
    lambda: (
        [
            ((row, col), side)
            for side in (1, 2, 3, 4, 5)
            for row in range(side)
            for col in range(side)
        ]
        + [(square, _VAST) for square in _FAR]
    ),
    draw=_draw,
    why=of_input(_why),
    hints=[
        "Which ring is the square in? That is its distance from the nearest border.",
        "The rings outside it hold all the squares but those of a smaller square board.",
        "Along the top and down the right, the position grows with `row + col`. Then it shrinks.",
    ],
    reasoning="As in the giant tour, we skip whole parts by arithmetic, and look closely only at "
    "the part that holds the square.",
    mistakes=[
        Mistake(
            "Every outer ring is counted as if it were as long as the outermost. Each is 8 "
            "squares shorter than the one around it.",
            {"side * side - inner * inner": "ring * 4 * (side - 1)"},
            id="rings-all-alike",
        ),
        Mistake(
            "Positions count from 0.",
            {"inner * inner": "inner * inner + 1"},
            id="positions-from-one",
        ),
        Mistake(
            "The way back, along the bottom and up the left, is not handled.",
            {"col >= row": "True"},
            id="no-way-back",
        ),
    ],
)
