"""Mistakes that turn up in more than one exercise, and how to recognise them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from .._support.messages import Message
from ..board import KNIGHT, Board, Square
from ..tour import offset
from ..watching.exploring import paths_tried
from ..watching.values import squares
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


def wraps(board: Board, a: Square, b: Square) -> bool:
    """Return whether a knight could get from a to b by going over an edge."""
    down, across = offset(a, b)
    return any(
        ((dr - down) % board.rows == 0 and (dc - across) % board.cols == 0)
        or dr * board.cols + dc == down * board.cols + across
        for dr, dc in KNIGHT
    )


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


def broken_path(evidence: Evidence) -> Message | None:
    """Return why a function of (rows, cols, start) gives paths that break the rules, if it does."""
    broken = [
        (Board(*t.args[:2]), path, t.fault.kind, t.fault.at)
        for t in evidence.trials
        if t.fault and (path := squares(t.got)) is not None
    ]
    kinds = {kind for _, _, kind, _ in broken}
    if "start" in kinds:
        starts = [
            (t.args[2], t.got)
            for t in evidence.failures
            if t.got and t.fault and t.fault.kind == "start"
        ]
        if starts and all(path[-1] == start for start, path in starts):
            return BACKWARDS
        if all(offset(start, path[0]) in KNIGHT for start, path in starts):
            return START_LEFT_OUT
        return WRONG_START
    if "off" in kinds:
        return stray((b, square) for b, path, _, _ in broken for square in path if square not in b)
    repeats = [(path, at) for _, path, kind, at in broken if kind == "repeat"]
    jumps = [(board, path, at) for board, path, kind, at in broken if kind == "jump"]
    if repeats and not jumps and all(path[at] == path[0] for path, at in repeats):
        if all(len(set(path[1:])) == len(path) - 1 for path, _ in repeats):
            return START_UNMARKED
    if jumps:
        if all(_resumes(board, path, at) for board, path, at in jumps):
            return NO_UNDO
        # On a tiny board almost any jump could be a wrap, so look for more on a large one.
        tried = {pair for path in paths_tried(evidence, 9, 9, (4, 4)) for pair in pairwise(path)}
        bad = [(Board(9), a, b) for a, b in tried if offset(a, b) not in KNIGHT]
        bad = bad or [(board, path[at - 1], path[at]) for board, path, at in jumps]
        if all(wraps(*jump) for jump in bad):
            return WRAPS
        moves = {offset(a, b) for _, a, b in bad}
        return bad_moves(moves) if max(abs(n) for move in moves for n in move) <= 3 else None
    return NEVER_MARKED if repeats else None


def _resumes(board: Board, path: Sequence[Square], at: int) -> bool:
    """Return whether the bad jump leaves a dead end for a neighbor of an earlier square."""
    before = set(path[:at])
    dead_end = before.issuperset(board.neighbors(path[at - 1]))
    return dead_end and not before.isdisjoint(board.neighbors(path[at]))


def shut_out(board: Board, reached: set[Square]) -> Message | None:
    """Return the bound that is too tight, if a whole edge of the board was never reached."""
    rows, cols = {row for row, _ in reached}, {col for _, col in reached}
    if 0 not in rows or 0 not in cols:
        return LOW_BOUND
    return TIGHT_BOUND if board.rows - 1 not in rows or board.cols - 1 not in cols else None
