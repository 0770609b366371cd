"""From the chapter "warnsdorff"."""

from random import Random

from ..._support.messages import later, say
from ...board import Board, Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..judges import any_order
from ..reasons import of_input
from . import _draws as draws


def tied_squares(rated: list[tuple[Square, int]]) -> list[Square]:
    if not rated:
        return []
    lowest = min(access for square, access in rated)
    return [square for square, access in rated if access == lowest]


def _draw(dice: Random) -> Args:
    low = dice.randint(0, 7)
    return ([(square, dice.randint(low, 8)) for square in draws.squares(dice, 8, 8, 1, 8)],)


def _why(rated: list[tuple[Square, int]]) -> str:
    template = later("The lowest accessibility is {lowest}. Every square that has it is wanted.")
    return say(template, lowest=min(access for _, access in rated)) if rated else ""


EXERCISE = Exercise(
    "tied_squares",
    tied_squares,
    lambda: [
        ([((1, 2), 5)],),
        ([((2, 1), 5), ((1, 2), 5)],),
        ([((0, 2), 3), ((4, 0), 2), ((3, 3), 7)],),
        ([((4, 2), 7), ((0, 2), 0), ((1, 3), 5), ((4, 0), 0)],),
        ([],),
        ([(square, 3) for square in Board(5).neighbors((2, 2))],),
    ],
    draw=_draw,
    why=of_input(_why),
    hints=["Find the lowest accessibility first.", "What does `min` do with an empty list?"],
    reasoning="Every tie-break starts from this list. The empty case is the stuck knight, and "
    "forgetting it is a common crash in programs for Warnsdorff's rule.",
    judge=any_order,
    mistakes=[
        Mistake(
            "A stuck knight has no candidates. Then the answer is [].",
            {"not rated": "False"},
            id="empty-not-handled",
        ),
        Mistake(
            "Only one square is returned. Keep all that share the lowest.",
            {"== lowest]": "== lowest][:1]"},
            id="one-square-only",
        ),
        Mistake(
            "Return the squares alone, without their numbers.",
            {"[square for": "[(square, access) for"},
            id="numbers-returned",
        ),
        Mistake(
            "Those share the highest accessibility. The rule asks for the lowest.",
            {"min(": "max("},
            id="highest",
        ),
    ],
)
