"""From the chapter "closing"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._samples import open_tours


def reverse_head(path: list[Square], pivot: Square) -> list[Square]:
    cut = path.index(pivot)
    return path[:cut][::-1] + path[cut:]


def _draw(dice: Random) -> Args:
    while True:
        path, rows, cols = draws.tour(dice)
        if pivots := [s for s in Board(rows, cols).neighbors(path[0]) if s != path[1]]:
            return path, dice.choice(pivots)


def _why(path: list[Square], pivot: Square) -> str:
    template = later(
        "The pivot is at index {index}. All the squares before it are reversed, and the pivot and "
        "the rest stay as they are."
    )
    return say(template, index=path.index(pivot))


EXERCISE = Exercise(
    "reverse_head",
    reverse_head,
    lambda: [
        (path, pivot)
        for path, rows, cols in open_tours()
        for pivot in Board(rows, cols).neighbors(path[0])
        if pivot in path[2:]
    ],
    draw=_draw,
    why=of_input(_why),
    hints=["Draw it. The new edge runs from the old start to the pivot. Is the pivot reversed?"],
    reasoning="The pivot stays with the part that is not reversed, so that the old start lands "
    "next to it. With both ends free to move, Euler's repair has twice as many choices.",
    bug={"index(pivot)": "index(pivot) + 1"},
    mistakes=[
        Mistake(
            "The part after the pivot is reversed, which gives a new end. A new start needs the "
            "part before it reversed.",
            {"path[:cut][::-1] + path[cut:]": "path[: cut + 1] + path[cut + 1 :][::-1]"},
            id="tail-reversed",
        ),
        Mistake(
            "Now the cut is one place too early.",
            {"index(pivot)": "index(pivot) - 1"},
            id="cut-too-early",
        ),
        Mistake(
            "Only the two ends of the head change places. The squares between them must be "
            "reversed too.",
            {"path[:cut][::-1]": "[path[cut - 1], *path[1 : cut - 1], path[0]][:cut]"},
            id="ends-swapped",
        ),
    ],
)
