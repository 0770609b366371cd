"""Puts the questions in order: was a rule broken, a candidate skipped, a tour lost?"""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from ..._support.messages import Message
from ...advanced.solver import solve
from ...tour import GaveUp, NoTour
from ..audit import Audit, audit
from ..records import Record
from . import endings, skips, tours, walks
from .breaches import NOT_TAKEN_BACK, explain_breach
from .findings import Finding, fault, unknown
from .pruning import cut_off

MAY_HAVE_CRASHED = Message(
    "may-have-crashed",
    "The output ends there. It may be cut short, or the program may have crashed, as it does on "
    "an index past the "
    "board's border. Run it by itself to see. To pass its errors on too, write `2>&1 |`.",
)
STUCK_AND_RAISES = Message(
    "stuck-and-raises",
    "The knight had no candidate left. That can happen even under Warnsdorff's rule, so test for "
    "it before you choose a move.",
)


def no_tour(record: Record) -> Finding | None:
    """Return the proof that the task cannot be done, if there is one."""
    try:
        with suppress(GaveUp):
            solve(record.board, record.events[0][1], closed=record.closed, max_steps=200_000)
    except NoTour as error:
        no_fault = Message("no-fault", "No fault was seen in the search, but it cannot succeed.")
        shifted = Message("from-zero", "Here rows and columns count from 0.")
        messages = no_fault, *vars(error)["messages"], *[shifted] * any(record.origin)
        return Finding("impossible", messages, obstacle=error.obstacle)
    return None


def _doubtful_skip(record: Record, found: Audit) -> Finding | None:
    for skip in found.skips[:60]:
        path = [*record.path_before(skip.at)[: skip.step], skip.square]
        is_homeless = record.closed and set(record.board.neighbors(path[0])) <= set(path[:-1])
        if not (is_homeless or cut_off(record.board, path)):
            return skips.at_skip(record, skip).adding(skips.CANNOT_TELL)
    return None


def _is_idle(record: Record) -> bool:
    """Return whether the program ran on for long without moving the knight."""
    moments = [event[2] for event in record.events]
    longest = max((b - a for a, b in pairwise(moments[1:])), default=0)
    return record.novelties is not None and record.ending.moment - moments[-1] > max(
        200_000, 50 * longest
    )


def _repeats_itself(record: Record) -> bool:
    recent = [event[:2] for event in record.events[-400:] if event[0]]
    return len(record.events) > 400 and len(set(recent)) <= 2


def _still_running(record: Record, found: Audit) -> Finding:
    end, ending = len(record.events), record.ending
    if ending.kind == "memory":
        return Finding("unknown", (endings.stopped(ending),), line=ending.line, at=end)
    if _repeats_itself(record):
        again = Message(
            "same-move",
            "It backs up, and then makes the same move again, for ever. It must remember which "
            "moves it has tried from each square.",
        )
        return fault(record, "never-backs-up", found.last, again)
    if _is_idle(record):
        spins = Message(
            "spins",
            "Then the program runs on, and never moves the knight again. A loop around this line "
            "does not end.",
        )
        if not found.untried[-1] and found.backed_up is None:
            finding = walks.steering_fault(record, found)
            return finding or fault(
                record, "never-backs-up", end, walks.stuck(record, found), spins
            )
        return Finding("unknown", (walks.stops(record, found), spins), line=ending.line, at=end)
    clean = Message(
        "clean-so-far",
        "No fault was seen in its first {count:,} placements.",
        count=found.placements,
    )
    if found.backed_up is None:
        return unknown(clean, endings.stopped(ending), at=found.last)
    return _doubtful_skip(record, found) or no_tour(record) or Finding("slow", (clean,))


def _gave_up(record: Record, found: Audit) -> Finding:
    """Return the verdict on a search that backed up, and ended with no tour."""
    left_over, size = found.left_over(), record.board.size
    deepest = max(range(len(record.events)), key=lambda at: record.events[at][0])
    # With one square to go, a knight that is stuck and backs up has not stopped too soon.
    is_dead_end = not found.untried[-1] and found.last < len(record.events) - 1
    is_nearly_full = len(found.path) == size - 1 and not is_dead_end
    if not is_nearly_full:
        if finding := skips.explain_skips(record, found, found.skips + left_over, least=2):
            return finding
        if left_over and not found.skips and abs(found.placements - size) <= 1:
            counted = Message(
                "counted-all",
                "It stops after {count} placements, as if each were a square of the path.",
                count=found.placements,
            )
            return fault(record, "no-undo", found.backed_up or 0, counted, NOT_TAKEN_BACK)
    if left_over and deepest == found.last and (is_nearly_full or not found.skips):
        missed = tuple(sorted(found.untried[-1]))
        return fault(
            record,
            "stops-early",
            deepest,
            walks.stops(record, found),
            walks.STOPS_EARLY,
            missed=missed,
        )
    found.skips += left_over
    gave_up = Message(
        "gave-up", "The search ends without filling the board, though there is a tour."
    )
    return _doubtful_skip(record, found) or no_tour(record) or unknown(gave_up, at=found.last)


def judge(record: Record) -> Finding:
    """Return the verdict on one search. "slow" means only that it was still running, and clean."""
    found, ending, start = audit(record), record.ending, record.events[0][1]
    if start not in record.board:
        outside = Message(
            "start-off", "It starts on {square}, which is off the board.", square=record.name(start)
        )
        return fault(record, "bounds", 0, outside)
    if found.breaches:
        if found.fulls and found.breaches[0].step <= record.board.size:  # it went wrong afterwards
            finding = tours.explain_tour(record, found)
            if finding.cause == "tour-lost":
                return finding
        return explain_breach(record, found)
    is_walk = found.backed_up is None
    if not is_walk and (skipped := skips.explain_skips(record, found, found.skips, least=3)):
        return skipped
    if found.fulls:
        if tours.wants_closed(record, found):
            closed = Message(
                "wants-closed", "It turns open tours down, so it is taken to want a closed one."
            )
            return judge(replace(record, closed=True)).adding(closed)
        steered = walks.steering_fault(record, found) if is_walk else None
        finding = steered or tours.explain_tour(record, found)
        if finding.verdict == "right" and ending.kind == "time" and _is_idle(record):
            runs_on = Message(
                "runs-on", "After that the program ran on, at this line, until it was stopped."
            )
            return Finding(
                "unknown", (*finding.messages, runs_on), line=ending.line, at=len(record.events)
            )
        if finding.verdict == "faulty" or ending.kind != "raised" or ending.error == "EOFError":
            return finding
    if ending.kind == "raised":
        finding = endings.explain_error(ending, len(record.events), len(found.path))
        if finding.cause == "error" and is_walk and not found.untried[-1] and not found.fulls:
            return walks.steering_fault(record, found) or finding.adding(STUCK_AND_RAISES)
        return finding
    if ending.kind != "finished":
        return _still_running(record, found)
    is_silent = record.novelties is None and not record.printed_after(record.events[-1][2]).strip()
    if len(found.path) == record.board.size:
        is_open = Message(
            "not-closed",
            "It stops at a tour that is not closed: the last square is not a move from the first.",
        )
        return fault(
            record, None, found.last, is_open, *(no_tour(record) or unknown()).messages[1:]
        )
    is_unclear = is_silent and len(found.path) < record.board.size - 1
    crashed = unknown(walks.stops(record, found), MAY_HAVE_CRASHED, at=found.last)
    if is_unclear and found.untried[-1]:
        return crashed
    if not is_walk or not found.left_over():
        finding = _gave_up(record, found)
        return crashed if is_unclear and finding.verdict == "unknown" else finding
    finding = walks.explain_walk(record, found)
    return no_tour(record) or finding if finding.verdict == "unlucky" else finding


def judge_all(records: list[Record]) -> tuple[Record, Finding]:
    """Return the search that speaks for a program that made several, and the verdict on it."""
    judged = [(record, judge(record)) for record in records]
    verdicts = [finding.verdict for _, finding in judged]

    def weight(index: int) -> int:
        finding = judged[index][1]
        if finding.verdict != "faulty":
            return ("unknown", "impossible", "unlucky", "right", "slow").index(finding.verdict)
        # A walk that starts again until it succeeds has no need to back up.
        is_attempt = finding.cause == "never-backs-up" and "right" in verdicts
        return 0 if is_attempt else 9

    record, finding = judged[max(range(len(judged)), key=weight)]
    several = Message(
        "several",
        "The program makes several searches. This is about number {number}.",
        number=records.index(record) + 1,
    )
    return record, finding.adding(several) if len(records) > 1 else finding
