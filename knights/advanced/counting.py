"""Counting tours exactly: which method fits, and whether it can finish."""

from itertools import pairwise

from .._support.arguments import require_board, whole
from .._support.messages import Message, explained, later
from .._support.progress import Progress
from ..backtracking import Search
from ..board import Board, Square, SquareLike
from ..tour import GaveUp
from . import existence
from .estimating import MAX_ESTIMATED
from .frontier import MAX_SLOTS, Sweep
from .graphs import Graph, graph_of, has_one_way_moves

GIVES_ANSWERS = True
MAX_WIDTH = 13  # vertices on the frontier: enough for a knight's board with a side of 6
ANY_WIDTH = 42  # a board with no more squares than this is tried on a wider frontier too
MAX_COUNTED = 3_000  # squares
MAX_STATES = 30_000_000  # over the whole run
MAX_HELD = 10_000_000  # states at one time, whatever the budget
_HOURS = 10**9  # a larger budget of states is not worth advising

_PASSES = {
    "plan": later("Planning: {spent:,} of at most {limit:,} states"),
    "sweep": later("Counting: {spent:,} of at most {limit:,} states"),
}


class _Refusal(Exception):
    """Its arguments are the messages."""


class _Budget(Progress):
    def __init__(self, states: int, progress: bool) -> None:
        super().__init__(progress)
        self.limit, self.spent, self._this_pass = states, 0, {"plan": 0, "sweep": 0}

    def spend(self, stage: str, states: int, to_come: float) -> None:
        """A forecast is rough, so it counts only once a pass is well under way, and by half."""
        if states > MAX_HELD:
            reason = later("Gave up counting exactly: it needs over {limit:,} states at one time.")
            raise _Refusal(Message("too-many-states", reason, limit=MAX_HELD))
        is_plan = stage == "plan"
        states *= 4 if is_plan else 1  # those are kept, and gone through again
        self.spent += states
        self._this_pass[stage] += states
        self.show(_PASSES[stage], spent=self.spent, limit=self.limit)
        forecast = int(states * to_come) * (self._this_pass[stage] > self.limit // 50)
        if self.spent + forecast // 2 > self.limit or states > self.limit // 10:
            raise self.refusal(max((20 if is_plan else 3) * (self.spent + forecast), 30 * states))

    def refusal(self, wanted: int) -> _Refusal:
        reason = later("Gave up counting exactly: it needs more states than its budget.")
        states = MAX_STATES if self.limit < MAX_STATES else 10 ** len(str(wanted))
        advice = Message("more-states", "Try max_states={states:_}.", states=states)
        hopeless = Message("hours", "A budget that was large enough would take hours.")
        return _Refusal(Message("out-of-states", reason), advice if states <= _HOURS else hopeless)


def count_tours(
    board: Board,
    *,
    start: SquareLike | None = None,
    closed: bool = False,
    max_states: int = MAX_STATES,
    progress: bool = True,
) -> int:
    """Count a board's tours exactly.

    By default this counts numberings, from every start or from one. So a tour and its reverse
    are two, and closed tours are included. With `closed`, it counts cycles, which have no start
    and no direction.

    Time is exponential in the board's shorter side, and linear in the longer. A knight's board
    with both sides above 6 raises GaveUp at once. A run also gives up when it passes
    `max_states`, or a tenth of that at one time, or sees that it will need twice as many.

    >>> count_tours(Board(5)), count_tours(Board(5), start="a1")
    (1728, 304)
    >>> count_tours(Board(3, 10), closed=True)
    16
    """
    require_board(board)
    first = None if start is None else board.square(start)
    try:
        with _Budget(whole(max_states, "max_states", least=1), progress) as budget:
            return _count(board, first, closed, budget)
    except _Refusal as refusal:
        advice = Message("try-estimate", "For an estimate, use estimate_tours(board).")
        can_estimate = not closed and board.rows * board.cols <= MAX_ESTIMATED
        raise explained(GaveUp, *refusal.args, advice if can_estimate else None) from None


def _count(board: Board, first: Square | None, closed: bool, budget: _Budget) -> int:
    if (closed or first) and existence.by_counting(board, first or next(iter(board)), closed):
        return 0
    if board.size == 1:
        return 1
    if board.rows * board.cols > MAX_COUNTED:
        reason = later("Gave up counting exactly: the board has more than {limit:,} squares.")
        raise _Refusal(Message("too-many-squares", reason, limit=MAX_COUNTED))
    if has_one_way_moves(board):
        return _enumerate(board, first, closed, budget)
    graph = graph_of(board)
    obstacle = existence.on_graph(graph, first or next(iter(board)), closed)
    if obstacle and (closed or first or obstacle.kind == "unreachable"):
        return 0

    order = min(sorted(graph), sorted(graph, key=lambda s: s[::-1]), key=lambda o: _width(graph, o))
    limit = MAX_WIDTH if board.size > ANY_WIDTH else MAX_SLOTS - 3
    if (width := _width(graph, order)) > limit:
        reason = later(
            "Gave up counting exactly: the board is too wide, with a frontier of {width}; the "
            "limit is {limit}."
        )
        raise _Refusal(Message("too-wide", reason, width=width, limit=limit))
    number = {square: n for n, square in enumerate(order)}
    rows = [
        sorted(number[s] for s in graph[square] if number[s] > n) for square, n in number.items()
    ]
    joined: tuple[int, ...] = ()
    if not closed:  # an extra vertex, next to every square, turns each path into a cycle
        home = len(order)
        rows = [row + [home] * (square != first) for square, row in zip(order, rows, strict=True)]
        rows.append([])
        joined = (number[first], home) if first else ()
    cycles = Sweep(rows, joined).count(budget.spend)
    return cycles if closed or first else 2 * cycles


def _width(graph: Graph, order: list[Square]) -> int:
    """Return the most squares that are ever waiting, with an edge to a finished square."""
    done: set[Square] = set()
    frontier: set[Square] = set()
    widest = 0
    for square in order:
        done.add(square)
        frontier = {other for other in [*frontier, *graph[square]] if other not in done}
        widest = max(widest, len(frontier))
    return widest


def _enumerate(board: Board, first: Square | None, closed: bool, budget: _Budget) -> int:
    """With one-way moves a cycle has a direction, which a frontier forgets. So list the tours."""
    starts = [first or next(iter(board))] if closed or first else list(board)
    share = budget.limit // (10 * len(starts)) + 1
    tours = (
        t
        for s in starts
        for t in Search(board, s, closed=closed, prune=True, max_steps=share).tours()
    )
    try:
        if closed:
            return len({frozenset(map(frozenset, pairwise([*t, t[0]]))) for t in tours})
        return sum(1 for _ in tours)
    except GaveUp:
        raise budget.refusal(2 * budget.limit) from None
