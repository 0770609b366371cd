"""From the chapter "recursion"."""

from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from ._working import joined


def power(number: int, times: int) -> int:
    if times == 0:
        return 1
    return number * power(number, times - 1)


def _draw(dice: Random) -> Args:
    return dice.randint(2, 9), dice.randint(0, 7)


def _why(number: int, times: int) -> str:
    if times == 0:
        return say("With no copies, nothing is multiplied, so the answer is 1.")
    template = later("The number is multiplied in once for each copy: {product}.")
    return say(template, product=joined([number] * times, "×"))


EXERCISE = Exercise(
    "power",
    power,
    lambda: [
        (2, 0),
        (2, 1),
        (2, 3),
        (8, 4),
        (0, 0),
        (0, 2),
        (1, 3),
        (-1, 2),
        (-2, 3),
        (3, 40),
    ],
    draw=_draw,
    is_recursive=True,
    blanks=2,
    watched=Watched((2, 3), has_board=False),
    why=of_input(_why),
    hints=[
        "The base case must give the number that changes nothing when you multiply by it.",
        "If you knew `power(2, 2)`, how would you get `power(2, 3)`?",
    ],
    reasoning="Each call makes `times` one smaller, so it must reach 0. The base case is 1 and "
    "not 0, because the other calls multiply by it.",
    mistakes=[
        Mistake(
            "Halving an odd count loses one copy, since `//` rounds down. Multiply by the number "
            "once more there.",
            {"number * power": "number if times == 1 else power", "times - 1)": "times // 2) ** 2"},
            id="odd-copy-lost",
        ),
        Mistake(
            "The inner answer is added to the number. It must be multiplied by it.",
            {"number * power": "number + power"},
            id="added",
        ),
        Mistake(
            "Every answer has one factor too many. With no copies at all, the answer is 1.",
            {"return 1": "return number"},
            id="one-too-many",
        ),
    ],
)
