"""The whole inquiry: record a program, judge the record, and try what it leaves open."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from .._support import stopwatch
from .._support.messages import Message
from ..board import Board
from .inquiries import WATCHED, Clock, Inquiry, Job, is_settled, watch, without_search
from .judging import forecast, tours
from .judging.findings import Finding, unknown
from .judging.verdicts import judge_all
from .limits import Limits
from .recipes import recipe
from .recording.programs import Calling, Program, language_of
from .recording.recorder import Recorder
from .recording.transcripts import Shape, Transcript, is_output
from .records import Record
from .replays import Replay, replay_of, replay_of_calls
from .waiting import follow_up

__all__ = ["Inquiry", "debug_output", "debug_python", "steps_of", "watch"]

MAX_PIPED = 1_000_000  # placements

NO_LINES = Message(
    "no-lines",
    "No search was seen. Each placement must print a line such as `knight 1 0 0`, the start's too.",
)
MISPRINTED = Message(
    "misprinted",
    "That may be a slip in the line that you added. It must print the step, then the row and the "
    "column of the square that has just been marked.",
)
NOT_OUTPUT = Message(
    "not-output",
    "This looks like a program, and not its output. Name the file: `knights debug tour.py`.",
)


def _is_open(inquiry: Inquiry) -> bool:
    return inquiry.finding.verdict == "slow" and inquiry.finding.at is None


def _is_misprinted(record: Record, finding: Finding, printed: str) -> bool:
    """Return whether a fault is more likely in the added line than in the search."""
    if finding.verdict != "faulty" or finding.cause in (
        "tour-lost",
        "missing-move",
        "not-warnsdorff",
    ):
        return False
    side = max(record.board.rows, record.board.cols)
    early = record.events[:30]
    stands_still = any(a[1] == b[1] and a[0] < b[0] for a, b in pairwise(early[:3]))
    is_far = any(max(square) > side + 4 for _, square, _, _ in early) and finding.cause in (
        "bad-move",
        "bounds",
    )
    return stands_still or is_far or tours.shown_in(printed, record.board).has_tour


def _conclude(job: Job | None, inquiry: Inquiry, clock: Clock) -> Inquiry:
    record = inquiry.record
    if record and inquiry.finding.verdict == "unlucky":
        inquiry.finding = inquiry.finding.adding(*forecast.for_unlucky(record))
    if record and not record.is_sized:
        guess = Message(
            "size-guessed",
            "Going by the squares that it entered, the board is taken to be {rows}x{cols}.",
            rows=record.board.rows,
            cols=record.board.cols,
        )
        advice = [Message("give-board", "")] * (record.novelties is None)
        inquiry.finding = inquiry.finding.adding(guess, *advice)
    again = replace(job, is_rerun=True) if job else None
    deadline = clock.within(2.5, keeping=-1.5)
    if again and not record:
        inquiry.replay = replay_of_calls(again, deadline, inquiry.finding.line)
    if record:
        inquiry.replay = replay_of(again, record, inquiry.finding, deadline)
        inquiry.record = replace(
            record, events=record.events[: (inquiry.finding.at or 0) + 1], printed=[]
        )
    return inquiry


def debug_python(job: Job, closed: bool = False, board: Board | None = None) -> Inquiry:
    """Look into a `Program`, or anything else that can be called again and again."""
    if isinstance(job, Program) and is_output(job.source):
        return debug_output([job.source, None], None, closed, may_be_cut=True)
    if isinstance(job, Program) and (language := language_of(job.source)) != "python":
        return Inquiry(unknown(*recipe(language)))
    clock, began = Clock(), stopwatch.now()
    inquiry = watch(job, clock.within(WATCHED), closed, board)
    if _is_open(inquiry):
        return _conclude(*follow_up(job, inquiry, stopwatch.now() - began, clock), clock)
    return _conclude(job, inquiry, clock)


def debug_output(
    pieces: Iterable[str | None], size: Shape | None, closed: bool = False, may_be_cut: bool = False
) -> Inquiry:
    """Look into what a program prints. None marks the end. No more is read than is needed.

    Text that was pasted `may_be_cut`: if it ends on a placement, the program may have gone on.
    """
    clock, began = Clock(), stopwatch.now()
    transcript, due, wanted = Transcript(size, closed, may_be_cut), 3000, MAX_PIPED
    for text in pieces:
        transcript.feed(text)
        count = len(transcript.placed)
        if count >= wanted or (transcript.has_enough_boards and not count):
            break
        if count >= due and (records := transcript.records()):
            due = 8 * count
            if is_settled(records):
                break
            if count > 20_000 and len(records) == 1 and wanted == MAX_PIPED:
                plan = forecast.plan_of(records[0])
                cost = plan.cost(MAX_PIPED // 2) if plan else MAX_PIPED // 2
                lines_each = count / len(records[0].events)  # more than 1 if it prints every try
                wanted, due = int(((cost or 50_000) + 20_000) * lines_each), MAX_PIPED
    seconds, records = 0 if may_be_cut else stopwatch.now() - began, transcript.records()
    printed = "".join(text for _, text in transcript.others.parts)
    if not records:
        advice = NOT_OUTPUT if re.search(r"\b(def|for|while)\b.*[:{]", printed[:9999]) else NO_LINES
        return Inquiry(without_search(transcript.ending(), printed, advice), None, printed)
    record, finding = judge_all(records)
    if _is_misprinted(record, finding, printed):
        finding = unknown(finding.messages[0], MISPRINTED, at=finding.at)
    inquiry = Inquiry(finding, record, printed)
    if _is_open(inquiry):
        _, inquiry = follow_up(None, inquiry, seconds, clock)
    return _conclude(None, inquiry, clock)


def steps_of(function: Callable[..., Any], args: tuple[Any, ...], board: Board | None) -> Replay:
    """Return a replay with no verdict. It has a board if one is given, and a knight moves on it."""
    job, clock = Calling(function, args), Clock()
    recorder = Recorder(Limits(clock.within(2)), lambda records: True, board)
    records = recorder.records(recorder.run(job)) if board else []
    record = replace(records[0], board=board) if board and records else None  # with its holes
    replay = record and replay_of(job, record, unknown(), clock.within(3))
    return replay or replay_of_calls(job, clock.within(3))
