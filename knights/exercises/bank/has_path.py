"""From the chapter "backtracking"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from . import _draws as draws
from ._working import joined, paths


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


def _why(board: Board, start: Square, length: int) -> str:
    longest = [start]
    for path in paths(board, [start], length):
        if len(path) == length:
            template = later("This path has {length} squares, and it need not be stuck: {path}.")
            return say(template, length=length, path=joined(path))
        longest = max(longest, path, key=len)
    template = later("A path uses no square twice, so the longest has only {count}: {path}.")
    return say(template, count=len(longest), path=joined(longest))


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
    why=of_input(_why),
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
        Mistake(
            "Only the square just left is ruled out. A path may not return to any earlier square.",
            {"not in path": "not in path[-2:]"},
            id="only-not-back",
        ),
        Mistake(causes.AFTER_A_MOVE, {"len(path) == length": "1 < len(path) == length"}),
        Mistake(
            "It accepts a path only if the knight is stuck at its end. A path of the right length "
            "counts even if it could go on.",
            {
                "== length:\n            return True": "== length:\n"
                "            return set(board.neighbors(path[-1])) <= set(path)"
            },
            id="must-be-stuck",
        ),
    ],
)
