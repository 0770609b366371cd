"""Pictures of the reasons why there is no tour."""

from .._support.messages import later, say, sentences
from .._support.text import describe
from ..advanced.existence import Obstacle
from ..advanced.solver import solve
from ..board import Board, Square, SquareLike
from ..tour import NoTour
from .picture import Drawing, Picture
from .svg import draw

_KEYS = {
    "colours": later("Key: ○ marks the light squares."),
    "four rows": later("Key: ○ marks the light outer squares, and ● the dark ones."),
    "unreachable": later("Key: ! marks the square that cannot be reached."),
    "dead ends": later("Key: ! marks each square with only one neighbor."),
    "ends": later("Key: ! marks the square that was to be the last."),
    "shortage": later("Key: ! marks the squares that are short of edges, and ○ their neighbors."),
    "falls apart": later(
        "Key: ! marks the part that is cut off. A number marks squares that need every edge that "
        "their neighbors can give, once the lower numbers have had theirs."
    ),
    "exhausted": later("Key: ! marks the square whose choices were tried, and ○ its neighbors."),
}
_OWN_COLOURS = later("Key: ○ marks the squares that are an even number of moves from the start.")


def obstacle_marks(board: Board, obstacle: Obstacle) -> dict[Square, tuple[str, str]]:
    """Return a (role, label) for each square that the argument is about."""
    if obstacle.kind == "colours":
        light = obstacle.squares or [square for square in board if sum(square) % 2 == 0]
        return dict.fromkeys(light, ("path", "○"))
    if obstacle.kind == "four rows":
        outer = [square for square in board if square[obstacle.message.fields["axis"]] in (0, 3)]
        return {s: ("other", "●") if sum(s) % 2 else ("path", "○") for s in outer}
    marks = dict.fromkeys(obstacle.squares, ("fault", "!"))
    if obstacle.kind in ("shortage", "exhausted"):
        marks |= {other: ("candidate", "○") for s in marks for other in board.neighbors(s)}
    for number, group in enumerate(obstacle.tight if obstacle.kind == "falls apart" else (), 1):
        marks |= {
            s: ("fault", f"{number}!") if s in marks else ("path", str(number)) for s in group
        }
    return marks


def obstacle_key(obstacle: Obstacle) -> str:
    """Say what `obstacle_marks` stand for."""
    if obstacle.kind == "colours" and obstacle.squares:
        return say(_OWN_COLOURS)
    is_marked = obstacle.squares or obstacle.kind in ("colours", "four rows")
    return say(_KEYS[obstacle.kind]) if is_marked else ""


def draw_obstacle(
    board: Board, obstacle: Obstacle, knight: SquareLike | None, words: str = ""
) -> Drawing:
    marks = obstacle_marks(board, obstacle)
    return draw(
        board,
        knight=knight,
        marks={square: role for square, (role, _) in marks.items()},
        labels={square: label for square, (_, label) in marks.items()},
        caption=sentences([words, obstacle_key(obstacle)]),
    )


def explain(
    board: Board, start: SquareLike = (0, 0), *, closed: bool = False, end: SquareLike | None = None
) -> Picture:
    """Draw the tour that `solve` finds, or its reason why there is none.

    >>> explain(Board(3))
    No tour of the 3x3 board starts at (0, 0). The square (1, 1) is unreachable...
    """
    try:
        tour = solve(board, start, closed=closed, end=end)
    except NoTour as error:
        return draw_obstacle(board, error.obstacle, None if closed else start, str(error))
    closing = [(tour[-1], tour[0], "start")] if tour.is_closed else []
    return draw(board, tour, lines=closing, caption=describe(tour))
