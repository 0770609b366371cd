"""From the chapter "closing"."""

from random import Random

from knights import Board

from ...advanced.solver import solve
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake


def other_way_round(loop: list[Square], start: Square) -> list[Square]:
    k = loop.index(start)
    return loop[k::-1] + loop[:k:-1]


_ROUND = (3, 10), (5, 6)


def _draw(dice: Random) -> Args:
    loop = list(solve(Board(*dice.choice(_ROUND))))[:: dice.choice([1, -1])]
    turn = dice.randrange(len(loop))
    return loop[turn:] + loop[:turn], dice.choice(loop)


EXERCISE = Exercise(
    "other_way_round",
    other_way_round,
    lambda: [
        (loop, loop[k])
        for size in _ROUND
        for loop in [list(solve(Board(*size)))]
        for k in (0, 1, 7, -1)
    ],
    draw=_draw,
    hints=["Reverse the whole list first, and then begin it at `start`."],
    reasoning="The first slice runs from `start` back to the beginning, and the second from the "
    "end back to just after `start`. One loop of n squares is 2n different lists.",
    mistakes=[
        Mistake(
            "That begins at `start`, but goes the same way round.",
            {"loop[k::-1] + loop[:k:-1]": "loop[k:] + loop[:k]"},
            id="same-way-round",
        ),
        Mistake(
            "That ends at `start`. It should begin there.",
            {"loop[k::-1] + loop[:k:-1]": "(loop[k:] + loop[:k])[::-1]"},
            id="ends-at-start",
        ),
        Mistake(
            "The ring is reversed, but does not begin at `start`.",
            {"loop[k::-1] + loop[:k:-1]": "loop[::-1]"},
            id="not-from-start",
        ),
        Mistake(
            "It stops at the beginning of the list. A ring goes on round, from the other end.",
            {" + loop[:k:-1]": ""},
            id="no-wrap",
        ),
    ],
)
