"""From the chapter "moves"."""

from random import Random

from knights import Board

from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..judges import any_order
from . import _draws as draws


def two_away(board: Board, start: Square) -> list[Square]:
    found = set()
    for middle in board.neighbors(start):
        for end in board.neighbors(middle):
            if end != start:
                found.add(end)
    return list(found)


def _draw(dice: Random) -> Args:
    rows, cols = draws.shape(dice, 1, 6)
    return Board(rows, cols), draws.square(dice, rows, cols)


EXERCISE = Exercise(
    "two_away",
    two_away,
    lambda: [(Board(3), (1, 1)), (Board(3), (0, 0)), (Board(4), (0, 0)), (Board(8), (3, 4))],
    draw=_draw,
    judge=any_order,
    hints=[
        "Go through the neighbors of each neighbor.",
        "Two different ways can lead to one square. A set keeps each square once, and `list` "
        "turns a set into a list.",
    ],
    reasoning="Every neighbor leads straight back to the start, so that must be left out. The set "
    "removes the other repeats.",
    mistakes=[
        Mistake(
            "The start is in the list. Every neighbor leads back to it, so leave it out.",
            {"end != start": "True"},
            id="start-listed",
        ),
        Mistake(
            "A square that can be reached in two ways is listed twice.",
            {"set()": "[]", "found.add": "found.append"},
            id="listed-twice",
        ),
        Mistake(
            "Those squares are one move away. Go on to their neighbors.",
            {"board.neighbors(middle)": "[middle]"},
            id="one-away",
        ),
    ],
)
