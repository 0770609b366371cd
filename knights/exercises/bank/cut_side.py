"""From the chapter "giant-boards"."""

from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from ._working import joined


def cut_side(side: int) -> list[int]:
    parts = []
    while side > 10:
        parts.append(6)
        side -= 6
    return parts + [side]


def _draw(dice: Random) -> Args:
    return (dice.randint(5, 120),)


def _why(side: int) -> str:
    template = later("Cut off 6 for as long as more than 10 is left: {left}.")
    return say(template, left=joined(range(side, cut_side(side)[-1] - 1, -6)))


EXERCISE = Exercise(
    "cut_side",
    cut_side,
    lambda: [(side,) for side in range(5, 30)],
    draw=_draw,
    why=of_input(_why),
    hints=["Which sizes of last part does it make? Which of those have no closed tour?"],
    reasoning="Taking a 6 from 7, 8, 9 or 10 leaves a strip 1 to 4 wide, and most of those have no "
    "closed tour. Stopping at 10 leaves a last part from 5 to 10.",
    bug={"side > 10": "side > 6"},
    mistakes=[
        Mistake(
            "A side of 10 must stay whole, or it leaves a strip 4 wide.",
            {"> 10": ">= 10"},
            id="ten-cut",
        ),
        Mistake(
            "It leaves a last part of 11, but none may be over 10. Cut that into 6 and 5.",
            {"> 10": "> 11"},
            id="eleven-kept",
        ),
        Mistake(
            "A 6 is cut off even from a side of 10 or less. Such a side stays whole.",
            {"while side > 10:": "while side > 10 or not parts:"},
            id="always-a-six",
        ),
    ],
)
