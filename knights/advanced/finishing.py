"""The search that `solve` and `repair` share: from one square, through all that are left."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from .._support.arguments import MAX_STORED
from .._support.messages import Message, explained, later
from .._support.progress import Progress
from ..backtracking import Search
from ..board import Board, Square
from ..tour import GaveUp
from . import existence
from .closing import wander
from .covering import Cover
from .deciding import Answer, decide
from .existence import EXHAUSTED
from .forcing import force
from .graphs import Graph, Numbered, graph_of, has_one_way_moves

GIVES_ANSWERS = True
MAX_COVERED = 1_500_000  # squares
MAX_SEARCHED = 250_000  # squares, where a cover does not apply

_COVERING = later("Covering with cycles: {done:,} of {size:,} squares")
_JOINING = later("Joining the cycles: {spent:,} of at most {limit:,} steps")


class Effort(Progress):
    """Watches `decide`: it counts the steps, reports them, and raises GaveUp past the limit."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit, self.spent, self._next_look = limit, 0, 0

    def __call__(self, kind: str, cover: Cover, vertices: Sequence[int], steps: int) -> None:
        self.spend(steps)
        if self.spent >= self._next_look:
            self._next_look, size = self.spent + 200, len(cover.squares)
            template = _COVERING if kind == "cover" and self.spent <= size else _JOINING
            self.show(template, done=self.spent, size=size, spent=self.spent, limit=self.limit)

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise self.gave_up()

    def gave_up(self) -> GaveUp:
        self.spent = self.limit
        reason = later("Gave up after {steps:,} steps; a tour may still exist.")
        return explained(
            GaveUp,
            Message("out-of-steps", reason, steps=self.limit),
            Message("larger-budget", "Try max_steps={steps:_}.", steps=10 * self.limit),
        )


def require_searchable(board: Board, limit: int = MAX_COVERED) -> None:
    if board.rows * board.cols > limit:
        reason = Message(
            "too-large-to-search",
            "Gave up: this needs a search, and the board is too large, with over {limit:,} "
            "squares. A tour may still exist.",
            limit=limit,
        )
        advice = Message("try-warnsdorff", "Try a smaller board, or warnsdorff(board).")
        raise explained(GaveUp, reason, advice if board.rows * board.cols <= MAX_STORED else None)


def finish(board: Board, start: Square, ends: Collection[Square] | None, effort: Effort) -> Answer:
    """Return a path from the start to one of `ends`, or why there is none. May give up.

    With None for the ends, it must be a closed tour.
    """
    require_searchable(board)
    if has_one_way_moves(board):
        return _backtrack(board, start, ends, effort)
    graph = Numbered.of_board(board, start)
    if obstacle := existence.on_numbered(graph, closed=ends is None):
        return obstacle
    if not graph.alternates or board.size == 1:
        require_searchable(board, MAX_SEARCHED)
        last = board.neighbors(start) if ends is None else ends
        return _force(graph_of(board), start, last, effort)
    if ends is None:
        return decide(Cover(graph, None), effort)
    wanted, colour = set(ends) - {start}, (board.size - 1) % 2
    possible = [v for v, s in enumerate(graph.squares) if graph.colour[v] == colour and s in wanted]
    if not possible:
        return existence.wrong_colour(min(wanted), board.size)
    return decide(Cover(graph, possible), effort)


def _backtrack(
    board: Board, start: Square, ends: Collection[Square] | None, effort: Effort
) -> Answer:
    """With one-way moves, no part of a path can be turned round."""
    require_searchable(board, MAX_SEARCHED)
    placements = (effort.limit - effort.spent) // 10 + 1
    search = Search(
        board, start, closed=ends is None, prune=True, order="warnsdorff", max_steps=placements
    )
    try:
        tours = (list(tour) for tour in search.tours() if ends is None or tour[-1] in ends)
        return next(tours, EXHAUSTED)
    except GaveUp:
        raise effort.gave_up() from None


def _force(graph: Graph, start: Square, ends: Collection[Square], effort: Effort) -> Answer:
    """For a piece such as the king, which need not change colour."""
    ends, steps = set(ends), effort.limit - effort.spent
    with suppress(GaveUp):  # a short search often decides a tight board at once
        return force(graph, start, ends, steps // 50) or EXHAUSTED
    with suppress(GaveUp):
        found = wander(graph, [start], ends, steps // 2) or force(graph, start, ends, steps // 2)
        return found or EXHAUSTED
    raise effort.gave_up()
