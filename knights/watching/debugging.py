"""The whole inquiry: record a program, judge the record, and try what it leaves open."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from .._support.messages import Message
from ..board import Board
from ..notation.interpreting import Options
from ..notation.reading import every_reading
from .judging import endings, forecast, tours
from .judging.findings import Finding, unknown
from .judging.verdicts import judge_all
from .limits import Limits
from .recipes import recipe
from .recording.pace import run_freely
from .recording.programs import Calling, Program, language_of
from .recording.recorder import Recorder
from .recording.transcripts import PLACEMENT, Shape, Transcript, is_output
from .records import Ending, Record
from .replays import Replay, replay_of, replay_of_calls

SECONDS = 10.5  # for all the runs together
WATCHED = 3.5  # for any one of them
MAX_PIPED = 1_000_000  # placements
_LATE_CAUSES = ("start-unmarked", "stops-early", "tour-lost")  # may need a full board to show

Job = Program | Calling

NO_SEARCH = Message(
    "no-search",
    "No search was seen: no grid, list or set took a knight's moves one after another. Is the "
    "function that searches ever called?",
)
NO_LINES = Message(
    "no-lines",
    "No search was seen. Each placement must print a line such as `knight 1 0 0`, the start's too.",
)
END_UNSEEN = Message(
    "end-unseen",
    "What it does with a full board has not been seen. To test that, debug it on 5x5 from a "
    "corner.",
)


@dataclass
class Inquiry:
    """What was found out. `replay` is the stepper's data."""

    finding: Finding
    record: Record | None = None
    printed: str = ""
    replay: Replay | None = field(default=None, repr=False)


class _Clock:
    def __init__(self) -> None:
        self.end = time.monotonic() + SECONDS

    def within(self, seconds: float, keeping: float = 0) -> float:
        """Return a deadline so many seconds away, but keep some time back for what follows."""
        return min(time.monotonic() + seconds, max(self.end - keeping, time.monotonic() + 0.2))


def _is_settled(records: list[Record]) -> bool:
    finding = judge_all(records)[1] if records else unknown()
    if finding.verdict == "impossible":
        return len(records) == 1 and len(records[0].events) > 20_000
    if finding.cause == "tour-lost":  # on an even board, it may yet stop at a closed tour
        return records[0].board.size % 2 == 1
    return finding.verdict == "faulty" and finding.cause != "never-backs-up"


def _without_search(ending: Ending, printed: str, advice: Message) -> Finding:
    if ending.kind == "raised":
        return endings.explain_error(ending)
    found = [advice] if ending.kind == "finished" else [advice, endings.stopped(ending)]
    if any(
        each.is_tour and len(each.path) > 9 for each in every_reading(printed[:30_000], Options())
    ):
        found.append(Message("prints-tour", "What it prints is a valid tour."))
    return Finding("unknown", tuple(found), line=ending.line)


def watch(job: Job, deadline: float, closed: bool = False, board: Board | None = None) -> Inquiry:
    """Run something once, and judge the search that it makes."""

    def as_asked(records: list[Record]) -> list[Record]:
        return [replace(record, closed=closed) for record in records]

    recorder = Recorder(Limits(deadline), lambda records: _is_settled(as_asked(records)), board)
    ending = recorder.run(job)
    printed = "".join(text for _, text in recorder.output.parts)
    records = as_asked(recorder.records(ending))
    if not records and PLACEMENT.search(printed):
        transcript = Transcript(None, closed)
        for text in [printed, *[None] * (ending.kind == "finished")]:
            transcript.feed(text)
        records = transcript.records()
    if (shared := recorder.shared_rows()) and shared[1]:
        return Inquiry(endings.shared_rows(shared[1]), None, printed)
    if not records:
        return Inquiry(_without_search(ending, printed, NO_SEARCH), None, printed)
    record, finding = judge_all(records)
    return Inquiry(finding, record, printed)


def _is_open(inquiry: Inquiry) -> bool:
    return inquiry.finding.verdict == "slow" and inquiry.finding.at is None


def _placements(record: Record) -> int:
    return sum(1 for event in record.events if event[0])


def _with_wait(
    finding: Finding,
    record: Record,
    plan: forecast.Plan | None,
    counted: tuple[int, bool] | None,
    pace: float,
) -> Finding:
    if not (plan and counted):
        return finding.adding(
            Message(
                "no-order",
                "It follows no one order of moves, so the placements that it needs cannot be "
                "counted.",
            )
        )
    finding = finding.adding(forecast.needs(*counted))
    trapped = None if counted[1] else forecast.trap(record, plan)
    if trapped and trapped[1] > 3 * counted[0]:
        trap, size = trapped
        return replace(
            trap, messages=(*finding.messages, *trap.messages, *forecast.takes(size, pace))
        )
    return finding.adding(*forecast.takes(counted[0], pace))


def _on_small_board(
    program: Program, record: Record, plan: forecast.Plan | None, clock: _Clock
) -> tuple[Program, Inquiry, Message] | None:
    """Run the program with a small size constant, to see what it does when the board is full."""
    board, start = record.board, record.events[0][1]
    sides = [side for side in (5, 6, 7) if side * side < board.size]
    quick = (
        side
        for side in sides
        if plan
        and max(start) < side
        and replace(plan, board=Board(side, moves=plan.board.moves)).cost(100_000)
    )
    side = next(quick, 5)
    small = program.resized(board.rows, board.cols, side) if sides else None
    if small:
        inquiry = watch(small, clock.within(WATCHED, keeping=3), record.closed)
        if inquiry.record and inquiry.record.board == Board(side):
            note = Message(
                "resized", "The program was also run with its size set to {side}.", side=side
            )
            return small, inquiry, note
    return None


def _follow_up(
    job: Job | None, inquiry: Inquiry, seconds: float, clock: _Clock
) -> tuple[Job | None, Inquiry]:
    """Look further into a search that was still running, and clean. It ran for `seconds`."""
    record, finding = inquiry.record, inquiry.finding
    assert record is not None
    plan, end = forecast.plan_of(record), [END_UNSEEN]
    pace, is_free = seconds and _placements(record) / seconds, isinstance(job, Program)
    if isinstance(job, Program) and (rerun := _on_small_board(job, record, plan, clock)):
        small, seen, note = rerun
        if seen.finding.cause in _LATE_CAUSES:
            first = Message(
                "only-when-small", "On your board the search is too long to show this fault."
            )
            return small, replace(seen, finding=seen.finding.adding(first, note))
        if seen.finding.verdict == "right":
            end = [note, Message("right-when-small", "There it found a tour, and stopped.")]
    counted = forecast.count(plan, clock.within(2, keeping=2) - time.monotonic()) if plan else None
    if isinstance(job, Program):
        lines = Counter(event[3] for event in record.events[:999] if event[0] and event[3])
        is_near = not counted or (counted[1] and counted[0] < 2_000_000)
        limits = Limits(clock.within(WATCHED if is_near else 0.4, keeping=1))
        free = run_freely(job, lines.most_common(1)[0][0], limits)
        if free.ending.kind == "finished" and (
            tours.shown_in(free.printed, record.board).has_tour or end != [END_UNSEEN]
        ):
            found = tours.found_tour(counted[0] if counted and counted[1] else free.placements)
            rest = Message(
                "rest-unwatched",
                "Only the first {count:,} were watched one by one.",
                count=_placements(record),
            )
            return job, Inquiry(Finding("right", (found, rest)), record, free.printed)
        pace, is_free = (free.placements / free.seconds, True) if free.placements else (pace, False)
    remedies = forecast.remedies(record, plan, clock.within(1.5))
    finding = _with_wait(finding, record, plan, counted, pace)
    finding = finding.adding(
        *[forecast.SLOWED] * bool(counted and pace and not is_free), *end, *remedies
    )
    return job, replace(inquiry, finding=finding)


def _conclude(job: Job | None, inquiry: Inquiry, clock: _Clock) -> Inquiry:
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
    clock, began = _Clock(), time.monotonic()
    inquiry = watch(job, clock.within(WATCHED), closed, board)
    if _is_open(inquiry):
        return _conclude(*_follow_up(job, inquiry, time.monotonic() - began, clock), clock)
    return _conclude(job, inquiry, clock)


def debug_output(
    pieces: Iterable[str | None], size: Shape | None, closed: bool = False, may_be_cut: bool = False
) -> Inquiry:
    """Look into what a program prints. None marks the end. No more is read than is needed.

    Text that was pasted `may_be_cut`: if it ends on a placement, the program may have gone on.
    """
    clock, began = _Clock(), time.monotonic()
    transcript, due, wanted = Transcript(size, closed, may_be_cut), 3000, MAX_PIPED
    for text in pieces:
        transcript.feed(text)
        count = len(transcript.placed)
        if count >= wanted or (transcript.has_enough_boards and not count):
            break
        if count >= due and (records := transcript.records()):
            due = 8 * count
            if _is_settled(records):
                break
            if count > 20_000 and len(records) == 1 and wanted == MAX_PIPED:
                plan = forecast.plan_of(records[0])
                cost = plan.cost(MAX_PIPED // 2) if plan else MAX_PIPED // 2
                wanted, due = (cost or 50_000) + 20_000, MAX_PIPED
    seconds, records = 0 if may_be_cut else time.monotonic() - began, transcript.records()
    printed = "".join(text for _, text in transcript.others.parts)
    if not records:
        return Inquiry(_without_search(transcript.ending(), printed, NO_LINES), None, printed)
    record, finding = judge_all(records)
    inquiry = Inquiry(finding, record, printed)
    if _is_open(inquiry):
        _, inquiry = _follow_up(None, inquiry, seconds, clock)
    return _conclude(None, inquiry, clock)


def steps_of(function: Callable[..., Any], args: tuple[Any, ...], board: Board | None) -> Replay:
    """Return a replay with no verdict. It has a board if one is given, and a knight moves on it."""
    job, clock = Calling(function, args), _Clock()
    recorder = Recorder(Limits(clock.within(2)), lambda records: True, board)
    records = recorder.records(recorder.run(job)) if board else []
    replay = replay_of(job, records[0], unknown(), clock.within(3)) if records else None
    return replay or replay_of_calls(job, clock.within(3))
