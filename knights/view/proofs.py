"""Pictures of the reasons why there is no tour."""

from .._support.text import describe
from ..advanced.existence import Obstacle
from ..advanced.solver import solve
from ..board import Board, Square, SquareLike
from ..tour import NoTour
from .picture import Picture
from .svg import draw


def obstacle_marks(board: Board, obstacle: Obstacle) -> dict[Square, tuple[str, str]]:
    """Return a (role, label) for each square that the argument is about."""
    if obstacle.kind == "colours":
        return {square: ("path", "●") for square in board if sum(square) % 2 == 0}
    if obstacle.kind == "four rows":
        axis = obstacle.message.fields["axis"]
        outer = [square for square in board if square[axis] in (0, 3)]
        return {s: ("fault", "✕") if sum(s) % 2 else ("path", "●") for s in outer}
    return dict.fromkeys(obstacle.squares, ("fault", "✕"))


def explain(board: Board, start: SquareLike = (0, 0), *, closed: bool = False) -> Picture:
    """Draw the tour that `solve` finds, or its reason why there is none.

    >>> explain(Board(3))
    No tour of the 3x3 board starts at (0, 0). The square (1, 1) is unreachable...
    """
    try:
        tour = solve(board, start, closed=closed)
    except NoTour as error:
        marks = obstacle_marks(board, error.obstacle)
        return draw(
            board,
            knight=None if closed else start,
            marks={square: role for square, (role, _) in marks.items()},
            labels={square: label for square, (_, label) in marks.items()},
            caption=str(error),
            width=360,
        )
    return draw(board, tour, caption=describe(tour))
