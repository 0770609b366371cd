"""From the chapter "tours-at-work"."""

from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_position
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


def _why(index: int, pixels: list[int], order: list[int]) -> str:
    template = later("`order[{index}]` is {source}, so that place gets the old `pixels[{source}]`.")
    return say(template, index=index, source=order[index])


EXERCISE = Exercise(
    "shuffled",
    shuffled,
    lambda: [([10 * (n + 1) for n in range(len(order))], order) for order in ORDERS],
    draw=_draw,
    why=of_position(_why),
    hints=["By the time that a pixel is read, is it still there?"],
    reasoning="Reading from the list that is being written loses pixels. Always read from the old "
    "list and write to the new.",
    bug={"pixels[source]": "result[source]"},
    mistakes=[
        Mistake(
            "That is the inverse: it sends pixel `i` to place `order[i]`. Place `i` must "
            "fetch `pixels[order[i]]`.",
            {"result[place] = pixels[source]": "result[source] = pixels[place]"},
            id="inverse-applied",
        ),
        Mistake(
            "Pixels are swapped inside one list, so a later place reads a pixel that has moved. "
            "Read from the old list, and write into a new one.",
            {
                "result[place] = pixels[source]": "result[place], result[source] = "
                "result[source], result[place]"
            },
            id="swapped-in-place",
        ),
    ],
)
