"""From the chapter "tours-at-work"."""

from random import Random
from typing import Any

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_position
from . import _draws as draws
from ._samples import ORDERS


def inverse(order: list[int]) -> list[Any]:
    back: list[Any] = [None] * len(order)
    for place, source in enumerate(order):
        back[source] = place
    return back


def _draw(dice: Random) -> Args:
    return (draws.order(dice),)


def _why(index: int, order: list[int]) -> str:
    template = later(
        "`order[{place}]` is {index}, so the item from place {index} goes to place {place}. The "
        "inverse must fetch it back from there."
    )
    return say(template, index=index, place=order.index(index))


EXERCISE = Exercise(
    "inverse",
    inverse,
    lambda: [(order,) for order in ORDERS],
    draw=_draw,
    why=of_position(_why),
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
        Mistake(
            "That is `order` applied twice. The inverse asks where in `order` each number stands.",
            {"back[source] = place": "back[place] = order[source]"},
            id="applied-twice",
        ),
    ],
)
