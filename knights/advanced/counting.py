"""Counting tours exactly, by a dynamic program over a frontier. See the chapter "counting".

A loop gives every vertex two edges. We take the vertices in order, and give each its missing
edges, to later vertices. What has been chosen so far is a set of strands, and all that matters
for the future is each later vertex's degree, and which ends belong to the same strand. Choices
that agree on those are counted together.

A first pass looks at degrees alone, which is cheap, and drops every pattern that cannot be
completed. The second pass follows the strands.
"""

from collections import defaultdict
from itertools import combinations, pairwise

from .._support import messages
from .._support.arguments import require_board, whole
from .._support.messages import Message, explained
from .._support.progress import Progress
from ..backtracking import Search
from ..board import Board, Square, SquareLike
from ..tour import GaveUp
from . import existence
from .graphs import Graph, graph_of, has_one_way_moves

GIVES_ANSWERS = True
MAX_WIDTH = 13  # vertices on the frontier: enough for a knight's board with a side of 6
ANY_WIDTH = 42  # a board with no more squares than this is tried whatever its width
MAX_COUNTED = 3_000  # squares
MAX_STATES = 30_000_000  # over the whole run

_PLANNING = messages.later("Planning: {spent:,} of at most {limit:,} states")
_SWEEPING = messages.later("Square {square} of {size}: {spent:,} of at most {limit:,} states")

Degrees = int  # two bits for each vertex
Choice = tuple[tuple[int, ...], Degrees]  # the later vertices to join, and the degrees after that


class _Budget:
    def __init__(self, states: int, progress: bool) -> None:
        self.limit, self.spent, self.report = states, 0, Progress(progress)

    def spend(self, states: int, doing: str, **fields: int) -> None:
        self.spent += states
        self.report.show(doing, spent=self.spent, limit=self.limit, **fields)
        if self.spent > self.limit or states > self.limit // 10:
            raise _too_much(
                Message(
                    "out-of-states", "Gave up counting exactly: it passed its budget of states."
                ),
                Message("more-states", "Try max_states={states:_}.", states=10 * self.limit),
            )


def _too_much(*reasons: Message) -> GaveUp:
    advice = Message("try-estimate", "For an estimate, use estimate_tours(board).")
    return explained(GaveUp, *reasons, advice)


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
    are two, and closed tours are included. With `closed`, it counts loops, which have no start
    and no direction.

    Time is exponential in the board's shorter side, and linear in the longer. A knight's board
    with both sides above 6 raises GaveUp at once. So does any run that passes `max_states`, or
    a tenth of that at one time.

    >>> count_tours(Board(5)), count_tours(Board(5), start="a1")
    (1728, 304)
    >>> count_tours(Board(3, 10), closed=True)
    16
    """
    require_board(board)
    first = None if start is None else board.square(start)
    budget = _Budget(whole(max_states, "max_states", least=1), progress)
    if (closed or first) and existence.by_counting(board, first or next(iter(board)), closed):
        return 0
    if board.size == 1:
        return 1
    if board.rows * board.cols > MAX_COUNTED:
        raise _too_much(
            Message(
                "too-many-squares",
                "Gave up counting exactly: the board has more than {limit:,} squares.",
                limit=MAX_COUNTED,
            )
        )
    if has_one_way_moves(board):
        return _enumerate(board, first, closed, max_states)
    graph = graph_of(board)
    obstacle = existence.on_graph(graph, first or next(iter(board)), closed)
    if obstacle and (closed or first or obstacle.kind == "unreachable"):
        return 0

    order = min(sorted(graph), sorted(graph, key=lambda s: s[::-1]), key=lambda o: _width(graph, o))
    if (width := _width(graph, order)) > MAX_WIDTH and board.size > ANY_WIDTH:
        raise _too_much(
            Message(
                "too-wide",
                "Gave up counting exactly: the board is too wide, with a frontier of {width}; "
                "the limit is {limit}.",
                width=width,
                limit=MAX_WIDTH,
            )
        )
    number = {square: n for n, square in enumerate(order)}
    later = [
        sorted(number[s] for s in graph[square] if number[s] > n) for square, n in number.items()
    ]
    joined: tuple[int, ...] = ()
    if not closed:  # an extra vertex, next to every square, turns each path into a loop
        home = len(order)
        later = [row + [home] * (square != first) for square, row in zip(order, later, strict=True)]
        later.append([])
        joined = (number[first], home) if first else ()
    try:
        loops = _count_loops(later, joined, budget)
    finally:
        budget.report.clear()
    return loops if closed or first else 2 * loops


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


def _plan(
    later: list[list[int]], initial: Degrees, budget: _Budget
) -> list[dict[Degrees, list[Choice]]]:
    """For each vertex and pattern of degrees, return the choices that can still be completed."""
    unused = [len(row) for row in later]  # how many of its edges each vertex has yet to decide
    for row in later:
        for other in row:
            unused[other] += 1
    plan, patterns = [], {initial}
    for vertex, row in enumerate(later):
        for other in row:
            unused[other] -= 1
        nearby = sum(3 << 2 * other for other in [vertex, *row])
        changes = {
            part: _options(vertex, row, part, unused) for part in {p & nearby for p in patterns}
        }
        plan.append({p: [(to, p + change) for to, change in changes[p & nearby]] for p in patterns})
        patterns = {after for choices in plan[-1].values() for _, after in choices}
        budget.spend(4 * len(patterns), _PLANNING)  # these are all kept, so they cost more
    for step in reversed(plan):
        for pattern, choices in list(step.items()):
            choices[:] = [choice for choice in choices if choice[1] in patterns]
            if not choices:
                del step[pattern]
        patterns = set(step)
    return plan


def _options(vertex: int, row: list[int], degrees: Degrees, unused: list[int]) -> list[Choice]:
    """Return the ways to give a vertex its two edges, each with the change in the degrees."""
    needs = {other: 2 - (degrees >> 2 * other & 3) for other in [vertex, *row]}
    urgent = {other for other in row if needs[other] > unused[other]}
    finished = (2 - needs[vertex]) << 2 * vertex
    return [
        (to, sum(1 << 2 * other for other in to) - finished)
        for to in combinations([other for other in row if needs[other]], needs[vertex])
        if urgent.issubset(to)
    ]


def _count_loops(later: list[list[int]], joined: tuple[int, ...], budget: _Budget) -> int:
    """Count the loops through every vertex that use the edge `joined`, if there is one."""
    # A vertex borrows a slot while it can be on the frontier. `mates[slot]` is the slot at the
    # other end of its strand, or its own if it is not an end.
    slot: dict[int, int] = {vertex: n for n, vertex in enumerate(joined)}
    for vertex, row in enumerate(later):
        for other in [vertex, *row]:
            taken = {n for v, n in slot.items() if v >= vertex}
            slot.setdefault(other, min(set(range(len(taken) + 1)) - taken))
    mates = [1, 0] * bool(joined) + list(range(len(joined), max(slot.values()) + 1))
    initial = sum(1 << 2 * vertex for vertex in joined)
    all_full = sum(2 << 2 * vertex for vertex in range(len(later)))

    layer, loops = {initial: {bytes(mates): 1}}, 0
    for vertex, step in enumerate(_plan(later, initial, budget)):
        all_full -= 2 << 2 * vertex
        following: dict[Degrees, dict[bytes, int]] = defaultdict(dict)
        for degrees, states in layer.items():
            for to, after in step.get(degrees, ()):
                target = following[after]
                if not to:
                    for state, ways in states.items():
                        target[state] = target.get(state, 0) + ways
                    continue
                # One new edge joins this vertex to another. Two join the others through it.
                x, y = slot[to[0]], slot[vertex if len(to) == 1 else to[1]]
                for state, ways in states.items():
                    a, b = state[x], state[y]
                    if a == y:  # that closes a loop, which counts only if nothing is left out
                        loops += ways * (after == all_full)
                        continue
                    new = bytearray(state)
                    new[x], new[y] = x, y
                    new[a], new[b] = b, a
                    key = bytes(new)
                    target[key] = target.get(key, 0) + ways
        layer = following
        budget.spend(sum(map(len, layer.values())), _SWEEPING, square=vertex + 1, size=len(later))
    return loops


def _enumerate(board: Board, first: Square | None, closed: bool, max_steps: int) -> int:
    """With one-way moves a loop has a direction, and the frontier's strands do not. List them."""
    starts = [first or next(iter(board))] if closed or first else list(board)
    share = max_steps // (10 * len(starts)) + 1
    tours = (
        t
        for s in starts
        for t in Search(board, s, closed=closed, prune=True, max_steps=share).tours()
    )
    return (
        len({frozenset(map(frozenset, pairwise([*t, t[0]]))) for t in tours})
        if closed
        else sum(1 for _ in tours)
    )
