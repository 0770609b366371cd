"""From the chapter "accessibility"."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from random import Random
from typing import Any

from knights import KNIGHT, Board

from ..._support.messages import Message
from ...board import Move, Square
from ...watching.values import Args, is_table
from .. import causes
from ..edges import ON_THE_BOARD, Lands, edge_mistakes
from ..exercise import Exercise, Mistake
from ..judges import same_table
from ..patterns import ONE_SIDE
from ..reasons import of_cell
from ..trials import Evidence
from . import _draws as draws
from ._working import unvisited_neighbors


def accessibility_table(rows: int, cols: int, visited: list[Square]) -> list[list[int]]:
    table = [[0] * cols for _ in range(rows)]
    for row in range(rows):
        for col in range(cols):
            if (row, col) in visited:
                continue
            for dr, dc in KNIGHT:
                r, c = row + dr, col + dc
                inside = 0 <= r < rows and 0 <= c < cols
                if inside and (r, c) not in visited:
                    table[row][col] += 1
    return table


NOT_UPDATED = Message(
    "not-updated",
    "The numbers are never updated for the visited squares: a visited neighbor still counts as "
    "a way in. Count only unvisited neighbors.",
)
NOT_ZERO = Message("not-zero", "The unvisited squares are right, but a visited square must have 0.")
LATEST_ONLY = Message(
    "latest-only",
    "Only one of the visited squares is taken into account. Every one of them closes doors.",
)
COUNTS_VISITED = Message(
    "counts-visited", "The visited neighbors are counted, where the unvisited ones should be."
)
RUNNING_TOTAL = Message(
    "running-total", "The count is not reset to 0 for each square, so it keeps on growing."
)


def cases() -> list[Args]:
    return [
        (1, 1, []),
        (2, 3, []),
        (2, 3, [(0, 0)]),
        (3, 3, []),
        (3, 4, []),
        (4, 3, []),
        (3, 4, [(0, 1)]),
        (4, 3, [(2, 0), (0, 1)]),
        (5, 5, []),
        (5, 5, [(0, 1), (2, 2), (4, 3), (2, 4)]),
        (4, 7, [(3, 5), (1, 4), (2, 2), (0, 1), (2, 0)]),
        (8, 8, []),
        (8, 8, [(2, 1), (3, 3), (1, 2), (2, 4), (4, 5)]),
        (12, 11, [(11, 10), (9, 9), (1, 10)]),
    ]


def _model(moves: Iterable[Move], lands: Lands) -> Callable[..., Any]:
    """Return the answers of a program with these moves and this test of the edge."""

    def table(rows: int, cols: int, visited: list[Square]) -> Any:
        def count(row: int, col: int) -> int:
            targets = (lands(row + dr, col + dc, rows, cols) for dr, dc in moves)
            return sum(target is not None and target not in visited for target in targets)

        return tuple(
            tuple(0 if (row, col) in visited else count(row, col) for col in range(cols))
            for row in range(rows)
        )

    return table


def _by_visits(right: Callable[..., Any]) -> Iterator[tuple[Message, Callable[..., Any]]]:
    """Yield the answers of programs that get the edge right, and the visited squares wrong."""

    def model(count: Callable[..., int], is_zeroed: bool) -> Callable[..., Any]:
        def table(h: int, w: int, seen: list[Square]) -> Any:
            tables = [right(h, w, some) for some in ([], seen, seen[-1:], seen[:1])]
            return tuple(
                tuple(
                    0 if is_zeroed and (r, c) in seen else count(*(t[r][c] for t in tables))
                    for c in range(w)
                )
                for r in range(h)
            )

        return table

    for is_zeroed in True, False:
        yield NOT_UPDATED, model(lambda empty, live, last, first: empty, is_zeroed)
    yield LATEST_ONLY, model(lambda empty, live, last, first: last, True)
    yield LATEST_ONLY, model(lambda empty, live, last, first: first, True)
    yield COUNTS_VISITED, model(lambda empty, live, last, first: empty - live, True)


def _moves_used(evidence: Evidence) -> list[Move] | None:
    """Find the program's moves: visit one square, and see whose numbers go down."""
    before, after = (evidence.probe(9, 9, visited).value for visited in ([], [(4, 4)]))
    if not (is_table(before, 9, 9) and is_table(after, 9, 9)):
        return None
    drops = {(4 - r, 4 - c): (before[r][c] or 0) - (after[r][c] or 0) for r, c in Board(9)}
    return [
        move for move, drop in drops.items() if move != (0, 0) for _ in range(min(int(drop), 9))
    ]


def diagnose(evidence: Evidence) -> Message | None:
    f = evidence.function

    def zeroed(rows: int, cols: int, visited: list[Square]) -> Any:
        table = f(rows, cols, list(visited))
        return [[0 if (r, c) in visited else table[r][c] for c in range(cols)] for r in range(rows)]

    if evidence.passes(zeroed):
        return NOT_ZERO
    swaps: list[Callable[..., Any]] = [
        lambda rows, cols, visited: f(cols, rows, visited),
        lambda rows, cols, visited: f(rows, cols, causes.transposed(visited)),
        lambda rows, cols, visited: list(zip(*f(rows, cols, visited), strict=True)),
    ]
    if any(map(evidence.passes, swaps)):
        return causes.SWAPPED
    for cause, lands in edge_mistakes():
        if evidence.always(_model(KNIGHT, lands)):
            return cause
    right = _model(KNIGHT, ON_THE_BOARD)
    for cause, counted in _by_visits(right):
        if evidence.always(counted):
            return cause
    table = evidence.probe(5, 5, []).value
    empty = [cell for row in table for cell in row] if is_table(table, 5, 5) else []
    if empty and empty == list(accumulate(cell for row in right(5, 5, []) for cell in row)):
        return RUNNING_TOTAL
    moves = _moves_used(evidence)
    if moves and sorted(moves) != sorted(KNIGHT) and evidence.always(_model(moves, ON_THE_BOARD)):
        return causes.bad_moves(moves)
    is_short = evidence.always(
        lambda h, w, visited: _model(KNIGHT[:h], ON_THE_BOARD)(h, w, visited)
    )
    return causes.MOVE_TABLE if is_short else None


def _draw(dice: Random) -> Args:
    rows, cols = draws.shape(dice, 1, 6)
    return rows, cols, draws.walk(dice, rows, cols, 6)


def _why(square: Square, rows: int, cols: int, visited: list[Square]) -> str:
    return unvisited_neighbors(Board(rows, cols), square, visited)


EXERCISE = Exercise(
    "accessibility_table",
    accessibility_table,
    cases,
    draw=_draw,
    why=of_cell(_why),
    hints=[
        "Begin with a table of zeros, made as `to_grid` made its grid in the first chapter.",
        "For each unvisited square, try the eight moves, and count the usable ones.",
        "`visited` matters twice: for the square itself, and for each of its neighbors.",
    ],
    reasoning="Visited squares are skipped, so they keep their 0. Every other square counts the "
    "moves that stay on the board and land on an unvisited square.",
    judge=same_table,
    diagnose=diagnose,
    specimens=[
        Mistake(NOT_UPDATED, {" and (r, c) not in visited": ""}),
        Mistake(NOT_UPDATED, {" and (r, c) not in visited": "", "continue": "pass"}),
        Mistake(NOT_ZERO, {"continue": "pass"}),
        Mistake(LATEST_ONLY, {"not in visited": "not in visited[-1:]"}),
        Mistake(COUNTS_VISITED, {"not in visited": "in visited"}),
        Mistake(
            RUNNING_TOTAL,
            {
                "    table = ": "    n = 0\n    table = ",
                "table[row][col] += 1": "n += 1\n            table[row][col] = n",
            },
        ),
        Mistake(causes.HIGH_BOUND, {"< rows and": "<= rows and"}),
        Mistake(causes.LOW_BOUND, {"0 <=": "0 <"}),
        Mistake(causes.NEGATIVE, {"0 <= ": ""}),
        Mistake(ONE_SIDE, {"[0] * cols for _ in range(rows)": "[0] * rows for _ in range(cols)"}),
        Mistake(
            causes.SWAPPED, {"(r, c) not in": "(c, r) not in", "(row, col) in": "(col, row) in"}
        ),
        Mistake(causes.MOVE_TABLE, {"in KNIGHT": "in KNIGHT[:7] + KNIGHT[:1]"}),
        Mistake(causes.MOVE_TABLE, {"in KNIGHT": "in KNIGHT[:rows]"}),
    ],
)
