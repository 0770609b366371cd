"""From the chapter "backtracking"."""

from collections import Counter
from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._working import paths


def tour_count(rows: int, cols: int) -> int:
    board = Board(rows, cols)

    def count(square: Square, visited: set[Square]) -> int:
        if len(visited) == len(board):
            return 1
        total = 0
        for other in board.neighbors(square):
            if other not in visited:
                visited.add(other)
                total += count(other, visited)
                visited.remove(other)
        return total

    return sum(count(start, {start}) for start in board)


_STAYS = {"                visited.remove(other)\n": ""}


def _draw(dice: Random) -> Args:
    return dice.choice([draws.shape(dice, 1, 3), (2, dice.randint(1, 7)), (dice.randint(1, 7), 2)])


def _why(rows: int, cols: int) -> str:
    board = Board(rows, cols)
    found = (path for start in board for path in paths(board, [start], len(board)))
    counts = Counter(path[0] for path in found if len(path) == len(board))
    template = later("Each square is a start once. Those with tours have this many: {counts}.")
    return say(template, counts=dict(counts))


EXERCISE = Exercise(
    "tour_count",
    tour_count,
    lambda: [(1, 1), (2, 3), (3, 3), (3, 4), (4, 3)],
    draw=_draw,
    why=of_input(_why),
    hints=["What is in `visited` when the loop tries its second candidate?"],
    reasoning="Without the undo, squares from a failed branch stay in `visited`. The set then "
    "fills up although no single path covers the board, and the base case counts a tour that "
    "does not exist.",
    bug=_STAYS,
    mistakes=[
        Mistake(
            "Its answer is the number of starts that have a tour. One start can have several "
            "tours, and each "
            "counts.",
            {"count(start, {start}) for": "count(start, {start}) > 0 for"},
            id="starts-counted",
        ),
        Mistake(
            causes.AFTER_A_MOVE, {"len(visited) == len(board)": "1 < len(visited) == len(board)"}
        ),
        Mistake(
            "Only the tours from one corner are counted. The exercise counts from every start.",
            {"for start in board": "for start in [(0, 0)]"},
            id="one-start-only",
        ),
        Mistake(
            "A tour and its reverse count separately here, so do not halve the total.",
            {"for start in board)": "for start in board) // 2"},
            id="total-halved",
        ),
        Mistake(causes.START_UNMARKED, {"{start})": "set())"}),
        Mistake(
            "A square must be unmarked after each candidate, inside the `if`.",
            _STAYS,
            id="never-unmarked",
        ),
    ],
)
