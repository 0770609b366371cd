"""From the chapter "recursion"."""

from random import Random

from ..._support.messages import say
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from ._working import joined


def digit_sum(number: int) -> int:
    if number < 10:
        return number
    return digit_sum(number // 10) + number % 10


def _draw(dice: Random) -> Args:
    return (dice.randrange(10 ** dice.randint(1, 7)),)


def _why(number: int) -> str:
    return say("The answer is the sum of the digits: {total}.", total=joined(str(number), "+"))


EXERCISE = Exercise(
    "digit_sum",
    digit_sum,
    lambda: [
        (0,),
        (9,),
        (10,),
        (11,),
        (100,),
        (472,),
        (1000,),
        (10**18 - 1,),
    ],
    draw=_draw,
    is_recursive=True,
    watched=Watched((472,), has_board=False),
    why=of_input(_why),
    hints=[
        "Which numbers are their own digit sum? They are the base case.",
        "For 472, `number // 10` is 47 and `number % 10` is 2. Trust the inner call to add up 47.",
    ],
    reasoning="The smaller problem is the number without its last digit. Each call removes one "
    "digit, so the calls end.",
    mistakes=[
        Mistake(
            "Only the first digit counts. The others are never added.",
            {" + number % 10": ""},
            id="last-digit-lost",
        ),
        Mistake(
            "The base case gives 0, so the first digit is never added.",
            {"        return number\n": "        return 0\n"},
            id="first-digit-lost",
        ),
        Mistake(
            "The digits of the sum are added again, until one digit is left. Add them only once.",
            {
                "return digit_sum(number // 10) + number % 10": "return "
                "digit_sum(digit_sum(number // 10) + number % 10)"
            },
            id="summed-again",
        ),
    ],
)
