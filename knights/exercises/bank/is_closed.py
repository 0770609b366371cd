"""From the chapter "puzzle"."""

from random import Random

from knights import Board

from ..._support.messages import say, sentences
from ...backtracking import backtrack
from ...board import Square
from ...tour import Tour, offset
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._samples import sample
from ._working import as_move


def is_closed(tour: list[Square]) -> bool:
    first, last = tour[0], tour[-1]
    down = abs(first[0] - last[0])
    across = abs(first[1] - last[1])
    return (down, across) in [(1, 2), (2, 1)]


def _tours() -> list[Args]:
    tours = [sample(3, 4), sample(3, 4, (1, 0)), sample(4, 3), sample(4, 5), sample(5, 5)]
    tours += [sample(1, 1)]
    tours += [Tour(tours[0].board, tours[1][::-1]), backtrack(Board(4, 3), (0, 1))]
    tours += [backtrack(Board(4, 5), (0, col), prune=True) for col in range(5)]
    loop = sample(5, 6, closed=True)
    dice = Random(0)
    drawn = (draws.tour(dice, [(5, 5), (5, 6), (4, 5)])[0] for _ in range(150))
    by_gap = {
        offset(path[0], path[-1]): path for path in drawn
    }  # one for each way its ends can lie
    return [(list(tour),) for tour in [*tours, *by_gap.values()]] + [
        (loop[k:] + loop[:k],) for k in range(12)
    ]


def _draw(dice: Random) -> Args:
    return (draws.tour(dice)[0],)


def _why(tour: list[Square]) -> str:
    board = Board(*(max(numbers) + 1 for numbers in zip(*tour, strict=True)))
    lead = say("A tour is closed if a knight can go from its last square to its first.")
    return sentences([lead, as_move(board, tour[-1], tour[0])])


EXERCISE = Exercise(
    "is_closed",
    is_closed,
    _tours,
    draw=_draw,
    why=of_input(_why),
    hints=["Only two squares matter. In Python, `tour[-1]` is the last item of a list."],
    reasoning="The tour is known to be valid, so the only question is whether its two ends are a "
    "knight's move apart.",
    mistakes=[
        Mistake(
            "It asks whether the two ends touch, as for a king. A knight's move must join them.",
            {"(down, across) in [(1, 2), (2, 1)]": "max(down, across) == 1"},
            id="ends-touch",
        ),
        Mistake(causes.STRAIGHT, {"(down, across) in [(1, 2), (2, 1)]": "down + across == 3"}),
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
        Mistake(
            "Any gap of 1 or 2 each way is accepted, so (1, 1) and (2, 2) are too. A knight's "
            "move is 2 one way and 1 the other.",
            {"(down, across) in [(1, 2), (2, 1)]": "down in (1, 2) and across in (1, 2)"},
            id="within-two",
        ),
        Mistake(
            "It only asks whether the two ends differ in colour. A knight's move needs that, but "
            "so do many squares that are not a move apart.",
            {"(down, across) in [(1, 2), (2, 1)]": "(down + across) % 2 == 1"},
            id="colours-only",
        ),
        Mistake(
            "It asks whether the tour ends on its first square. No tour visits a square twice: "
            "the last must be a knight's move from the first.",
            {"in [(1, 2), (2, 1)]": "== (0, 0)"},
            id="same-square",
        ),
        Mistake(
            "It says True for every tour. A closed one needs one more knight's move, from the "
            "last square to the first.",
            {"(down, across) in [(1, 2), (2, 1)]": "len(tour) > 1"},
            id="every-tour",
        ),
    ],
)
