"""Finishing or closing a given path, with as little change as possible."""

from collections.abc import Sequence
from contextlib import suppress

from .._support.arguments import whole
from .._support.messages import later, say
from ..board import Board, Square, backwards
from ..tour import GaveUp, Tour
from .existence import Obstacle
from .finishing import Effort, finish, require_searchable
from .solver import MAX_STEPS, solve_with

GIVES_ANSWERS = True

_ALL = later("{tour}. It keeps all {given:,} of the squares that were given")
_MOST = later(
    "{tour}. It keeps the first {kept:,} of the {given:,} squares that were given, and no such "
    "tour keeps more"
)
_SOME = later(
    "{tour}. It keeps the first {kept:,} of the {given:,} squares that were given, and a larger "
    "max_steps may keep more"
)


class Repaired(Tour):
    """A tour that begins with `kept` squares of another. `is_best` says that none keeps more."""

    def __init__(self, board: Board, squares: Sequence[Square], given: Tour, most: int) -> None:
        super().__init__(board, squares)
        self.kept, self._given = _shared(squares, given), given.size
        self.is_best = self.kept >= min(most, given.size)

    def _described(self, words: str) -> str:
        template = _ALL if self.kept == self._given else _MOST if self.is_best else _SOME
        return (
            say(template, tour=words, kept=self.kept, given=self._given) if self._given else words
        )


def _shared(one: Sequence[Square], other: Sequence[Square]) -> int:
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), len(other))


def _finished(
    board: Board, opening: list[Square], closed: bool, effort: Effort
) -> list[Square] | None:
    """Return a tour that begins with an opening, or None if there is none. May give up."""
    rest = Board(board.rows, board.cols, moves=board.moves, holes=[*board.holes, *opening[:-1]])
    ends = set(backwards(board).neighbors(opening[0])) - set(opening) if closed else rest
    effort.spend(rest.size)
    found = finish(rest, opening[-1], ends, effort) if ends else None
    return None if found is None or isinstance(found, Obstacle) else opening[:-1] + found


def _most_to_keep(board: Board, path: list[Square], closed: bool) -> int:
    """A closed tour must save one of its start's neighbors for the end."""
    doors = backwards(board).neighbors(path[0]) if closed else []
    return max((path.index(s) if s in path else len(path) for s in doors), default=len(path))


def repair(tour: Tour, *, closed: bool = False, max_steps: int = MAX_STEPS) -> Repaired:
    """Finish an unfinished tour, or close an open one, keeping as much of its opening as it can.

    The start never changes. The result's `kept` is how many squares of the opening it shares,
    and `is_best` is true if it is proved that no tour keeps more. Raises NoTour or GaveUp only
    if `solve` does from that start, or if the board is too large to search.

    >>> from knights import Board, warnsdorff
    >>> mended = repair(warnsdorff(Board(8), (2, 4)))
    >>> mended.kept, mended.is_best
    (54, True)
    """
    if not isinstance(tour, Tour):
        raise TypeError(say("repair needs a Tour. Make one with Tour(board, squares)."))
    board, max_steps = tour.board, whole(max_steps, "max_steps", least=1)
    require_searchable(board)
    path = list(tour) or [next(iter(board))]
    if tour.is_closed if closed else tour.is_complete:
        return Repaired(board, path, tour, len(path))
    with Effort(max_steps) as effort:  # a proof that nothing can work saves every attempt
        best = list(solve_with(effort, board, path[0], closed))

    # If an opening can be finished, so can any shorter one. Short endings are quick to try, so
    # give up 0, 3, 15, ... squares, and then halve the range that is in doubt.
    most = high = _most_to_keep(board, path, closed)
    low, stride, left = _shared(best, path), 1, max_steps
    while low < high and left > 0:
        keep = max(high + 1 - stride, (low + high + 1) // 2)
        with Effort(left // 2 + 1) as effort, suppress(GaveUp):
            if found := _finished(board, path[:keep], closed, effort):
                best, low = found, _shared(found, path)
            else:
                most = keep - 1
        high, stride, left = high if low >= keep else keep - 1, 4 * stride, left - effort.spent
    return Repaired(board, best, tour, most)
