"""The search that `solve` and `repair` share: from a fixed opening to a whole tour."""

from collections.abc import Sequence

from .._support.messages import Message, explained
from .._support.progress import more_steps
from ..backtracking import Search
from ..board import Board, Square
from ..tour import GaveUp, Tour
from . import existence
from .closing import wander
from .forcing import force
from .graphs import graph_of, has_one_way_moves

GIVES_ANSWERS = True
MAX_SEARCHED = 250_000  # squares


def require_searchable(board: Board) -> None:
    if board.rows * board.cols > MAX_SEARCHED:
        reason = Message(
            "too-large-to-search",
            "Gave up: this needs a search, and the board is too large, with over {limit:,} "
            "squares. A tour may still exist.",
            limit=MAX_SEARCHED,
        )
        advice = Message("try-warnsdorff", "Try a smaller board, or warnsdorff(board).")
        raise explained(GaveUp, reason, advice)


def finish(
    board: Board, path: Sequence[Square], keep: int, closed: bool, max_steps: int
) -> Tour | None:
    """Return a tour that begins with `path[:keep]`, or None if there is none. May give up."""
    fixed, here = list(path[: keep - 1]), path[keep - 1]
    rest = Board(board.rows, board.cols, moves=board.moves, holes=[*board.holes, *fixed])
    if has_one_way_moves(board):  # with one-way moves, a tail cannot be reversed
        options = Search(rest, here, prune=True, order="warnsdorff", max_steps=max_steps // 10 + 1)
        tours = (Tour(board, [*fixed, *tour]) for tour in options.tours())
        return next((tour for tour in tours if tour.is_closed or not closed), None)
    graph = graph_of(rest)
    ends = graph.keys() & board.neighbors(path[0]) if closed else graph.keys()
    if not ends or existence.on_graph(graph, here, closed=False):
        return None
    try:
        found = force(graph, here, ends, max_steps // 50)  # often decides a tight board at once
    except GaveUp:
        found = wander(graph, list(path[keep - 1 :]), ends, max_steps // 2)
        try:
            found = found or force(graph, here, ends, max_steps // 2)
        except GaveUp:
            reason = Message(
                "out-of-steps",
                "Gave up after {steps:,} steps; a tour may still exist.",
                steps=max_steps,
            )
            raise explained(GaveUp, reason, more_steps(max_steps)) from None
    return Tour(board, fixed + found) if found else None
