"""The best method for each board: a construction, a proof, or a search."""

from typing import NoReturn

from .._support.arguments import require_board, whole
from .._support.messages import Message, explained, later
from ..backtracking import Search
from ..board import Board, Square, SquareLike
from ..tour import NoTour, Tour
from . import existence
from .existence import Obstacle
from .finishing import Effort, finish
from .lazy import LazyTour
from .stitching import construct

GIVES_ANSWERS = True
MAX_STEPS = 10_000_000

_NO_CLOSED = later("There is no closed tour of the {rows}x{cols} board.")
_NONE_FROM = later("No tour of the {rows}x{cols} board starts at {start}.")
_NONE_BETWEEN = later("No tour of the {rows}x{cols} board goes from {start} to {end}.")
_NO_CLOSED_BETWEEN = later("No closed tour of the {rows}x{cols} board goes from {start} to {end}.")
_ABOUT_COLOUR = "colours", "end-colour", "not-last"
_OWN_COLOURS = Message(
    "own-colours",
    "For this piece, a square's colour is whether it is an odd or an even number of moves from "
    "the start.",
)


def solve(
    board: Board,
    start: SquareLike = (0, 0),
    *,
    closed: bool = False,
    max_steps: int = MAX_STEPS,
    end: SquareLike | None = None,
) -> Tour:
    """Return a tour from the start, or raise NoTour with the reason that there is none.

    For the knight on a rectangle of any size this always answers, at once. The tour is lazy:
    `tour[k]` and `tour.index(square)` take constant time, and listing it, or
    `numpy.asarray(tour)`, takes linear time and is refused past 25 million squares. It is
    closed whenever the board allows.

    With holes, another piece, or an `end` for the last square, it covers the board with cycles
    and joins them. That takes roughly linear time, on up to 1.5 million squares, but it raises
    GaveUp if `max_steps` is not enough. The same arguments always give the same result.

    >>> solve(Board(10**9)).index("a1") < 10**18
    True
    >>> solve(Board(8, holes=["d4", "e4"]), "a1", end="h1")
    <Open tour of the 8x8 board, from (7, 0) to (7, 7)>
    >>> solve(Board(3))
    Traceback (most recent call last):
    knights.tour.NoTour: No tour of the 3x3 board starts at (0, 0). ...
    """
    require_board(board)
    with Effort(whole(max_steps, "max_steps", least=1)) as effort:
        last = None if end is None else board.square(end)
        return solve_with(effort, board, board.square(start), closed, last)


def solve_with(
    effort: Effort, board: Board, start: Square, closed: bool, end: Square | None = None
) -> Tour:
    """`solve`, with someone to watch the work."""
    is_plain = existence.is_knights_rectangle(board)
    obstacle = (existence.on_rectangle if is_plain else existence.by_counting)(board, start, closed)
    if obstacle := obstacle or (end and existence.by_ends(board, start, end, closed)):
        _refuse(board, start, closed, end, obstacle)
    if is_plain and not end and (tour := _on_rectangle(board, start, closed)):
        return tour
    found = finish(board, start, [end] if end else None if closed else board, effort)
    if isinstance(found, Obstacle):
        _refuse(board, start, closed, end, found)
    return Tour(board, found)


def _on_rectangle(board: Board, start: Square, closed: bool) -> Tour | None:
    short, long = sorted((board.rows, board.cols))
    if long < (9 if short == 3 else 5):  # too small for the blocks, and quick to search
        search = Search(board, start, closed=closed, prune=True, order="warnsdorff")
        return next(search.tours(), None)
    return LazyTour(board, construct(board.rows, board.cols, start), start)


def _refuse(
    board: Board, start: Square, closed: bool, end: Square | None, obstacle: Obstacle
) -> NoReturn:
    if end:
        template = _NO_CLOSED_BETWEEN if closed else _NONE_BETWEEN
    else:
        template = _NO_CLOSED if closed else _NONE_FROM
    claim = Message("no-tour", template, rows=board.rows, cols=board.cols, start=start, end=end)
    is_own = obstacle.message.id in _ABOUT_COLOUR and not existence.changes_colour(board)
    error = explained(NoTour, claim, obstacle.message, _OWN_COLOURS if is_own else None)
    error.obstacle = obstacle
    raise error from None
