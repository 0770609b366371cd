"""From the chapter "recursion"."""

from random import Random

from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from ._working import climbs


def count_climbs(stairs: int, strides: list[int]) -> int:
    def climbs_from(height: int) -> int:
        if height == stairs:
            return 1
        total = 0
        for stride in strides:
            if height + stride <= stairs:
                total += climbs_from(height + stride)
        return total

    return climbs_from(0)


def _draw(dice: Random) -> Args:
    return dice.randint(0, 8), dice.sample(range(1, 5), dice.randint(1, 3))


EXERCISE = Exercise(
    "count_climbs",
    count_climbs,
    lambda: [(0, [1]), (1, [2]), (3, [1, 2]), (5, [3, 1])],
    draw=_draw,
    watched=Watched((3, [1, 2]), has_board=False),
    why=of_input(climbs),
    hints=[
        "The inner function comes first. The call that starts it comes last, outside it.",
        "Inside, the order is as in `routes`: the base case, a total of 0, the loop, and "
        "the return.",
    ],
    reasoning="`stairs` and `strides` never change, so the inner function reads them from the "
    "outer one. Only `height` differs from call to call.",
    mistakes=[
        Mistake(
            "The climb begins at height 0.",
            {"climbs_from(0)": "climbs_from(1)"},
            id="starts-on-one",
        ),
        Mistake(
            "Climbs with the same strides in another order are counted as one. [1, 2] and [2, "
            "1] are "
            "two climbs.",
            {
                "(height):": "(height, least=0):",
                "if height + stride <= stairs": "if height + stride <= stairs and stride >= least",
                "(height + stride)": "(height + stride, stride)",
            },
            id="order-ignored",
        ),
        Mistake(
            "Climbs that go past the top are counted too. Only those that arrive exactly count.",
            {"height == stairs": "height >= stairs", "height + stride <= stairs": "True"},
            id="overshoots",
        ),
    ],
)
