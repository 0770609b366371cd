"""For a search that is right but slow: how long it needs, and what would end the wait."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from graphlib import CycleError, TopologicalSorter
from itertools import islice, product
from typing import Any

from ..._support import stopwatch
from ..._support.messages import Message, later
from ...advanced import tables
from ...backtracking import PLACE, Search
from ...board import KNIGHT, Board, Move, Square
from ...heuristics import warnsdorff
from ...tour import GaveUp, NoTour, offset
from ..audit import neighbors_on
from ..records import Record
from .findings import Finding
from .pruning import branch_size, cut_off

QUICK = 30_000  # placements; a change that needs no more than this has ended the wait
MAX_COUNTED = 10_000_000

_DURATIONS = [  # the unit in seconds, and the sentence
    (365 * 86400, later("At the speed seen here, that many take about {count:,} years.")),
    (86400, later("At the speed seen here, that many take about {count:,} days.")),
    (3600, later("At the speed seen here, that many take about {count:,} hours.")),
    (60, later("At the speed seen here, that many take about {count:,} minutes.")),
    (1, later("At the speed seen here, that many take about {count:,} seconds.")),
]
SLOWED = Message("slowed", "Watching slows it, so by itself it is faster than that.")


@dataclass(frozen=True)
class Plan:
    """A search that the package can run."""

    board: Board
    start: Square
    closed: bool = False
    prune: bool = False
    order: str = "moves"

    def search(self, budget: int) -> Search:
        options: dict[str, Any] = {"closed": self.closed, "prune": self.prune, "order": self.order}
        return Search(self.board, self.start, max_steps=budget, progress=False, **options)

    def cost(self, budget: int) -> int | None:
        """Return the placements that a tour takes, or None if there is none within the budget."""
        search = self.search(budget)
        try:
            search.first()
        except (GaveUp, NoTour):
            return None
        return search.placements

    def with_moves(self, moves: Sequence[Move]) -> "Plan":
        board = self.board
        return replace(self, board=Board(board.rows, board.cols, moves=moves, holes=board.holes))


def _move_order(record: Record) -> list[Move] | None:
    """Return an order of the eight moves that fits the record's choices, if there is one."""
    neighbors = neighbors_on(record.board)
    earlier: dict[Move, set[Move]] = {move: set() for move in KNIGHT}
    path: list[Square] = []
    tried: list[list[Square]] = []
    for step, square, _, _ in record.events[:20_000]:
        if step:
            del path[step - 1 :], tried[step - 1 :]
            if path:
                if len(tried[-1]) == 0 and len(path) < 200:
                    for other in neighbors[path[-1]].difference(path, [square]):
                        earlier[offset(path[-1], other)].add(offset(path[-1], square))
                elif tried[-1]:
                    earlier[offset(path[-1], square)].add(offset(path[-1], tried[-1][-1]))
                tried[-1].append(square)
            path.append(square)
            tried.append([])
    try:
        return list(TopologicalSorter(earlier).static_order())
    except CycleError:
        return None


def plan_of(record: Record) -> Plan | None:
    """Return the package's search that begins exactly as the record does, if there is one."""
    if (moves := _move_order(record)) is None:
        return None
    plan = Plan(record.board, record.events[0][1], record.closed).with_moves(moves)
    seen = [square for step, square, _, _ in record.events[:20_000] if step]
    for variant in plan, replace(plan, prune=True):
        made = (square for action, square in variant.search(MAX_COUNTED).steps() if action == PLACE)
        if list(islice(made, len(seen))) == seen:
            return variant
    return None


def _from_table(plan: Plan) -> tuple[int, bool] | None:
    """The book's table has every start of 8x8, and serves its turned and mirrored orders too."""
    if plan != Plan(Board(8, moves=plan.board.moves), plan.start):
        return None
    for down, across, swap in product((1, -1), (1, -1), (1, -1)):
        if tuple((dr * down, dc * across)[::swap] for dr, dc in plan.board.moves) == KNIGHT:
            row, col = (range(8)[::down][plan.start[0]], range(8)[::across][plan.start[1]])[::swap]
            table = tables.load("backtracking_starts")
            count = table["placements"][row][col]
            return count or table["budget"], bool(count)
    return None


def count(plan: Plan, seconds: float) -> tuple[int, bool]:
    """Return the placements that a plan needs and True, or else the budget it passed and False."""
    if known := _from_table(plan):
        return known
    began, budget = stopwatch.now(), 100_000
    if (cost := plan.cost(budget)) is None:
        affordable = int(seconds / max(stopwatch.now() - began, 0.01)) - 1
        budget = min(MAX_COUNTED, budget * (affordable // 5 * 5 or affordable))
        cost = plan.cost(budget) if affordable > 1 else None
    return cost or max(budget, 100_000), cost is not None


def _roughly(number: float) -> int:
    return int(Decimal(f"{number:.2g}"))


def rounded_down(number: int) -> int:
    unit: int = 10 ** max(len(str(number)) - 2, 0)
    return number // unit * unit


def takes(placements: float, pace: float) -> list[Message]:
    """`pace` is in placements a second, or 0 if it is not known."""
    if not pace:
        return []
    for unit, template in _DURATIONS:
        if placements / pace >= 2 * unit:
            return [Message("takes", template, count=_roughly(placements / pace / unit))]
    return [Message("takes", "At the speed seen here, that many take a second or two at most.")]


def needs(placements: int, is_exact: bool) -> Message:
    amount = (
        later("This board, start and move order need {placements:,} placements.")
        if is_exact
        else later(
            "This board, start and move order need more than {placements:,} placements. Counting "
            "stopped there."
        )
    )
    return Message("needs", amount, placements=placements, is_exact=is_exact)


def trap(record: Record, plan: Plan) -> tuple[Finding, float] | None:
    """Return where the present path went beyond saving, and the estimated size of that branch."""
    path = record.path_before(len(record.events))
    for step in range(2, len(path) + 1 if len(record.board) <= 400 and not plan.prune else 0):
        if squares := cut_off(record.board, path[:step]):
            size = _roughly(branch_size(record.board, path[:step]))
            at = max(n for n, event in enumerate(record.events) if event[0] == step)
            template = (
                later("Since step {step}, no tour has been possible: {a} can no longer be reached.")
                if len(squares) == 1
                else later(
                    "Since step {step}, no tour has been possible: {a} and {b} would each have to "
                    "come last."
                )
            )
            a, b = record.name(squares[0]), record.name(squares[-1])
            what = Message("trapped", template, step=step - 1 + record.first, a=a, b=b)
            rest = Message(
                "branch",
                "But the search must try every way to go on from there. By a random sample, that "
                "is roughly {size:,} placements.",
                size=size,
            )
            return Finding("slow", (what, rest), at=at, missed=tuple(squares)), size
    return None


def _changes(record: Record, plan: Plan) -> Iterator[tuple[str, list[tuple[Plan, dict[str, Any]]]]]:
    board, moves = plan.board, plan.board.moves
    starts = sorted(board, key=lambda square: len(board.neighbors(square)))[:12]
    turned = [order[n:] + order[:n] for order in (moves, moves[::-1]) for n in range(8)]
    yield (
        later(
            "Try the candidate with the fewest onward moves first, which is Warnsdorff's order: "
            "{cost:,} placements."
        ),
        [(replace(plan, order="warnsdorff"), {})],
    )
    yield (
        later(
            "Back up as soon as a free square can no longer be reached, which is pruning: "
            "{cost:,} placements."
        ),
        [(replace(plan, prune=True), {})] * (not plan.prune),
    )
    yield (
        later("Start from {start}: {cost:,} placements."),
        [(replace(plan, start=s), {"start": record.name(s)}) for s in starts if s != plan.start],
    )
    yield (
        later("Try the moves in the order {moves}: {cost:,} placements."),
        [(plan.with_moves(order), {"moves": list(order)}) for order in turned[1:]],
    )


def remedies(record: Record, plan: Plan | None, needed: int, deadline: float) -> list[Message]:
    """Return each kind of change that was tried, and found a tour quickly."""
    stand_in = Plan(record.board, record.events[0][1], record.closed)
    changes = list(_changes(record, plan)) if plan else list(_changes(record, stand_in))[:1]
    found: list[Message] = []
    for template, variants in changes:
        for variant, fields in variants:
            if found and stopwatch.now() > deadline:
                break
            if cost := variant.cost(min(needed // 10 + 1, QUICK if variants[1:] else 5 * QUICK)):
                found.append(Message("remedy", template, cost=cost, **fields))
                break
    intro = Message("remedies", "Each of these changes was tried, and would end the wait.")
    return [intro, *found] if found else []


def for_unlucky(record: Record) -> list[Message]:
    """Return what was tried, and finishes from the start at which a walk got stuck."""
    start = record.events[0][1]
    backing = []
    if Plan(record.board, start, record.closed, order="warnsdorff").cost(QUICK):
        backing.append(
            Message("remedy", "When the knight is stuck, back up and try the next best move.")
        )
    if warnsdorff(record.board, start, tie_break="roth").is_complete and not record.closed:
        backing.append(Message("remedy", "In a tie, choose the square furthest from the centre."))
    intro = Message("rescues", "Each of these changes was tried from this start, and finds a tour.")
    return [intro, *backing] if backing else []
