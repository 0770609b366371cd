"""One watched run and its verdict, and the clock that all the runs of an inquiry share."""

from dataclasses import dataclass, field, replace

from .._support import stopwatch
from .._support.messages import Message
from ..board import Board
from ..notation.interpreting import Options
from ..notation.reading import every_reading
from .judging import endings
from .judging.findings import Finding, unknown
from .judging.verdicts import judge_all
from .limits import Limits
from .recording.programs import Calling, Program
from .recording.recorder import Recorder
from .recording.transcripts import PLACEMENT, Transcript
from .records import Ending, Record
from .replays import Replay

SECONDS = 10.5  # for all the runs together
WATCHED = 3.5  # for any one of them

Job = Program | Calling

NO_SEARCH = Message(
    "no-search",
    "No search was seen: no grid, list or set took a knight's moves one after another. Step "
    "through it: does it get as far as the search, and are its moves a knight's?",
)


@dataclass
class Inquiry:
    """What was found out. `replay` is the stepper's data."""

    finding: Finding
    record: Record | None = None
    printed: str = ""
    replay: Replay | None = field(default=None, repr=False)


class Clock:
    def __init__(self) -> None:
        self.end = stopwatch.now() + SECONDS

    def within(self, seconds: float, keeping: float = 0) -> float:
        """Return a deadline so many seconds away, but keep some time back for what follows."""
        return stopwatch.now() + self.left(seconds, keeping)

    def left(self, seconds: float, keeping: float = 0) -> float:
        return min(seconds, max(self.end - keeping - stopwatch.now(), 0.2))


def is_settled(records: list[Record]) -> bool:
    finding = judge_all(records)[1] if records else unknown()
    if finding.verdict == "impossible":
        return len(records) == 1 and len(records[0].events) > 20_000
    if finding.cause == "tour-lost":  # on an even board, it may yet stop at a closed tour
        return records[0].board.size % 2 == 1
    return finding.verdict == "faulty" and finding.cause != "never-backs-up"


def without_search(ending: Ending, printed: str, advice: Message) -> Finding:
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

    recorder = Recorder(Limits(deadline), lambda records: is_settled(as_asked(records)), board)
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
        return Inquiry(without_search(ending, printed, NO_SEARCH), None, printed)
    record, finding = judge_all(records)
    return Inquiry(finding, record, printed)
