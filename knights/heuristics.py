"""Warnsdorff's rule: go where the fewest onward moves remain."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ._support import arguments, progress
from .board import Board, Square, SquareLike, backwards
from .tour import Tour

GIVES_ANSWERS = True  # you may read this file, but a graded answer may not call it


def ranked(squares: list[Any], access: Callable[[Any], int], tie_break: Any = None) -> list[Any]:
    """Sort squares by `access(square)`. In a tie for first, the lowest `tie_break(square)` wins."""
    order = sorted(squares, key=access)
    if tie_break and len(order) > 1 and access(order[0]) == access(order[1]):
        tied = [square for square in order if access(square) == access(order[0])]
        return sorted(tied, key=tie_break) + order[len(tied) :]
    return order


class Position:
    """A walk in progress, as a tie-break sees it: its `board`, its `path` and what is left."""

    def __init__(self, board: Board, seed: int | None = None) -> None:
        self.board = board
        self.path: list[Square] = []
        self.random = random.Random(seed)
        self._table = board.accessibility()
        self._visited = [[False] * board.cols for _ in range(board.rows)]
        self._backwards = backwards(board)

    def candidates(self, square: Square) -> list[Square]:
        """Return the unvisited neighbors of a square, in move order."""
        return [(r, c) for r, c in self.board.neighbors(square) if not self._visited[r][c]]

    def accessibility(self, square: Square) -> int:
        """Return how many unvisited neighbors a square has, or 0 if it is visited."""
        row, col = square
        return 0 if self._visited[row][col] else self._table[row][col]

    def _visit(self, square: Square) -> None:
        self.path.append(square)
        self._visited[square[0]][square[1]] = True
        for row, col in self._backwards.neighbors(square):  # each has lost one onward move
            self._table[row][col] -= 1  # visited squares too, but nobody reads their numbers


TieBreak = Callable[[Square, Position], float]  # scores a tied square; the lowest score wins


def _look_ahead(square: Square, position: Position) -> float:
    return min([position.accessibility(s) for s in position.candidates(square)], default=0)


def _pohl(square: Square, position: Position) -> float:
    return sum([position.accessibility(s) for s in position.candidates(square)])


def _roth(square: Square, position: Position) -> float:
    down = square[0] - (position.board.rows - 1) / 2
    across = square[1] - (position.board.cols - 1) / 2
    return -(down**2 + across**2)  # further from the centre is lower, and so better


TIE_BREAKS: dict[str, TieBreak] = {
    "first": lambda square, position: 0,
    "random": lambda square, position: position.random.random(),
    "look_ahead": _look_ahead,
    "pohl": _pohl,
    "roth": _roth,
}


def _walk(position: Position, start: Square, rules: list[TieBreak]) -> Iterator[Square]:
    """While there is a candidate, go to the least accessible one. Yield each square visited."""

    def scores(square: Square) -> list[float]:  # lists compare item by item, as words do
        return [rule(square, position) for rule in rules]

    candidates = [start]
    while candidates:
        best = ranked(candidates, position.accessibility, scores)[0]
        position._visit(best)
        yield best
        candidates = position.candidates(best)


def warnsdorff(
    board: Board,
    start: SquareLike = (0, 0),
    *,
    tie_break: str | TieBreak | Sequence[str | TieBreak] = "first",
    seed: int | None = None,
) -> Tour:
    """Always move to the least accessible square, and never back up.

    The tour is unfinished if the knight gets stuck, which does not mean that none exists.
    Time and memory are proportional to the number of squares.

    Args:
        board: Where to walk.
        start: The first square.
        tie_break: "first" (move order), "random", "look_ahead" (the lowest accessibility
            among a square's candidates), "pohl" (the lowest sum of those) or "roth"
            (furthest from the centre). Or your own `score(square, position)`, where the
            lowest score wins. Or a list of these, applied in turn, such as
            `["pohl", "random"]`. The first move wins any tie that is left.
        seed: Makes "random" repeatable.

    >>> warnsdorff(Board(8)).is_complete
    True
    >>> len(warnsdorff(Board(8), (2, 4)))
    60
    """
    arguments.require_room(board)
    start, rules = board.square(start), arguments.tie_breaks(tie_break, TIE_BREAKS)
    squares = _walk(Position(board, seed), start, rules)
    return Tour(board, progress.with_progress(squares, board.size))
