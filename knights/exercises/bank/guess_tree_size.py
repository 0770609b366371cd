"""From the chapter "estimating"."""

from itertools import accumulate
from operator import mul
from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from ._working import joined


def guess_tree_size(options: list[int]) -> int:
    total, level = 1, 1
    for count in options:
        level *= count
        total += level
    return total


def _draw(dice: Random) -> Args:
    return ([dice.randint(1, 6) for _ in range(dice.randint(0, 8))],)


def _why(options: list[int]) -> str:
    template = later("Each level is the one above it times the next number. They add up: {total}.")
    return say(template, total=joined(accumulate(options, mul, initial=1), "+"))


EXERCISE = Exercise(
    "guess_tree_size",
    guess_tree_size,
    lambda: [
        ([],),
        ([2],),
        ([2, 3],),
        ([2, 1, 3],),
        ([2, 0],),  # a walk ends where it has no candidate
    ],
    draw=_draw,
    why=of_input(_why),
    hints=[
        "The start is one placement. If it has 2 candidates, the next level has 2.",
        "Suppose that every placement in a level has as many candidates as yours had. Then each "
        "level is the one above it, times that number.",
    ],
    reasoning="This is the score of a walk, added up over all its beginnings. Its average is "
    "exactly the size of the tree. So a few walks can tell you roughly how long a search will "
    "take, before you run it.",
    mistakes=[
        Mistake(
            "The total so far is multiplied. Only the last level's placements have children on "
            "the next level, so multiply the size of that.",
            {"level *= count": "level = total * count"},
            id="total-multiplied",
        ),
        Mistake(
            "Each level is the product of only two counts. It must be the product of all the "
            "counts above it.",
            {"total += level": "level = count", "level *= count": "total += level * count"},
            id="two-counts-only",
        ),
        Mistake(
            "That is the size of the last level alone. Add up all the levels.",
            {"total += level": "total = level"},
            id="last-level-only",
        ),
        Mistake("The start is a placement too.", {"= 1, 1": "= 0, 1"}, id="start-not-counted"),
        Mistake(
            "The counts are added. Each level is the product of all the counts above it.",
            {"level *= count": "level = count"},
            id="not-multiplied",
        ),
    ],
)
