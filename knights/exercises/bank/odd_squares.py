"""From the chapter "existence"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..judges import same_squares
from ..reasons import of_square
from . import _draws as draws
from ._working import as_move


def odd_squares(rows: int, cols: int) -> list[Square]:
    board = Board(rows, cols)
    return [s for s in board if len(board.neighbors(s)) % 2 == 1]


def _draw(dice: Random) -> Args:
    return draws.shape(dice, 1, 6)


def _why(square: Square, rows: int, cols: int) -> str:
    board = Board(rows, cols)
    if square not in board:
        return as_move(board, square, square)
    near = board.neighbors(square)
    template = later("The neighbors of {square} are {near}, so its degree is {count}.")
    return say(template, square=square, near=near, count=len(near))


EXERCISE = Exercise(
    "odd_squares",
    odd_squares,
    lambda: [(1, 1), (2, 3), (3, 3), (3, 4), (5, 5), (8, 8)],
    draw=_draw,
    why=of_square(_why),
    hints=["`n % 2` is the remainder when `n` is divided by 2."],
    reasoning="One pass over the board answers Euler's question, for any connected graph. Nothing "
    "so short is known for Hamilton's.",
    judge=same_squares(lambda rows, cols: (Board(rows, cols), None)),
    mistakes=[
        Mistake("Those are the squares of even degree.", {"== 1": "== 0"}, id="even-degree"),
        Mistake(
            "Odd here means an odd number of neighbors, not a colour.",
            {"len(board.neighbors(s))": "sum(s)"},
            id="colour-for-degree",
        ),
        Mistake(
            "The squares of degree 1 are left out. Any odd number counts, and 1 is odd.",
            {"% 2 == 1": "== 3"},
            id="three-only",
        ),
    ],
)
