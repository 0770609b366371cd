"""From the chapter "moves"."""

from random import Random

from knights import KNIGHT

from ..._support.messages import say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._working import joined


def after_moves(start: Square, directions: list[int]) -> Square:
    row, col = start
    for k in directions:
        dr, dc = KNIGHT[k]
        row, col = row + dr, col + dc
    return (row, col)


def _draw(dice: Random) -> Args:
    return draws.square(dice, 8, 8), [dice.randrange(8) for _ in range(dice.randint(0, 12))]


def _why(start: Square, directions: list[int]) -> str:
    if not directions:
        return say("With no moves, the knight is still on its start.")
    route = (after_moves(start, directions[:n]) for n in range(len(directions) + 1))
    return say("Each item of the list is one move: {route}.", route=joined(route))


EXERCISE = Exercise(
    "after_moves",
    after_moves,
    lambda: [((0, 1), []), ((0, 0), [0]), ((0, 0), [0, 1])],
    draw=_draw,
    blanks=2,
    why=of_input(_why),
    hints=[
        "`KNIGHT[k]` is the pair of offsets for direction `k`.",
        "Add the first offset to the row, and the second to the column.",
    ],
    reasoning="Each move begins where the one before ended, so `row` and `col` change on every "
    "pass. Writing `start + KNIGHT[k]` would not add the numbers: it would join the two tuples.",
    mistakes=[
        Mistake(
            "The first offset of a move is for the row, and the second for the column.",
            {"dr, dc = KNIGHT": "dc, dr = KNIGHT"},
            id="offsets-swapped",
        ),
        Mistake(
            "Every move is made from the start. Each must begin where the one before ended.",
            {"row + dr, col + dc": "start[0] + dr, start[1] + dc"},
            id="always-from-start",
        ),
        Mistake(
            "A direction that is in the list twice is used only once. Go through `directions` "
            "itself.",
            {"in directions": "in set(directions)"},
            id="each-direction-once",
        ),
    ],
)
