"""From the chapter "counting"."""

from random import Random

from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from ._working import climbs


def many_climbs(stairs: int, strides: list[int]) -> int:
    ways = [1] + [0] * stairs
    for height in range(stairs):
        for stride in strides:
            if height + stride <= stairs:
                ways[height + stride] += ways[height]
    return ways[stairs]


def _draw(dice: Random) -> Args:
    return dice.randint(0, 25), dice.sample(range(1, 6), dice.randint(1, 3))


EXERCISE = Exercise(
    "many_climbs",
    many_climbs,
    lambda: [
        (0, [1]),
        (1, [2]),
        (3, [1, 2]),
        (200, [1, 2, 3]),
        (14, [12, 1]),
    ],
    draw=_draw,
    why=of_input(climbs),
    hints=[
        "The state is the height. Keep a list with the number of ways to reach each height.",
        "There is one way to be at height 0. Go upwards, and add the ways of each height to every "
        "height that is one stride above it.",
    ],
    reasoning="The recursion in the chapter on recursion follows every climb separately. Here all "
    "the climbs that reach one height are merged, so the work is in proportion to the stairs.",
    mistakes=[
        Mistake(
            "A stride that goes past the top is counted as arriving. It must be left out.",
            {
                "height + stride <= stairs": "True",
                "[height + stride]": "[min(height + stride, stairs)]",
            },
            id="past-the-top",
        ),
        Mistake(
            "There is taken to be one way to the first stair, but there is none unless 1 is a "
            "stride. Only the ground has a first value.",
            {"[1] + [0] * stairs": "[1, int(1 not in strides)] + [0] * stairs"},
            id="first-stair-assumed",
        ),
        Mistake(
            "Climbs that differ only in the order of their strides are counted once. That happens "
            "if the loop over the strides is outside the loop over the heights.",
            {
                "height in range(stairs):\n        for stride in strides": (
                    "stride in strides:\n        for height in range(stairs)"
                )
            },
            id="order-ignored",
        ),
        Mistake(
            "A new way to a height replaces the old ways. Add it to them.",
            {"+= ways": "= ways"},
            id="overwritten",
        ),
        Mistake(
            "Every stride up to the largest is used. Only those in `strides` are allowed.",
            {"in strides": "in range(1, max(strides) + 1)"},
            id="every-stride",
        ),
        Mistake(
            "Every stride between the shortest and the longest is used. Only those in `strides` "
            "are allowed.",
            {"for stride in strides:": "for stride in range(min(strides), max(strides) + 1):"},
            id="strides-between",
        ),
    ],
)
