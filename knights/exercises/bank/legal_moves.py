"""From the chapter "moves"."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Any

from knights import KNIGHT, Board

from ..._support.messages import Message
from ...board import Move, Square
from ...tour import offset
from ...watching.values import Args, squares
from .. import causes
from ..edges import ON_THE_BOARD, Lands, edge_mistakes, within
from ..exercise import Exercise, Mistake
from ..judges import same_squares
from ..patterns import ONE_SIDE
from ..reasons import of_square
from ..trials import Evidence
from . import _draws as draws
from ._working import as_move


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
    "Only the first move is returned. Every move that stays on the board is wanted.",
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


DRIFTS = Message(
    "drift",
    "Each move starts from where the last one landed. Leave the square's own row and column as "
    "they are, and put each new square in other variables.",
)
TOO_FEW = Message(
    "too-few-moves",
    "It tries only as many moves as the board has rows or columns. The loop must go over all "
    "eight.",
)


def cases() -> list[Args]:
    sizes = [(1, 1), (2, 3), (3, 3), (3, 4), (4, 3), (5, 5), (4, 7), (8, 8), (10, 11)]
    return [(square, rows, cols) for rows, cols in sizes for square in Board(rows, cols)]


def _keeping(moves: Sequence[Move], lands: Lands) -> Callable[..., Any]:
    def model(square: Square, rows: int, cols: int) -> list[Square]:
        targets = (lands(square[0] + dr, square[1] + dc, rows, cols) for dr, dc in moves)
        return sorted(target for target in targets if target)

    return model


def _fits(evidence: Evidence, model: Callable[..., Any]) -> bool:
    return all(
        sorted(squares(t.got) or []) == model(*t.args) and t.run.returned for t in evidence.trials
    )


def _edges() -> Iterator[tuple[Message, Lands]]:
    yield from edge_mistakes()
    for n in range(3, 13):
        yield FIXED_SIZE, within(lambda r, c, h, w, n=n: 0 <= r < n and 0 <= c < n)  # type: ignore[misc]
    yield EITHER, within(lambda r, c, h, w: 0 <= r < h or 0 <= c < w)
    yield EITHER, within(lambda r, c, h, w: r >= 0 and c >= 0 or r < h and c < w)
    yield EITHER, within(lambda r, c, h, w: (r >= 0 or c >= 0) and (r < h or c < w))


def _why_other_moves(evidence: Evidence, moves: list[Move]) -> Message | None:
    """`moves` are the jumps that it makes from the middle of a large board."""
    if len(moves) > 5 and all(offset(a, b) in KNIGHT for a, b in pairwise([(0, 0), *moves])):
        return DRIFTS
    if len(moves) == 1 and all(
        len(t.got or ()) == min(len(t.expected), 1) for t in evidence.trials
    ):
        return ONE_ONLY
    is_table = moves and _fits(evidence, _keeping(moves, ON_THE_BOARD))
    return causes.bad_moves(moves) if is_table else None


def _skips_items(evidence: Evidence) -> bool:
    """The same square off the board is kept from one square, and dropped from another."""
    kept, dropped = set(), set()
    for trial in evidence.trials:
        (row, col), board = trial.args[0], Board(*trial.args[1:])
        outside = {(board, s) for dr, dc in KNIGHT if (s := (row + dr, col + dc)) not in board}
        kept |= {each for each in outside if each[1] in (squares(trial.got) or [])}
        dropped |= {each for each in outside if each[1] not in (squares(trial.got) or [])}
    return bool(kept & dropped)


def diagnose(evidence: Evidence) -> Message | None:
    f = evidence.function
    swaps: list[Callable[..., Any]] = [
        lambda square, rows, cols: f(square, cols, rows),
        lambda square, rows, cols: f(square[::-1], rows, cols),
        lambda square, rows, cols: causes.transposed(f(square, rows, cols)),
        lambda square, rows, cols: causes.transposed(f(square, cols, rows)),
    ]
    if any(map(evidence.passes, swaps)):
        return causes.SWAPPED
    if evidence.passes(lambda s, rows, cols: [(s[0] + r, s[1] + c) for r, c in f(s, rows, cols)]):
        return OFFSETS
    for cause, lands in _edges():
        if _fits(evidence, _keeping(KNIGHT, lands)):
            return cause
    middle = squares(evidence.probe((20, 20), 41, 41).value)
    if middle is None:
        return None
    moves = [offset((20, 20), square) for square in middle]
    if sorted(moves) != sorted(KNIGHT):
        return _why_other_moves(evidence, moves)
    if _skips_items(evidence):
        return SKIPPING
    small = squares(evidence.probe((2, 2), 5, 5).value) or []
    return TOO_FEW if len(small) == 5 else None


_TEST = "0 <= r < rows and 0 <= c < cols"


def _draw(dice: Random) -> Args:
    rows, cols = draws.shape(dice, 1, dice.choice([9, 14, 40]))
    return draws.square(dice, rows, cols), rows, cols


def _why(target: Square, square: Square, rows: int, cols: int) -> str:
    return as_move(Board(rows, cols), square, target)


EXERCISE = Exercise(
    "legal_moves",
    legal_moves,
    cases,
    draw=_draw,
    why=of_square(_why),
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
        Mistake(ONE_SIDE, {"< cols": "< rows"}),
        Mistake(DRIFTS, {"r, c = row + dr": "r, c = row, col = row + dr"}),
        Mistake(causes.MOVE_TABLE, {"in KNIGHT": "in KNIGHT[:7] + KNIGHT[:1]"}),
        Mistake(TOO_FEW, {"in KNIGHT": "in KNIGHT[:rows]"}),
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
