"""From the chapter "backtracking"."""

from random import Random

from knights import Board

from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from . import _draws as draws


def has_path(board: Board, start: Square, length: int) -> bool:
    path = [start]

    def grow() -> bool:
        if len(path) == length:
            return True
        for square in board.neighbors(path[-1]):
            if square not in path:
                path.append(square)
                if grow():
                    return True
                path.pop()
        return False

    return grow()


def _draw(dice: Random) -> Args:
    rows, cols = dice.choice([(2, 5), (3, 3), (3, 4), (4, 3)])
    size = rows * cols
    return (
        Board(rows, cols),
        draws.square(dice, rows, cols),
        dice.choice([dice.randint(1, size), size - 1, size]),
    )


EXERCISE = Exercise(
    "has_path",
    has_path,
    lambda: [
        (Board(3), (1, 1), 1),
        (Board(3), (1, 1), 2),
        (Board(3), (0, 0), 8),
        (Board(3), (0, 0), 9),
        (Board(3, 4), (0, 0), 12),
        (Board(3, 4), (0, 1), 12),
    ],
    draw=_draw,
    blanks=1,
    watched=Watched((Board(3, 4), (0, 0), 12)),
    hints=[
        "The base case comes first, before the loop.",
        "For each candidate: place, go on, undo. `return False` waits until the loop has tried "
        "them all.",
    ],
    reasoning="Only the base case differs from the search for a tour. The order of place, go on "
    "and undo is the same in every backtracking program.",
    mistakes=[
        Mistake(
            "The square is never taken off the path again. Undo it when the inner call says "
            "`False`.",
            {"                path.pop()\n": ""},
            id="no-undo",
        ),
    ],
)
