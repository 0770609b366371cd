"""Looks further into a search that was clean, and still running when it was stopped."""

from collections import Counter
from dataclasses import replace

from .._support.messages import Message
from ..board import Board
from .inquiries import WATCHED, Clock, Inquiry, Job, watch
from .judging import endings, forecast, tours
from .judging.findings import Finding, unknown
from .limits import Limits
from .recording.pace import FreeRun, run_freely
from .recording.programs import Program
from .records import Record

LONG = 1_000_000  # placements; a search is called slow only if it needs this many, or takes long
HOPELESS = 10**8  # there is no point in waiting for a branch as large as this
_LATE_CAUSES = ("start-unmarked", "stops-early", "tour-lost")  # may need a full board to show

END_UNSEEN = Message("end-unseen", "What it does with a full board has not been seen.")
TRY_SMALL = Message("try-small", "To test that, debug it on 5x5 from a corner.")
NO_ORDER = Message(
    "no-order",
    "It follows no one order of moves, so the placements that it needs cannot be counted.",
)
NOT_LONG = Message(
    "not-long",
    "That is not a long search, but its end was not seen. Try again with all of its output, or on "
    "a smaller board.",
)


def _placements(record: Record) -> int:
    return sum(1 for event in record.events if event[0])


def _on_small_board(
    program: Program, record: Record, plan: forecast.Plan | None, clock: Clock
) -> tuple[Program, Inquiry, Message] | None:
    """Run the program with a small size constant, to see what it does when the board is full."""
    board, start = record.board, record.events[0][1]
    sides = [side for side in (5, 6, 7) if side * side < board.size]
    fitting = [side for side in sides if max(start) < side]
    if plan:
        boards = (Board(side, moves=plan.board.moves) for side in fitting)
        sides = [each.rows for each in boards if replace(plan, board=each).cost(100_000)]
    for side in sides[:1] or fitting[:1]:
        small = program.resized(board.rows, board.cols, side)
        inquiry = watch(small, clock.within(WATCHED, keeping=1.5), record.closed) if small else None
        if small and inquiry and inquiry.record and inquiry.record.board == Board(side):
            note = Message(
                "resized", "The program was also run with its size set to {side}.", side=side
            )
            return small, inquiry, note
    return None


def _unwatched(program: Program, record: Record, deadline: float) -> FreeRun:
    lines = Counter(event[3] for event in record.events[:999] if event[0] and event[3])
    marking = lines.most_common(1)[0][0]
    free = run_freely(program, marking, Limits(deadline))
    is_start_apart = free.placements > 0 and record.events[0][3] != marking
    return replace(free, placements=free.placements + is_start_apart)


def _as_it_ended(free: FreeRun, record: Record, is_right_when_small: bool) -> Finding:
    """Return the verdict on a search that ended once nothing slowed it."""
    rest = Message(
        "rest-unwatched",
        "Only the first {count:,} placements were watched one by one.",
        count=_placements(record),
    )
    if free.ending.kind == "raised" and free.ending.error != "EOFError":
        return endings.explain_error(free.ending).adding(rest)
    shown = tours.shown_in(free.printed, record.board)
    if shown.has_tour or (is_right_when_small and not shown.bad_grid):
        return Finding("right", (tours.found_tour(free.placements), rest))
    return unknown(
        Message("ends-unseen", "It ends, but no tour was found in what it prints."), rest
    )


def follow_up(
    job: Job | None, inquiry: Inquiry, seconds: float, clock: Clock
) -> tuple[Job | None, Inquiry]:
    """`seconds` is how long the watched run took, or 0. Also return the job to be filmed."""
    record, finding = inquiry.record, inquiry.finding
    assert record is not None
    plan = forecast.plan_of(record)
    trap, trapped = (plan and forecast.trap(record, plan)) or (finding, 0)
    made, pace = _placements(record), seconds and _placements(record) / seconds
    free, end = None, [END_UNSEEN, *[TRY_SMALL] * (record.board.size > 25)]
    if isinstance(job, Program):
        free = _unwatched(
            job, record, clock.within(0.4 if trapped > HOPELESS else WATCHED, keeping=3)
        )
        if rerun := _on_small_board(job, record, plan, clock):
            small, seen, note = rerun
            if seen.finding.cause in _LATE_CAUSES:
                why = Message(
                    "only-when-small", "On your board the search is too long to show this fault."
                )
                return small, replace(seen, finding=seen.finding.adding(why, note))
            if seen.finding.verdict == "right":
                end = [note, Message("right-when-small", "There it found a tour, and stopped.")]
        if free.ending.kind in ("finished", "raised"):
            return job, Inquiry(
                _as_it_ended(free, record, END_UNSEEN not in end), record, free.printed
            )
        if free.placements:
            made, pace = max(made, free.placements), free.placements / free.seconds
    if plan is None:
        return job, replace(
            inquiry,
            finding=finding.adding(NO_ORDER, *end, *forecast.remedies(record, None, made, 0)),
        )
    needed, is_exact = forecast.count(plan, clock.left(2, keeping=1))
    needed = needed if is_exact else max(needed, forecast.rounded_down(made))
    finding = finding.adding(forecast.needs(needed, is_exact))
    if not is_exact and trapped > 3 * needed:
        finding, needed = replace(trap, messages=finding.messages + trap.messages), int(trapped)
    if is_exact and needed < LONG and needed < 10 * (pace or LONG):
        return job, replace(inquiry, finding=replace(finding, verdict="unknown").adding(NOT_LONG))
    timing = forecast.takes(needed, pace) + [forecast.SLOWED] * bool(
        pace and not (free and free.placements)
    )
    remedies = forecast.remedies(record, plan, needed, clock.within(1.5))
    return job, replace(inquiry, finding=finding.adding(*timing, *end, *remedies))
