"""A verdict, with its evidence."""

from dataclasses import dataclass, replace

from ..._support.messages import Message
from ...advanced.existence import Obstacle
from ...board import Square
from ..records import Line, Record

EXIT_STATUS = {"right": 0, "slow": 0, "impossible": 0, "unlucky": 0, "faulty": 1, "unknown": 3}


@dataclass(frozen=True)
class Finding:
    """`messages` say what happened, then why, then what to do."""

    verdict: str
    messages: tuple[Message, ...]
    cause: str | None = None
    line: Line | None = None
    at: int | None = None  # the event to show. One past the last stands for the program's end
    wrong: Square | None = None  # where the knight went, or what was cleared, and should not
    missed: tuple[Square, ...] = ()  # where it should have gone
    counts: tuple[tuple[Square, int], ...] = ()  # the candidates' accessibility
    obstacle: Obstacle | None = None
    path: tuple[Square, ...] = ()  # to show in place of that event, just before it

    def adding(self, *messages: Message) -> "Finding":
        return replace(self, messages=(*self.messages, *messages))


def fault(
    record: Record,
    cause: str | None,
    at: int,
    *messages: Message,
    line: Line | None = None,
    wrong: Square | None = None,
    missed: tuple[Square, ...] = (),
) -> Finding:
    """Return a fault at an event. Its line is that event's, unless another is given."""
    own = record.events[at][3] if at < len(record.events) else record.ending.line
    return Finding("faulty", messages, cause, line or own, at, wrong, missed)


def unknown(*messages: Message, at: int | None = None) -> Finding:
    return Finding("unknown", messages, at=at)
