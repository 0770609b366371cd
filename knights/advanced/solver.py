"""The best method for each board: a construction, a proof, or a search."""

from typing import NoReturn

from .._support.arguments import require_board, whole
from .._support.messages import Message, explained, later
from ..backtracking import backtrack
from ..board import Board, Square, SquareLike
from ..tour import NoTour, Tour
from . import existence
from .existence import EXHAUSTED, Obstacle
from .finishing import finish, require_searchable
from .graphs import graph_of, has_one_way_moves
from .lazy import LazyTour
from .stitching import construct

GIVES_ANSWERS = True
MAX_STEPS = 10_000_000  # a few seconds


def solve(
    board: Board, start: SquareLike = (0, 0), *, closed: bool = False, max_steps: int = MAX_STEPS
) -> Tour:
    """Return a tour from the start, or raise NoTour with the reason that there is none.

    For the knight on a rectangle of any size this always answers, at once. The tour is lazy:
    `tour[k]` and `tour.index(square)` take constant time, and listing it, or
    `numpy.asarray(tour)`, takes linear time and is refused past 25 million squares. It is
    closed whenever the board allows.

    Other pieces, and boards with holes, need a search, of at most 250,000 squares. That raises
    GaveUp if `max_steps` is not enough. The same arguments always give the same result.

    >>> solve(Board(10**9)).index("a1") < 10**18
    True
    >>> solve(Board(3))
    Traceback (most recent call last):
    knights.tour.NoTour: No tour of the 3x3 board starts at (0, 0). ...
    """
    require_board(board)
    square, max_steps = board.square(start), whole(max_steps, "max_steps", least=1)
    if not existence.is_knights_rectangle(board):
        return _search(board, square, closed, max_steps)
    if obstacle := existence.on_rectangle(board, square, closed):
        _refuse(board, square, closed, obstacle)
    short, long = sorted((board.rows, board.cols))
    if long < (9 if short == 3 else 5):  # too small for the blocks, and quick to search
        try:
            return backtrack(board, square, closed=closed, prune=True, order="warnsdorff")
        except NoTour:
            _refuse(board, square, closed, EXHAUSTED)
    return LazyTour(board, construct(board.rows, board.cols, square), square)


def _refuse(board: Board, start: Square, closed: bool, obstacle: Obstacle) -> NoReturn:
    template = (
        later("There is no closed tour of the {rows}x{cols} board.")
        if closed
        else later("No tour of the {rows}x{cols} board starts at {start}.")
    )
    claim = Message("no-tour", template, rows=board.rows, cols=board.cols, start=start)
    error = explained(NoTour, claim, obstacle.message)
    error.obstacle = obstacle
    raise error from None


def _search(board: Board, start: Square, closed: bool, max_steps: int) -> Tour:
    if obstacle := existence.by_counting(board, start, closed):
        _refuse(board, start, closed, obstacle)
    require_searchable(board)
    if not has_one_way_moves(board):
        if obstacle := existence.on_graph(graph_of(board), start, closed):
            _refuse(board, start, closed, obstacle)
    tour = finish(board, [start], 1, closed, max_steps)
    if tour is None:
        _refuse(board, start, closed, EXHAUSTED)
    return tour
