"""What became of a tour, once the search had filled the board."""

import re
from dataclasses import dataclass

from ..._support.messages import Message
from ...board import Board
from ...notation.interpreting import Options, Reading
from ...notation.reading import every_reading
from ..audit import Audit
from ..records import Novelty, Record, is_knights
from .findings import Finding, fault, unknown

_MAX_READ = 30_000  # characters at each end of the output

UNNOTICED = Message(
    "unnoticed",
    "The program does not notice. Check the test for being finished: is it there, and is it off "
    "by one?",
)
DROPPED = Message(
    "dropped",
    "The call reports its success, but this line's caller throws the result away. Test what each "
    "recursive call returns, and pass success on at once.",
)
NOT_PASSED_ON = Message(
    "not-passed-on",
    "The program notices here, but the calls that are waiting do not stop. Each must return "
    "success at once, before it undoes its square.",
)
GOES_ON = Message(
    "goes-on",
    "Check the test for being finished, and that each waiting call passes success on.",
)
OR_CLOSED = Message("or-closed", "If only a closed tour will do, say so with closed=True.")
UNDONE = Message(
    "undone",
    "The board that it prints is not that tour: the marks were undone after the success. Stop "
    "undoing once a tour is found, or save a copy of every row.",
)


@dataclass(frozen=True)
class Shown:
    """What some output holds: a tour of the board, or else a last grid that is not one."""

    has_tour: bool
    bad_grid: Reading | None


def shown_in(text: str, board: Board) -> Shown:
    if len(text) > 2 * _MAX_READ:
        head, tail = text[:_MAX_READ].rpartition("\n")[0], text[-_MAX_READ:].partition("\n")[2]
        text = f"{head}\n…\n{tail}"
    shape = board.rows, board.cols
    found = list(every_reading(text, Options(holes=tuple(board.holes), hint=shape)))
    found = [each for each in found if {each.board.rows, each.board.cols} == set(shape)]
    if any(each.is_tour for each in found):
        return Shown(True, None)
    grids = [each for each in found if each.is_grid]
    return Shown(False, grids[-1] if grids else None)


def found_tour(placements: int) -> Message:
    return Message(
        "found-tour",
        "It found a tour in {placements:,} placements, and nothing was wrong on the way.",
        placements=placements,
    )


def _filled(record: Record, at: int) -> Message:
    count = sum(1 for event in record.events[: at + 1] if event[0])
    return Message(
        "filled", "After {count:,} placements the board is full: this is a tour.", count=count
    )


def noticing(record: Record, at: int) -> list[Novelty]:
    """Return the code that ran for the first time between an event and the next placement."""
    since = record.events[at][2]
    until = next((event[2] for event in record.events[at + 1 :] if event[0]), record.ending.moment)
    return [each for each in record.novelties or [] if since <= each.moment <= until]


def wants_closed(record: Record, found: Audit) -> bool:
    """Return whether the program tested its first tour, which was open, and went on."""
    at = found.fulls[0]
    if record.closed or found.last == at or is_knights(record.events[at][1], record.events[0][1]):
        return False
    new = noticing(record, at)
    own = new[: next((n + 1 for n, each in enumerate(new) if each.gave), None)]
    is_kept = (
        any(each.tallies or each.gave == "true" for each in new)
        or _shown_after(record, at).has_tour
    )
    return any(each.decides for each in own) and not is_kept


def _shown_after(record: Record, at: int) -> Shown:
    text = record.printed_after(record.events[at][2] - 1)
    return Shown(True, None) if _spells(text, record, at) else shown_in(text, record.board)


def _spells(text: str, record: Record, at: int) -> bool:
    """Return whether a text's numbers spell the tour's grid or its squares, in any layout."""
    path = record.path_before(at + 1)
    steps = {square: step for step, square in enumerate(path)}
    spellings = [[steps[square] for square in sorted(path)], [n for square in path for n in square]]
    numbers = " ".join(
        ["", *(digits.lstrip("0") or "0" for digits in re.findall(r"[0-9]+", text)), ""]
    )
    return any(
        " ".join(["", *(str(n + first) for n in spelling), ""]) in numbers
        for spelling in spellings
        for first in (0, 1)
    )


def _as_printed(record: Record, at: int, shown: Shown, right: Finding) -> Finding:
    """The search is right. What it printed may not be."""
    grid = shown.bad_grid
    if grid is None:
        unshown = Message(
            "tour-unshown",
            "That tour was not recognised in what it prints, so look at its output too.",
        )
        return right if shown.has_tour or record.novelties is None else right.adding(unshown)
    if not grid.fault and len(grid.path) == grid.board.size - 1:
        last = Message(
            "last-unwritten",
            "But the board that it prints lacks the last step. It stops before writing that "
            "square.",
        )
        return fault(record, "stops-early", at, _filled(record, at), last)
    if not grid.fault and len(grid.path) < 3:
        undo = next((n for n in range(at, len(record.events)) if not record.events[n][0]), at)
        return fault(
            record, "tour-lost", at, _filled(record, at), UNDONE, line=record.events[undo][3]
        )
    differs = Message(
        "printed-differs",
        "But the board that it prints is not that tour. Look at how the numbers are written and "
        "printed.",
    )
    return unknown(_filled(record, at), differs, *grid.fault, at=at)


def explain_tour(record: Record, found: Audit) -> Finding:
    at, is_finished = found.fulls[0], record.ending.kind == "finished"
    shown = _shown_after(record, at)
    if found.last == at or (found.last == found.fulls[-1] and is_finished and shown.has_tour):
        right = Finding("right", (found_tour(found.placements),), at=found.last)
        return _as_printed(record, found.last, shown, right)

    def lost(why: Message, novelty: Novelty | None = None) -> Finding:
        on = Message("goes-on-searching", "But the search takes it apart again, and goes on.")
        advice = [why, OR_CLOSED] if why in (GOES_ON, UNNOTICED) and not record.closed else [why]
        return fault(
            record, "tour-lost", at, _filled(record, at), on, *advice, line=novelty and novelty.line
        )

    more = Message(
        "wants-more", "It then goes on, as a program does that lists or counts every tour."
    )
    right = Finding("right", (_filled(record, at), more), at=at)
    if record.novelties is None:
        return right if shown.has_tour else lost(GOES_ON)
    new = noticing(record, at)
    if dropped := next((n for n in new if n.is_dropped and n.gave == "true"), None):
        return lost(DROPPED, dropped)
    if shown.has_tour and new:
        return right
    if any(n.tallies or (n.gave == "number" and not n.is_dropped) for n in new):
        if not is_finished and record.board.size > 25:
            return Finding(
                "slow",
                (
                    *right.messages,
                    Message("too-many", "On this board there are far too many to wait for."),
                ),
                at=at,
            )
        return _as_printed(record, at, shown, right) if is_finished else right
    if not new:
        return lost(UNNOTICED)
    if dropped := next((n for n in new if n.is_dropped and n.gave in ("number", "other")), None):
        return lost(DROPPED, dropped)
    return lost(NOT_PASSED_ON, new[0]) if (found.retreated or at) < at else lost(GOES_ON)
