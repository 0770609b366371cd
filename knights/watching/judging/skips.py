"""Why a search passed over candidates. Pruning does so rightly, so a pattern must show."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace

from ..._support.messages import Message, later
from ...board import Square
from ..audit import Audit, Skip
from ..records import Record
from .findings import Finding

_LINES = {
    0: later("The knight never moves into row {number}, so a bound is off by one."),
    1: later("The knight never moves into column {number}, so a bound is off by one."),
}
BOUND_ADVICE = Message(
    "bound-advice",
    "Counting from 0, a row or column is on the board if it is at least 0 and less than the size.",
)
MISSING = later(
    "Of the eight moves, it never makes {moves}. Look for a repeated entry or a wrong sign in "
    "the table of moves, and check that the loop goes over all eight."
)
CANNOT_TELL = Message(
    "cannot-tell",
    "That may be pruning, or a mistake: the record does not show which. Step through it from here, "
    "and see which test turns the move down.",
)
TRIED_ONCE = Message(
    "tried-once",
    "The knight has stood there before, on another path, and no move is ever made twice. So the "
    "note of which moves a square has tried is not taken back. Reset it when you undo the square.",
)
NO_UNDO = Message(
    "no-undo",
    "That square was visited on a path that failed, and is never free again. When a move leads "
    "nowhere, set its square back to the value that means empty.",
)


def passed_over(record: Record, skip: Skip) -> Message:
    return Message(
        "passed-over",
        "The search gives up on step {step}, {source}, but it has not tried {square}, which is "
        "not on its path.",
        step=skip.step - 1 + record.first,
        source=record.name(skip.source),
        square=record.name(skip.square),
    )


def shut_lines(record: Record, found: Audit) -> set[tuple[int, int]]:
    """Return each (axis, number) of an edge row or column that no move has entered."""
    board = record.board
    moved_to = {square for square, at in found.entered.items() if at > 0}
    edges = {(0, 0), (0, board.rows - 1), (1, 0), (1, board.cols - 1)}
    return edges - {line for square in moved_to for line in enumerate(square)}


def never_enters(record: Record, lines: set[tuple[int, int]], square: Square) -> list[Message]:
    axis, _ = min(lines & set(enumerate(square)))
    return [Message("shut-out", _LINES[axis], number=record.name(square)[axis]), BOUND_ADVICE]


def never_makes(moves: set[tuple[int, int]]) -> Message:
    return Message("missing-move", MISSING, moves=", ".join(map(str, sorted(moves))))


def _tries_once(record: Record, skips: list[Skip]) -> bool:
    """Return whether no move is ever made twice, and only squares entered before lose moves."""
    path: list[Square] = []
    made, visits = Counter[tuple[Square, ...]](), defaultdict(list)
    for at, (step, square, _, _) in enumerate(record.events):
        if step:
            path[step - 1 :] = [square]
            made[tuple(path[-2:])] += 1
            visits[square].append(at)
    second = (visits[skip.source][1:2] for skip in skips)
    return max(made.values()) == 1 and all(
        at and at[0] < s.at for at, s in zip(second, skips, strict=True)
    )


def explain_skips(record: Record, found: Audit, skips: list[Skip], least: int) -> Finding | None:
    """Return the fault that accounts for every skip, if there are at least so many."""
    shut, never_twice = shut_lines(record, found), found.placements == len(found.entered)
    patterns: dict[str, Callable[[Skip], bool]] = {
        "no-undo": lambda s: (
            s.entered_at == found.entered.get(s.square, -1) and (s.at <= found.last or never_twice)
        ),
        "bounds": lambda s: not shut.isdisjoint(enumerate(s.square)),
        "missing-move": lambda s: s.move not in found.taken,
    }
    if len(skips) >= 20 and not all(map(patterns["no-undo"], skips)) and _tries_once(record, skips):
        finding = at_skip(record, skips[0])
        return replace(finding, verdict="faulty", cause="no-undo").adding(TRIED_ONCE)
    fitting = {cause: list(filter(fits, skips)) for cause, fits in patterns.items()}
    cause = max(fitting, key=lambda cause: len(fitting[cause]))
    explained = {skip for some in fitting.values() for skip in some}
    # Two faults can be present at once. But in a short record, chance alone would fit a mixture.
    is_mixture = len(fitting[cause]) < len(skips)
    if len(explained) < len(skips) or len(fitting[cause]) < (20 if is_mixture else least):
        return None
    skip = fitting[cause][0]
    line = None
    if cause == "no-undo":
        why, line = [NO_UNDO], record.events[skip.entered_at or 0][3]
    elif cause == "bounds":
        why = never_enters(record, shut, skip.square)
    else:
        why = [never_makes({each.move for each in fitting[cause]})]
    finding = at_skip(record, skip)
    return replace(finding, verdict="faulty", cause=cause, line=line or finding.line).adding(*why)


def at_skip(record: Record, skip: Skip) -> Finding:
    """Return the moment at which the search left a skip's square, with no verdict yet."""
    events = record.events
    leaving = (
        n for n in range(skip.at, len(events)) if events[n][0] or events[n][1] == skip.source
    )
    at, path = next(leaving, len(events)), record.path_before(skip.at)[: skip.step]
    placing = next(
        event for event in reversed(events[: skip.at]) if event[0] > 1 or event is events[0]
    )
    return Finding(
        "unknown",
        (passed_over(record, skip),),
        None,
        placing[3],
        at,
        missed=(skip.square,),
        path=tuple(path),
    )
