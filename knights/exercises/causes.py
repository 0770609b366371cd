"""Mistakes that turn up in more than one exercise, and how to recognise them."""

from collections.abc import Iterable, Sequence

from .._support.messages import Message
from ..board import KNIGHT, Board, Square
from ..tour import offset
from .trials import Evidence

MOVE_TABLE = Message(
    "move-table",
    "The table of moves is wrong. A knight has eight different moves, each 2 one way and 1 the "
    "other. Look for a duplicate or a wrong sign, and check that the loop goes over all eight.",
)
EXTRA_MOVES = Message(
    "extra-moves",
    "The table of moves allows jumps that a knight cannot make. Each move is 2 one way and 1 the "
    "other: do not pair every row offset with every column offset.",
)
STRAIGHT = Message(
    "straight",
    "`abs(dr) + abs(dc) == 3` is also true for three squares in a straight line. "
    "A knight's move is 2 one way and 1 the other.",
)
LOW_BOUND = Message(
    "low-bound",
    "A bound is off by one: row 0 or column 0 is shut out. The low end needs `0 <= row`.",
)
HIGH_BOUND = Message(
    "high-bound",
    "A bound is off by one: the last row is `rows - 1`, so the high end needs `row < rows`.",
)
TIGHT_BOUND = Message(
    "tight-bound",
    "A bound is off by one: the last row or column is shut out, though it is on the board.",
)
NEGATIVE = Message(
    "negative",
    "Negative rows or columns get through. Python does not complain: a negative index wraps round "
    "to the other edge. Test the low bound as well as the high one.",
)
NO_BOUNDS = Message(
    "no-bounds",
    "Nothing checks that a square is on the board. Test both bounds of the row and column.",
)
WRAPS = Message(
    "wraps",
    "Moves wrap round the edge of the board, as happens with a negative index, `%`, or one flat "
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
    "A move that led nowhere is not undone, so it stays in the path and the next move jumps from "
    "the wrong square. Undo everything that placing did.",
)
START_LEFT_OUT = Message(
    "start-left-out",
    "The start is left out of the path. It is the first square, and counts as visited.",
)
WRONG_START = Message(
    "wrong-start", "The `start` argument is ignored or changed: the path must begin there."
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
    "The exercise asks for the list of squares, in order: not a grid, and not True or False.",
)


def stray(outside: Iterable[tuple[Board, Square]]) -> Message | None:
    """Return why these squares, each off its board, were accepted."""
    beyond = [(min(r, c), max(r - b.rows, c - b.cols)) for b, (r, c) in outside]
    negative = any(low < 0 for low, _ in beyond)
    furthest = max(high for _, high in beyond)
    if furthest < 0:
        return NEGATIVE
    return HIGH_BOUND if furthest == 0 and not negative else NO_BOUNDS


def bad_moves(moves: Iterable[tuple[int, int]]) -> Message | None:
    """Return what is wrong with a table of moves that holds these."""
    extra = {tuple(sorted(map(abs, move))) for move in moves if move not in KNIGHT}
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
    """Return why a function of (rows, cols, start) gives paths that begin elsewhere, if it does."""
    starts = [
        (trial.args[2], trial.got)
        for trial in evidence.failures
        if trial.got and trial.fault and trial.fault.kind == "start"
    ]
    if not starts:
        return None
    if all(path[-1] == start for start, path in starts):
        return BACKWARDS
    if all(offset(start, path[0]) in KNIGHT for start, path in starts):
        return START_LEFT_OUT
    return WRONG_START
