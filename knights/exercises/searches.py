"""Causes for a function of (rows, cols, start), taken from the record of its search."""

from collections.abc import Iterator, Mapping

from .._support.messages import Message
from ..board import Board
from ..tour import offset
from ..watching.audit import audit
from ..watching.debugging import Inquiry
from ..watching.exploring import explore
from ..watching.judging import breaches
from ..watching.values import Args
from . import causes
from .patterns import ONE_SIDE
from .trials import Evidence

ROOMY = [(6, 7, (2, 2)), (5, 5, (0, 0))]  # on a tiny board, different faults look alike


def _inquiries(evidence: Evidence) -> Iterator[Inquiry]:
    failing = sorted((t.args for t in evidence.failures), key=lambda args: -args[0] * args[1])
    inputs: list[Args] = [*ROOMY, *[args for args in failing if args[0] * args[1] < 100][:3]]
    for args in inputs:
        inquiry = explore(evidence, Board(*args[:2]), args)
        begins = inquiry.record.events[0][1] if inquiry.record else args[2]
        if begins == args[2] or inquiry.finding.cause != "start-unmarked":  # or it is misread
            yield inquiry


def _in_detail(inquiry: Inquiry) -> Message | None:
    """Return the checker's own, closer words for a bad move or bound, where it has some."""
    finding, record = inquiry.finding, inquiry.record
    if record is None:
        return None
    found = audit(record)
    outside = [(record.board, b.square) for b in found.breaches if b.square not in record.board]
    if finding.cause in ("bounds", "wraps-edge") and outside:
        return causes.stray(outside)
    if finding.cause == "bounds" and finding.missed:
        return causes.LOW_BOUND if 0 in finding.missed[0] else causes.TIGHT_BOUND
    if finding.cause == "bad-move" and breaches.MOVES_WHEN_STUCK not in finding.messages:
        moves = {offset(b.source, b.square) for b in found.breaches if b.rule == "jump"}
        if max(abs(part) for move in moves for part in move) <= 2 or all(0 in m for m in moves):
            return causes.bad_moves(moves) if len(moves) > 1 else causes.MOVE_TABLE
    return None


def _needs_a_rectangle(evidence: Evidence) -> bool:
    """On 6 by 7, the wrong side as a bound looks like a bound that is off by one."""
    if any(trial.args[0] == trial.args[1] for trial in evidence.failures):
        return False
    return explore(evidence, Board(6), (6, 6, (2, 2))).finding.cause != "bounds"


def recorded_cause(evidence: Evidence, own: Mapping[str, Message | None]) -> Message | None:
    """Return what the debugger finds.

    `own` has the exercise's words for a verdict, a cause or a message, or None if it allows that.
    """
    usual = {
        "not-taken-back": causes.NO_UNDO,
        "missing-move": causes.MOVE_TABLE,
        "wraps-edge": causes.WRAPS,
        "start-unmarked": causes.START_UNMARKED,
        "no-visited-test": causes.NEVER_MARKED,
    }
    wording = {**usual, **own}
    for inquiry in _inquiries(evidence):
        finding = inquiry.finding
        if finding.verdict in own:
            return own[finding.verdict]
        if finding.verdict == "faulty" and finding.cause != "error":
            keys = [*(message.id for message in finding.messages), finding.cause]
            words = next((wording[key] for key in keys if key in wording), finding.messages[-1])
            if finding.cause == "bounds" and _needs_a_rectangle(evidence):
                return ONE_SIDE
            if words:
                return _in_detail(inquiry) or words
    return None
