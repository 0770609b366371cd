"""From the chapter "tours-at-work"."""

from random import Random
from typing import Any

from ...watching.values import Args
from ..exercise import Exercise, Mistake
from . import _draws as draws
from ._samples import ORDERS


def inverse(order: list[int]) -> list[Any]:
    back: list[Any] = [None] * len(order)
    for place, source in enumerate(order):
        back[source] = place
    return back


def _draw(dice: Random) -> Args:
    return (draws.order(dice),)


EXERCISE = Exercise(
    "inverse",
    inverse,
    lambda: [(order,) for order in ORDERS],
    draw=_draw,
    hints=["If place 0 takes from place 2, then to undo it, place 2 must take from place 0."],
    reasoning="This is `to_path` from the first chapter again: a list of squares and a grid of "
    "steps are each other's inverse.",
    mistakes=[
        Mistake(
            "That is the same order again.",
            {"back[source] = place": "back[place] = source"},
            id="same-order",
        ),
        Mistake(
            "Reading the order backwards does not undo it.",
            {"return back": "return order[::-1]"},
            id="order-reversed",
        ),
    ],
)
