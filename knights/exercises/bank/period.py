"""From the chapter "tours-at-work"."""

import math
import random
from random import Random

from ..._support.messages import later, say
from ...watching.values import Args, brief
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._samples import ORDERS
from ._working import rings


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


def _why(order: list[int]) -> str:
    circles = (list(rings(place, lambda at: [order[at]])) for place in range(len(order)))
    found = [circle for circle in circles if circle[0] == min(circle)]
    template = later(
        "The places pass their items round in the circles {circles}. The answer is the least "
        "number that each of the lengths {lengths} divides."
    )
    return say(template, circles=brief(found), lengths=brief([len(circle) for circle in found]))


EXERCISE = Exercise(
    "period",
    period,
    lambda: [(order,) for order in [*ORDERS, random.Random(1).sample(range(500), 500)]],
    draw=_draw,
    why=of_input(_why),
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
