"""From the chapter "moves"."""

from random import Random

from knights import Board

from ..._support.messages import say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..judges import any_order
from ..reasons import of_square
from . import _draws as draws
from ._working import as_move


def unguarded(board: Board, knights: list[Square]) -> list[Square]:
    taken = set(knights)
    for knight in knights:
        for square in board.neighbors(knight):
            taken.add(square)
    return [square for square in board if square not in taken]


def _draw(dice: Random) -> Args:
    board = Board(*draws.shape(dice, 2, 5))
    return board, dice.sample(list(board), dice.randint(0, 3))


def _why(square: Square, board: Board, knights: list[Square]) -> str:
    if square not in board:
        return as_move(board, square, square)
    if square in knights:
        return say("A knight stands on {square}.", square=square)
    guards = [knight for knight in knights if square in board.neighbors(knight)]
    if guards:
        return say("The knights on {guards} can move to {square}.", guards=guards, square=square)
    return say("No knight stands on {square}, and none can move there.", square=square)


EXERCISE = Exercise(
    "unguarded",
    unguarded,
    lambda: [
        (Board(1), []),
        (Board(2, 3), [(0, 0)]),
        (Board(2, 3), [(0, 0), (0, 2)]),
        (Board(3, holes=[(0, 1)]), [(0, 0)]),
        (Board(12, 11), [(0, 2), (3, 9)]),
    ],
    draw=_draw,
    judge=any_order,
    why=of_square(_why),
    hints=[
        "First collect the squares that are not wanted: the knights' own, and their neighbors.",
        "Then go through the board, and keep each square that is not in that set.",
    ],
    reasoning="A square is unguarded only if no knight at all reaches it. So we look at every "
    "knight before we decide about any square.",
    mistakes=[
        Mistake(
            "The squares on which the knights stand are in the list. Leave them out.",
            {"set(knights)": "set()"},
            id="knights-listed",
        ),
        Mistake(
            "Only the first knight's moves are looked at.",
            {"in knights:": "in knights[:1]:"},
            id="first-knight-only",
        ),
        Mistake(
            "Squares three steps away in a straight line count as guarded too. A knight's move is "
            "2 one way and 1 the other.",
            {
                "board.neighbors(knight):": "[s for s in board if abs(s[0] - knight[0]) + "
                "abs(s[1] - knight[1]) == 3]:"
            },
            id="straight-three",
        ),
    ],
)
