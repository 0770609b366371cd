"""From the chapter "estimating"."""

from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input


def walks_needed(walks: int, error: int, wanted: int) -> int:
    factor = error // wanted
    return walks * factor * factor


def _draw(dice: Random) -> Args:
    wanted = dice.randint(1, 9)
    return 100 * dice.randint(1, 50), wanted * dice.randint(1, 12), wanted


def _why(walks: int, error: int, wanted: int) -> str:
    if error == wanted:
        return say("The error is small enough already, so the total stays as it is.")
    template = later(
        "The error must become {factor} times as small, which takes {factor} × {factor} times as "
        "many walks in all."
    )
    return say(template, factor=error // wanted)


EXERCISE = Exercise(
    "walks_needed",
    walks_needed,
    lambda: [(100, 5, 5), (1000, 20, 10), (5000, 30, 3)],
    draw=_draw,
    why=of_input(_why),
    hints=[
        "By what factor must the error shrink?",
        "To divide the error by 2, you need 4 times as many walks.",
    ],
    reasoning="The error shrinks with the square root of the number of walks. So the work grows "
    "with the square of the accuracy that you ask for.",
    mistakes=[
        Mistake(
            "Twice as many walks do not halve the error. That takes four times as many.",
            {" * factor * factor": " * factor"},
            id="not-squared",
        ),
        Mistake(
            "The error is halved until it is small enough, which goes too far unless the factor "
            "is a power of 2. Square the factor itself.",
            {"error // wanted": "2 ** (error // wanted - 1).bit_length()"},
            id="halvings-only",
        ),
        Mistake(
            "That is how many more walks are needed. The exercise asks for the total.",
            {"factor * factor": "factor * factor - walks"},
            id="further-walks",
        ),
    ],
)
