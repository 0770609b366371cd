"""From the chapter "tours-at-work"."""

from random import Random

from ...watching.values import Args
from ..exercise import Exercise, Mistake
from . import _draws as draws
from ._samples import ORDERS


def shuffled(pixels: list[int], order: list[int]) -> list[int]:
    result = list(pixels)
    for place, source in enumerate(order):
        result[place] = pixels[source]
    return result


def _draw(dice: Random) -> Args:
    order = draws.order(dice)
    return [dice.randrange(256) for _ in order], order


EXERCISE = Exercise(
    "shuffled",
    shuffled,
    lambda: [([10 * (n + 1) for n in range(len(order))], order) for order in ORDERS],
    draw=_draw,
    hints=["By the time that a pixel is read, is it still there?"],
    reasoning="Reading from the list that is being written loses pixels. Always read from the old "
    "list and write to the new.",
    bug={"pixels[source]": "result[source]"},
    mistakes=[
        Mistake(
            "That is the inverse: it unscrambles.",
            {"result[place] = pixels[source]": "result[source] = pixels[place]"},
            id="inverse-applied",
        )
    ],
)
