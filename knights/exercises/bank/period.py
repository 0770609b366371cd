"""From the chapter "tours-at-work"."""

import math
import random
from random import Random

from ...watching.values import Args
from ..exercise import Exercise, Mistake
from . import _draws as draws
from ._samples import ORDERS


def period(order: list[int]) -> int:
    seen, rounds = set(), 1
    for place in range(len(order)):
        length = 0
        while place not in seen:
            seen.add(place)
            place = order[place]
            length += 1
        if length:
            rounds = math.lcm(rounds, length)
    return rounds


def _draw(dice: Random) -> Args:
    return (draws.order(dice, 20),)


EXERCISE = Exercise(
    "period",
    period,
    lambda: [(order,) for order in [*ORDERS, random.Random(1).sample(range(500), 500)]],
    draw=_draw,
    hints=[
        "Follow one pixel, round after round. It travels in a ring.",
        "Rings of 2 and of 3 are all home together after 6 rounds. See `math.lcm`.",
    ],
    reasoning="Every permutation falls into rings, and the whole image is back when every ring has "
    "gone round a whole number of times. Finding the rings is linear, however long the period is.",
    mistakes=[
        Mistake(
            "The longest ring is not enough: the others must be home too.",
            {"math.lcm": "max"},
            id="longest-ring",
        ),
        Mistake(
            "Rings of 4 and 2 are home after 4 rounds, not 8.",
            {"math.lcm(rounds, length)": "rounds * length"},
            id="rings-multiplied",
        ),
        Mistake(
            "The lengths of the rings are added. They are all home together at their least common "
            "multiple.",
            {"math.lcm(rounds, length)": "rounds + length", "return rounds": "return rounds - 1"},
            id="rings-added",
        ),
        Mistake(
            "Only the first item's ring is followed. The others must be home too.",
            {"range(len(order))": "[0]"},
            id="first-ring-only",
        ),
    ],
)
