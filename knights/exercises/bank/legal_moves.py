"""From the chapter "moves"."""

from knights import KNIGHT, Board

from ..._support.messages import Message
from ...board import Square
from ...tour import offset
from ...watching.judging.breaches import wraps
from ...watching.values import Args, squares
from .. import causes
from ..exercise import Exercise, Mistake
from ..judges import same_squares
from ..trials import Evidence


def legal_moves(square: Square, rows: int, cols: int) -> list[Square]:
    row, col = square
    found = []
    for dr, dc in KNIGHT:
        r, c = row + dr, col + dc
        if 0 <= r < rows and 0 <= c < cols:
            found.append((r, c))
    return found


OFFSETS = Message(
    "offsets", "These are the offsets of the moves. Add each to the square, to get where it lands."
)
ONE_ONLY = Message(
    "one-only",
    "Only the first move is returned. Is `return` inside the loop, or is the list made afresh on "
    "each pass?",
)
FIXED_SIZE = Message(
    "fixed-size", "The size of the board is fixed in the code. Use `rows` and `cols` as the bounds."
)
EITHER = Message(
    "either",
    "A square is kept if only some of its bounds hold. Join the tests with `and`, not `or`.",
)
SKIPPING = Message(
    "skipping",
    "The same square off the board is dropped from one list of moves and kept in another. "
    "Removing items from a list while looping over it skips the next item: build a new list.",
)


def cases() -> list[Args]:
    sizes = [(1, 1), (2, 3), (3, 3), (3, 4), (4, 3), (5, 5), (4, 7), (8, 8), (10, 11)]
    return [(square, rows, cols) for rows, cols in sizes for square in Board(rows, cols)]


def diagnose(evidence: Evidence) -> Message | None:
    f, trials = evidence.function, evidence.trials
    if any(
        map(
            evidence.passes,
            [
                lambda square, rows, cols: f(square, cols, rows),
                lambda square, rows, cols: f(square[::-1], rows, cols),
                lambda square, rows, cols: causes.transposed(f(square, rows, cols)),
                lambda square, rows, cols: causes.transposed(f(square, cols, rows)),
            ],
        )
    ):
        return causes.SWAPPED
    if evidence.passes(lambda s, rows, cols: [(s[0] + r, s[1] + c) for r, c in f(s, rows, cols)]):
        return OFFSETS
    if all(t.args[1] != t.args[2] for t in evidence.failures) and len(trials) == len(cases()):
        return causes.SWAPPED
    answers = [(t, squares(t.got)) for t in trials if t.run.returned]
    found = [(Board(*t.args[1:]), t.args[0], got) for t, got in answers if got is not None]
    middle = squares(evidence.probe((4, 4), 9, 9).value)
    if middle is None or not found:
        return None
    moves = [offset((4, 4), square) for square in middle]
    if max(len(got) for _, _, got in found) == 1:
        return ONE_ONLY
    if sorted(moves) != sorted(KNIGHT):
        return causes.bad_moves(moves)
    if all(sorted(got) == sorted(Board(8).neighbors(s)) for _, s, got in found if s in Board(8)):
        return FIXED_SIZE
    extra = [(b, s, to) for b, s, got in found for to in got if to not in b.neighbors(s)]
    missing = [(b, to) for b, s, got in found for to in b.neighbors(s) if to not in got]
    if outside := [(board, to) for board, _, to in extra if to not in board]:
        dropped = {
            (b, to)
            for b, (r, c), got in found
            for to in ((r + dr, c + dc) for dr, dc in KNIGHT)
            if to not in got
        }
        if dropped.intersection(outside):
            return SKIPPING
        cause = causes.stray(outside)
        partial = any(len(got) < 8 for _, _, got in found)
        sides = {(r < 0, c < 0) for b, (r, c) in outside} >= {(True, False), (False, True)}
        return EITHER if cause == causes.NO_BOUNDS and partial and sides else cause
    if extra:
        return causes.WRAPS if all(wraps(*jump) for jump in extra) else None
    if missing and all(0 in square for _, square in missing):
        return causes.LOW_BOUND
    if missing and all(r == b.rows - 1 or c == b.cols - 1 for b, (r, c) in missing):
        return causes.TIGHT_BOUND
    used = {offset(s, to) for b, s, got in found for to in got if b.rows == 3}
    return causes.MOVE_TABLE if len(used) < len(KNIGHT) else None


_TEST = "0 <= r < rows and 0 <= c < cols"


EXERCISE = Exercise(
    "legal_moves",
    legal_moves,
    cases,
    hints=[
        "Add each of the eight offsets to the square, and keep some of the results.",
        "A rectangle has two different limits. Which one belongs to the first number of a square?",
        "There are four comparisons: a low and a high bound for the row, and for the column.",
    ],
    reasoning="The row is compared with `rows` and the column with `cols`. On a square board a "
    "mix-up between them would go unnoticed, which is why the check uses rectangles.",
    judge=same_squares(lambda square, rows, cols: (Board(rows, cols), square)),
    diagnose=diagnose,
    specimens=[
        Mistake(causes.HIGH_BOUND, {"< rows": "<= rows", "< cols": "<= cols"}),
        Mistake(causes.HIGH_BOUND, {"< cols": "<= cols"}),
        Mistake(causes.LOW_BOUND, {"0 <=": "0 <"}),
        Mistake(causes.TIGHT_BOUND, {"< rows": "< rows - 1"}),
        Mistake(causes.NEGATIVE, {"0 <= ": ""}),
        Mistake(causes.NO_BOUNDS, {_TEST: "True"}),
        Mistake(EITHER, {"rows and": "rows or"}),
        Mistake(FIXED_SIZE, {"< rows": "< 8", "< cols": "< 8"}),
        Mistake(causes.SWAPPED, {_TEST: "0 <= r < cols and 0 <= c < rows"}),
        Mistake(causes.SWAPPED, {"row, col = square": "col, row = square"}),
        Mistake(causes.SWAPPED, {"< cols": "< rows"}),
        Mistake(causes.MOVE_TABLE, {"in KNIGHT": "in KNIGHT[:7] + KNIGHT[:1]"}),
        Mistake(causes.MOVE_TABLE, {"in KNIGHT": "in KNIGHT[:rows]"}),
        Mistake(
            causes.EXTRA_MOVES, {"in KNIGHT": "in {(a, b) for a, _ in KNIGHT for _, b in KNIGHT}"}
        ),
        Mistake(causes.STRAIGHT, {"in KNIGHT": "in KNIGHT + ((0, 3), (3, 0), (0, -3), (-3, 0))"}),
        Mistake(
            causes.WRAPS,
            {_TEST: "0 <= r * cols + c < rows * cols", "((r, c))": "(divmod(r * cols + c, cols))"},
        ),
        Mistake(
            SKIPPING,
            {
                _TEST: "True",
                "    return found": "    for r, c in found:\n"
                f"        if not ({_TEST}):\n            found.remove((r, c))\n    return found",
            },
        ),
        Mistake(OFFSETS, {"((r, c))": "((dr, dc))"}),
        Mistake(ONE_ONLY, {"found.append((r, c))": "return [(r, c)]"}),
    ],
)
