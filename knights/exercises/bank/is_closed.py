"""From the chapter "puzzle"."""

from knights import Board

from ...backtracking import backtrack
from ...board import Square
from ...tour import Tour
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake
from ._samples import sample


def is_closed(tour: list[Square]) -> bool:
    first, last = tour[0], tour[-1]
    down = abs(first[0] - last[0])
    across = abs(first[1] - last[1])
    return (down, across) in [(1, 2), (2, 1)]


def _tours() -> list[Args]:
    tours = [sample(3, 4), sample(3, 4, (1, 0)), sample(4, 3), sample(4, 5), sample(5, 5)]
    tours += [Tour(tours[0].board, tours[1][::-1]), backtrack(Board(4, 3), (0, 1))]
    tours += [backtrack(Board(4, 5), (0, col), prune=True) for col in range(5)]
    loop = sample(5, 6, closed=True)
    return [(list(tour),) for tour in tours] + [(loop[k:] + loop[:k],) for k in range(12)]


EXERCISE = Exercise(
    "is_closed",
    is_closed,
    _tours,
    hints=["Only two squares matter. In Python, `tour[-1]` is the last item of a list."],
    reasoning="The tour is known to be valid, so the only question is whether its two ends are a "
    "knight's move apart.",
    mistakes=[
        Mistake(causes.STRAIGHT, {"(down, across) in [(1, 2), (2, 1)]": "down + across == 3"}),
        Mistake(
            "It never says True. A closed tour does not repeat its start: its last square is one "
            "move away from it.",
            {"(down, across) in [(1, 2), (2, 1)]": "first == last"},
            id="start-repeated",
        ),
        Mistake(
            "It always says True. Compare the first square with the last.",
            {"tour[-1]": "tour[1]"},
            id="always-true",
        ),
        Mistake(
            "Moves up or to the left have negative offsets. Use `abs`.", {"abs(": "("}, id="no-abs"
        ),
        Mistake(
            "The L can lie either way: 1 and 2, or 2 and 1.",
            {", (2, 1)]": "]"},
            id="two-one-missing",
        ),
        Mistake(
            "The L can lie either way: 2 and 1, or 1 and 2.",
            {"[(1, 2), ": "["},
            id="one-two-missing",
        ),
    ],
)
