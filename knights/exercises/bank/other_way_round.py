"""From the chapter "closing"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...advanced.solver import solve
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_position


def other_way_round(cycle: list[Square], start: Square) -> list[Square]:
    k = cycle.index(start)
    return cycle[k::-1] + cycle[:k:-1]


_ROUND = (3, 10), (5, 6)


def _draw(dice: Random) -> Args:
    cycle = list(solve(Board(*dice.choice(_ROUND))))[:: dice.choice([1, -1])]
    turn = dice.randrange(len(cycle))
    return cycle[turn:] + cycle[:turn], dice.choice(cycle)


def _why(index: int, cycle: list[Square], start: Square) -> str:
    if index == 0:
        return say("The answer must begin with the start, {start}.", start=start)
    first = cycle.index(start)
    template = later(
        "The start is at index {first} of the cycle. Going {index} back from there, and round the "
        "end if need be, leads to index {source}."
    )
    return say(template, first=first, index=index, source=(first - index) % len(cycle))


EXERCISE = Exercise(
    "other_way_round",
    other_way_round,
    lambda: [
        (cycle, cycle[k])
        for size in _ROUND
        for cycle in [list(solve(Board(*size)))]
        for k in (0, 1, 7, -1)
    ],
    draw=_draw,
    why=of_position(_why),
    hints=["Reverse the whole list first, and then begin it at `start`."],
    reasoning="The first slice runs from `start` back to the beginning, and the second from the "
    "end back to just after `start`. One cycle of n squares is 2n different lists.",
    mistakes=[
        Mistake(
            "That begins at `start`, but goes the same way round.",
            {"cycle[k::-1] + cycle[:k:-1]": "cycle[k:] + cycle[:k]"},
            id="same-way-round",
        ),
        Mistake(
            "That ends at `start`. It should begin there.",
            {"cycle[k::-1] + cycle[:k:-1]": "(cycle[k:] + cycle[:k])[::-1]"},
            id="ends-at-start",
        ),
        Mistake(
            "The cycle is reversed, but does not begin at `start`.",
            {"cycle[k::-1] + cycle[:k:-1]": "cycle[::-1]"},
            id="not-from-start",
        ),
        Mistake(
            "It stops at the beginning of the list. A cycle goes on round, from the other end.",
            {" + cycle[:k:-1]": ""},
            id="no-wrap",
        ),
        Mistake(
            "Only the squares up to `start` are turned round. Those after it must be reversed too.",
            {"cycle[:k:-1]": "cycle[k + 1 :]"},
            id="half-turned",
        ),
    ],
)
