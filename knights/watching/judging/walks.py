"""The verdict on a walk: a search that never tried a second move from any square."""

from dataclasses import replace

from ..._support.messages import Message
from ...board import KNIGHT, Board
from ..audit import Audit
from ..records import Record
from . import skips
from .findings import Finding, fault
from .steering import MISCOUNTS, Walk, broke_the_rule

NEVER_BACKS_UP = Message(
    "never-backs-up",
    "Only one move is ever tried from each square. A search must come back and try the next. Is "
    "there a `return` or `break` in the loop that runs even when the move fails?",
)
STOPS_EARLY = Message(
    "stops-early",
    "Check the test for being finished, or the loop's range. A step too few is the usual cause: "
    "do you count from 0 or from 1?",
)
NO_GUARANTEE = Message(
    "no-guarantee",
    "Every move keeps Warnsdorff's rule, so this is not your mistake. The rule is no guarantee.",
)


def stops(record: Record, found: Audit) -> Message:
    return Message(
        "stops",
        "It stops on {square}, with {count} of the {size} squares visited.",
        square=record.name(found.path[-1]),
        count=len(found.path),
        size=record.board.size,
    )


def stuck(record: Record, found: Audit) -> Message:
    return Message(
        "stuck",
        "The knight is stuck on {square}, with {count} of the {size} squares visited.",
        square=record.name(found.path[-1]),
        count=len(found.path),
        size=record.board.size,
    )


def _narrowed(record: Record, found: Audit) -> Finding | None:
    """Return a fault if the walk keeps the rule, but for a move or an edge that it lacks."""
    board, path = record.board, found.path
    shut, unused = skips.shut_lines(record, found), set(KNIGHT) - found.taken
    outside = [s for s in board if not shut.isdisjoint(enumerate(s)) and s != path[0]]
    models = [Board(board.rows, board.cols, holes=[*board.holes, *outside])] * bool(outside)
    models += [
        Board(board.rows, board.cols, holes=board.holes, moves=[m for m in KNIGHT if m not in gone])
        for gone in [*({move} for move in sorted(unused)), unused]
        if 0 < len(gone) < 4
    ]
    left = found.untried[-1] if record.ending.kind != "time" else set()
    for model in models:
        doubles = model.moves if len(model.moves) == 7 and len(path) <= 400 else ()
        variants = (Walk(model, path, twice) for twice in (None, *doubles))
        if left.isdisjoint(model.neighbors(path[-1])) and any(w.obeys(w.access) for w in variants):
            unknown_to_it = [
                skip
                for skip in reversed(found.left_over())
                if skip.square not in model or skip.move not in model.moves
            ]
            if len(unknown_to_it) < 2:
                continue
            skip = unknown_to_it[0]
            if model.moves == KNIGHT:
                cause, why = "bounds", skips.never_enters(record, shut, skip.square)
            else:
                cause, why = "missing-move", [skips.never_makes(set(KNIGHT) - set(model.moves))]
            keeps = Message(
                "keeps-otherwise", "Apart from that, every move keeps Warnsdorff's rule."
            )
            at = found.entered[skip.source]
            return fault(record, cause, at, *why, keeps, missed=(skip.square,))
    return None


def steering_fault(record: Record, found: Audit) -> Finding | None:
    """Return what is wrong with a walk that steers by accessibility."""
    walk, is_full = Walk(record.board, found.path), len(found.path) == record.board.size
    slip = walk.slip
    if (slip or found.untried[-1]) and len(found.path) != record.board.size - 1:
        if narrowed := _narrowed(record, found):
            return narrowed
    why = walk.wrong_numbers()
    if not (slip and why) or (is_full and (record.can_back_up or why is MISCOUNTS)):
        return None
    what = broke_the_rule(slip, record.first, record.name)
    finding = fault(
        record,
        "not-warnsdorff",
        found.entered[slip.taken],
        what,
        why,
        wrong=slip.taken,
        missed=tuple(slip.best),
    )
    counts = tuple((square, int(score)) for square, score in slip.scores.items())
    return replace(finding, counts=counts)


def is_true_warnsdorff(record: Record, found: Audit) -> bool:
    walk = Walk(record.board, found.path)
    return walk.slip is None and (
        walk.obeys(walk.access) or not record.can_back_up or not walk.has_fixed_order
    )


def explain_walk(record: Record, found: Audit) -> Finding:
    """Return the verdict on a walk that ended short of a full board."""
    end, left = found.last, tuple(sorted(found.untried[-1]))
    if left and len(found.path) == record.board.size - 1:
        return fault(record, "stops-early", end, stops(record, found), STOPS_EARLY, missed=left)
    if finding := steering_fault(record, found):
        return finding
    if not left:
        if is_true_warnsdorff(record, found):
            return Finding("unlucky", (stuck(record, found), NO_GUARANTEE), at=end)
        return fault(record, "never-backs-up", end, stuck(record, found), NEVER_BACKS_UP)
    gave_up = end < len(record.events) - 1 or any(
        each.gave == "false" and each.moment > record.events[end][2] and len(found.taken) < 3
        for each in record.novelties or []
    )
    if len(found.taken) == 1 or (gave_up and record.can_back_up and len(found.taken) > 6):
        return fault(
            record, "never-backs-up", end, stops(record, found), NEVER_BACKS_UP, missed=left
        )
    if gave_up:
        return skips.at_skip(record, found.left_over()[0]).adding(skips.CANNOT_TELL)
    return fault(record, "stops-early", end, stops(record, found), STOPS_EARLY, missed=left)
