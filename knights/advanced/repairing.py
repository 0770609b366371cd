"""Finishing or closing a given path, with as little change as possible."""

from contextlib import suppress

from .._support.messages import say
from ..tour import GaveUp, Tour
from .finishing import finish, require_searchable
from .solver import MAX_STEPS, solve

GIVES_ANSWERS = True


def repair(tour: Tour, *, closed: bool = False, max_steps: int = MAX_STEPS) -> Tour:
    """Finish an unfinished tour, or close an open one, keeping as much of its opening as it can.

    The start never changes. If the whole of the given path cannot be kept, the result begins
    with the longest part of it that a search within `max_steps` could finish. Raises NoTour or
    GaveUp only if `solve` does from that start.

    >>> from knights import Board
    >>> opening = Tour(Board(8), ["a1", "b3", "d4"])
    >>> repair(opening, closed=True)[:3] == opening[:3]
    True
    """
    if not isinstance(tour, Tour):
        raise TypeError(say("repair needs a Tour. Make one with Tour(board, squares)."))
    if tour.is_closed if closed else tour.is_complete:
        return tour
    board = tour.board
    require_searchable(board)
    path = list(tour) or [next(iter(board))]

    def attempt(keep: int, steps: int) -> Tour | None:
        with suppress(GaveUp):
            return finish(board, path, keep, closed, steps)
        return None

    # A proof that nothing can work is cheaper than any attempt, so ask for one first.
    best, unknown = None, None
    try:
        best = solve(board, path[0], closed=closed, max_steps=max_steps)
    except GaveUp as error:
        unknown = error
    if whole_path := attempt(len(path), max_steps // 2):
        return whole_path
    # If an opening can be finished, so can any shorter one: halve the range that is in doubt.
    low, high = 1, len(path)
    while high - low > 1:
        middle = (low + high) // 2
        if found := attempt(middle, max_steps // (2 * len(path).bit_length())):
            best, low = found, middle
        else:
            high = middle
    if best is None:
        raise unknown or GaveUp()
    return best
