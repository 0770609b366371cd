"""Short proofs that a tour is impossible. See the chapters "existence" and "other-pieces"."""

from dataclasses import dataclass
from typing import NamedTuple

from .._support.messages import Message, later, verbatim
from ..board import KNIGHT, Board, Square
from .graphs import Graph, Numbered

GIVES_ANSWERS = True


@dataclass(init=False, unsafe_hash=True)
class Obstacle:
    """Why there is no tour.

    `kind` is "unreachable", "dead ends", "colours", "four rows", "ends", "shortage", "falls
    apart" or "exhausted". `reason` is the argument in words, and `message` is the same as data.
    `squares` are those to point at, if any. `tight` and `cases` hold the rest of a longer proof:
    `docs/solvers.md` says how to check one.
    """

    kind: str
    message: Message
    squares: tuple[Square, ...]

    def __init__(
        self,
        kind: str,
        reason: Message | str,
        squares: tuple[Square, ...] = (),
        tight: tuple[tuple[Square, ...], ...] = (),
        cases: tuple["Case", ...] = (),
    ) -> None:
        self.kind, self.message, self.squares = kind, verbatim(reason), squares
        self.tight, self.cases = tight, cases

    @property
    def reason(self) -> str:
        return str(self.message)


class Case(NamedTuple):
    """The neighbors to which one square might be joined, and why there is then no tour."""

    kept: tuple[Square, ...]
    obstacle: Obstacle


EXHAUSTED = Obstacle(
    "exhausted", Message("exhausted", "An exhaustive search has ruled out every path.")
)

# By axis (0 for rows), and by whether the tour is to be closed.
_FOUR_LINES = {
    (0, True): later(
        "With four rows, every move from the outer two lands in the inner two, which have no more "
        "squares. A closed tour must therefore alternate between inner and outer. "
        "It alternates colour too, so it could visit outer squares of only one colour."
    ),
    (0, False): later(
        "With four rows, every move from the outer two lands in the inner two, which have no more "
        "squares. A tour that starts in the inner rows must therefore alternate between inner and "
        "outer. It alternates colour too, so it could visit outer squares of only one colour."
    ),
    (1, True): later(
        "With four columns, every move from the outer two lands in the inner two, which have no "
        "more squares. A closed tour must therefore alternate between inner and outer. "
        "It alternates colour too, so it could visit outer squares of only one colour."
    ),
    (1, False): later(
        "With four columns, every move from the outer two lands in the inner two, which have no "
        "more squares. A tour that starts in the inner columns must therefore alternate between "
        "inner and outer. It alternates colour too, so it could visit outer squares of only one "
        "colour."
    ),
}


def is_knights_rectangle(board: Board) -> bool:
    return not board.holes and set(board.moves) == set(KNIGHT)


def _unreachable(square: Square, start: Square) -> Obstacle:
    reason = Message(
        "unreachable",
        "The square {square} is unreachable: no moves lead there from {start}.",
        square=square,
        start=start,
    )
    return Obstacle("unreachable", reason, (square,))


def _colours(same: int, other: int, closed: bool) -> Obstacle | None:
    """Judge a board on which every move changes colour, by the count of the start's colour."""
    if same == other or (same == other + 1 and not closed):
        return None
    if closed:
        template = later(
            "Every move changes colour, so a closed tour needs equally many squares of each "
            "colour. But {same:,} have the start's colour, and {other:,} do not."
        )
    else:
        template = later(
            "Every move changes colour, so a tour needs as many squares of the start's colour as "
            "of the other, or one more. But {same:,} have the start's colour, and {other:,} do not."
        )
    return Obstacle("colours", Message("colours", template, same=same, other=other, closed=closed))


def changes_colour(board: Board) -> bool:
    return all((dr + dc) % 2 for dr, dc in board.moves)


def by_counting(board: Board, start: Square, closed: bool) -> Obstacle | None:
    """Count the two colours of a chessboard. Takes time in proportion to the number of holes."""
    if closed and board.size < 3:
        reason = Message("too-few-squares", "A closed tour needs at least three squares.")
        return Obstacle("dead ends", reason)
    if not changes_colour(board):
        return None
    even = (board.rows * board.cols + 1) // 2 - sum(sum(hole) % 2 == 0 for hole in board.holes)
    same = board.size - even if sum(start) % 2 else even
    return _colours(same, board.size - same, closed)


def on_rectangle(board: Board, start: Square, closed: bool) -> Obstacle | None:
    """Return the knight's obstacle, on any rectangle but a few small ones. Takes constant time."""
    rows, cols, (row, col) = board.rows, board.cols, start
    if min(rows, cols) <= 2 and board.size > 1:
        # Every move goes two squares along the board, so the next line across it is out of reach.
        beside = (row, col - 1 if col else 1) if cols >= rows else (row - 1 if row else 1, col)
        return _unreachable(beside, start)
    if rows == cols == 3:
        return _unreachable((0, 0) if start == (1, 1) else (1, 1), start)
    for axis, count in enumerate((rows, cols)):
        if count == 4 and (closed or start[axis] in (1, 2)):
            template = _FOUR_LINES[axis, bool(closed)]
            return Obstacle("four rows", Message("four-lines", template, axis=axis, closed=closed))
    return by_counting(board, start, closed)


def on_graph(graph: Graph, start: Square, closed: bool) -> Obstacle | None:
    """Look for an obstacle on any board whose moves can be made backwards. Takes linear time."""
    return on_numbered(Numbered.of_graph(graph, start), closed)


def on_numbered(graph: Numbered, closed: bool) -> Obstacle | None:
    squares, start = graph.squares, graph.squares[graph.start]
    if None in graph.colour:
        return _unreachable(squares[graph.colour.index(None)], start)
    lonely = (s for s, edges in zip(squares, graph.edges, strict=True) if len(edges) == 1)
    ends = tuple(square for square in lonely if closed or square != start)
    if closed and ends:
        reason = Message(
            "one-neighbor",
            "The square {square} has only one neighbor, and a closed tour needs two.",
            square=ends[0],
        )
        return Obstacle("dead ends", reason, ends)
    if len(ends) > 1:
        reason = Message(
            "two-last-squares",
            "The squares {one} and {other} have one neighbor each, so both would have to be the "
            "last.",
            one=ends[0],
            other=ends[1],
        )
        return Obstacle("dead ends", reason, ends)
    same = tuple(s for s, colour in zip(squares, graph.colour, strict=True) if colour == 0)
    obstacle = _colours(len(same), len(squares) - len(same), closed) if graph.alternates else None
    return obstacle and Obstacle("colours", obstacle.message, same)


def wrong_colour(end: Square, size: int) -> Obstacle:
    """Return the obstacle for an end that the colours rule out."""
    template = (
        later(
            "Every move changes colour, and a tour makes {moves:,} moves, so it ends on the "
            "start's colour. But {end} has the other colour."
        )
        if size % 2
        else later(
            "Every move changes colour, and a tour makes {moves:,} moves, so it does not end on "
            "the start's colour. But {end} has that colour."
        )
    )
    return Obstacle("ends", Message("end-colour", template, moves=size - 1, end=end), (end,))


def by_ends(board: Board, start: Square, end: Square, closed: bool) -> Obstacle | None:
    """Look at the first and the last square alone. Takes constant time."""
    if end == start and board.size > 1:
        reason = Message("same-ends", "A tour visits its start only once, so it cannot end there.")
        return Obstacle("ends", reason, (end,))
    if closed and start not in board.neighbors(end):
        template = later("A closed tour ends one move from its start, and {end} is not.")
        return Obstacle("ends", Message("ends-apart", template, end=end), (end,))
    if changes_colour(board) and (sum(start) + sum(end) + board.size) % 2 == 0:
        return wrong_colour(end, board.size)
    return None
