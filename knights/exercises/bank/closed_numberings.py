"""From the chapter "counting"."""

from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws


def closed_numberings(cycles: int, rows: int, cols: int) -> int:
    return cycles * rows * cols * 2


def _draw(dice: Random) -> Args:
    return dice.randrange(1000), *draws.shape(dice, 3, 12)


def _why(cycles: int, rows: int, cols: int) -> str:
    template = later("Each cycle can begin on any of {size} squares, and go in 2 directions.")
    return say(template, size=rows * cols)


EXERCISE = Exercise(
    "closed_numberings",
    closed_numberings,
    lambda: [(0, 5, 5), (8, 5, 6), (16, 3, 10), (9862, 6, 6)],
    draw=_draw,
    why=of_input(_why),
    hints=["To number a cycle, you make two choices."],
    reasoning="Choose any square as the start, and then one of two directions. Every pair of "
    "choices gives a different grid.",
    mistakes=[
        Mistake("A cycle can be walked in two directions.", {" * 2": ""}, id="one-direction"),
        Mistake(
            "A cycle can be started on any of its squares.", {" * rows * cols": ""}, id="one-start"
        ),
    ],
)
