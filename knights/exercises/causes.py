"""Mistakes that turn up in more than one exercise, and how to recognise them."""

from collections.abc import Iterable, Sequence
from typing import Any

from .._support.messages import Message
from ..board import KNIGHT, Board, Square
from ..watching.values import squares
from .trials import Evidence

MOVE_TABLE = Message(
    "move-table",
    "Some moves are wrong or missing. A knight has eight different moves, each 2 one way and 1 "
    "the other. A table of them may have a duplicate or a wrong sign, or a loop may stop short.",
)
EXTRA_MOVES = Message(
    "extra-moves",
    "It allows jumps that a knight cannot make. Each move is 2 one way and 1 the other.",
)
STANDS_STILL = Message("stands-still", "The knight's own square is counted among its moves.")
STRAIGHT = Message(
    "straight",
    "`abs(dr) + abs(dc) == 3` is also true for three squares in a straight line. "
    "A knight's move is 2 one way and 1 the other.",
)
AFTER_A_MOVE = Message(
    "after-a-move",
    "It goes wrong only where what it begins with is already the answer. It must notice that "
    "before its first step.",
)
LOW_BOUND = Message(
    "low-bound",
    "A bound is off by one: row 0 or column 0 is shut out. The low end needs `0 <= row`.",
)
HIGH_BOUND = Message(
    "high-bound",
    "A bound is off by one: a row or a column just past the last gets through. The last of each "
    "is one less than their number.",
)
TIGHT_BOUND = Message(
    "tight-bound",
    "A bound is off by one: the last row or column is shut out, though it is on the board.",
)
NEGATIVE = Message(
    "negative",
    "Negative rows or columns get through. Python does not complain: a negative index wraps round "
    "to the opposite border. Test the low bound as well as the high one.",
)
NO_BOUNDS = Message(
    "no-bounds",
    "Squares get through beyond both ends of the board. Test both bounds of the row and column.",
)
NO_HIGH_BOUND = Message(
    "no-high-bound",
    "Squares past the last row or column get through. Is there a test that keeps each of them out?",
)
FROM_ONE = Message("from-one", "Squares are counted from 1, but here they count from 0.")
FLAT_BOUND = Message(
    "flat-bound",
    "A square gets through whenever `row * cols + col` is in range. A column off the side can "
    "give such a number too, so test the row and the column separately.",
)
WRAPS = Message(
    "wraps",
    "Moves wrap round the border of the board, as happens with a negative index, `%`, or one flat "
    "index for the whole board. Test the row and the column separately.",
)
SWAPPED = Message(
    "swapped",
    "Rows and columns are swapped somewhere. A square is `(row, col)`, not `(x, y)`: its first "
    "number goes down and is bounded by `rows`.",
)
START_UNMARKED = Message(
    "start-unmarked",
    "The start is not marked as visited, so the knight returns to it. Mark it before the first "
    "move, and if 0 means an empty square, do not also use 0 for the first step.",
)
NEVER_MARKED = Message(
    "never-marked", "Squares are not marked as visited, or the mark is not tested before moving."
)
NO_UNDO = Message(
    "no-undo",
    "A move that led nowhere is not wholly undone. Undo everything that placing did.",
)
START_LEFT_OUT = Message(
    "start-left-out",
    "The start is left out of the path. It is the first square, and counts as visited.",
)
WRONG_START = Message(
    "wrong-start", "Every path begins on the same square, so the `start` argument is ignored."
)
BACKWARDS = Message(
    "backwards",
    "The path is backwards: it ends on the start. Reverse it, or build it from the front.",
)
LAST_SQUARE = Message(
    "last-square",
    "The last square is never added. The test for being finished is off by one, or comes before "
    "the square is recorded.",
)
NOT_A_PATH = Message(
    "not-a-path",
    "The exercise asks for the list of squares, in order, and nothing else.",
)


def stray(outside: Iterable[tuple[Board, Square]]) -> Message | None:
    """Return why these squares, each off its board, were accepted."""
    beyond = [(min(r, c), max(r - b.rows, c - b.cols)) for b, (r, c) in outside]
    negative = any(low < 0 for low, _ in beyond)
    furthest = max(high for _, high in beyond)
    if furthest < 0:
        return NEGATIVE
    return NO_BOUNDS if negative else HIGH_BOUND if furthest == 0 else NO_HIGH_BOUND


def bad_moves(moves: Iterable[tuple[int, int]]) -> Message | None:
    """Return what is wrong with a table of moves that holds these."""
    extra = {tuple(sorted(map(abs, move))) for move in moves if move not in KNIGHT}
    if extra == {(0, 0)}:
        return STANDS_STILL
    return STRAIGHT if extra == {(0, 3)} else EXTRA_MOVES if extra else MOVE_TABLE


def transposed(path: Sequence[Square] | None) -> list[Square] | None:
    return None if path is None else [(col, row) for row, col in path]


def swaps_axes(evidence: Evidence) -> bool:
    """Return whether a function of (rows, cols, start) is right once its axes are swapped back."""
    f = evidence.function
    return any(
        map(
            evidence.passes,
            [
                lambda rows, cols, start: f(cols, rows, start),
                lambda rows, cols, start: f(rows, cols, start[::-1]),
                lambda rows, cols, start: transposed(f(rows, cols, start)),
                lambda rows, cols, start: transposed(f(cols, rows, start)),
                lambda rows, cols, start: transposed(f(rows, cols, start[::-1])),
            ],
        )
    )


def misplaced_start(evidence: Evidence) -> Message | None:
    """Return why a function of (rows, cols, start) is right, but for where its paths begin."""
    f = evidence.function

    def whole(rows: int, cols: int, start: Square) -> Any:
        path = f(rows, cols, start)
        return path if path is None else [start, *path]

    if "start" not in evidence.kinds:
        return None
    if evidence.passes(lambda *args: (path := f(*args)) and path[::-1]):
        return BACKWARDS
    if evidence.passes(whole):
        return START_LEFT_OUT
    firsts = {trial.got[0] for trial in evidence.trials if trial.got and squares(trial.got)}
    return WRONG_START if len(firsts) == 1 else None
