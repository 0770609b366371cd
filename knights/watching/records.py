"""The record of a search: where the knight was put, and how the program ended."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..board import KNIGHT, Board, Square
from ..tour import offset

MAX_SIDE = 100
CLEARED = 0  # in place of a step: the program took its mark off the square

Line = tuple[str, int]  # a file, and a number from 1

# (step from 1, square, moment, line of code). A moment counts the lines run, or read, so far.
# A step that does not rise shows that the search has backed up.
Event = tuple[int, Square, int, Line | None]
Printed = list[tuple[int, str]]  # (moment, text)


@dataclass(frozen=True)
class Ending:
    """`kind` is "finished", "raised", or the limit that stopped it: "time" or "memory"."""

    kind: str
    moment: int = 0
    line: Line | None = None
    error: str = ""  # the exception's class
    text: str = ""  # and its message
    past_edge: bool = False  # the error came from indexing a grid past its end


class Novelty(NamedTuple):
    """A piece of code ran for the first time. If it returned, `gave` says what."""

    moment: int
    line: Line
    gave: str = ""  # "true", "false", "none", "number" or "other"
    is_dropped: bool = False  # the caller threw that away
    tallies: bool = False  # the line adds to a count or a collection, or yields
    decides: bool = False  # the line tests something


@dataclass
class Record:
    """One search. Squares count from (0, 0), which the program itself calls `origin`."""

    board: Board
    events: list[Event]
    ending: Ending
    printed: Printed = field(default_factory=list)
    origin: Square = (0, 0)
    first: int = 1  # the program's number for its first step
    is_indexed: bool = False  # squares index a grid, so a negative one comes round the edge
    keeps_marks: bool = False  # the events are writes to one grid or set, so clearing shows
    is_sized: bool = True  # the board's size is known, and not only guessed from the squares
    closed: bool = False  # only a closed tour will do
    novelties: list[Novelty] | None = None  # None if the code could not be watched
    can_back_up: bool = True  # False if the code has neither recursion nor an undo

    def name(self, square: Square) -> Square:
        """Return a square as the program writes it."""
        return square[0] + self.origin[0], square[1] + self.origin[1]

    def printed_after(self, moment: int) -> str:
        return "".join(text for _, text in self.printed[bisect_left(self.printed, (moment,)) :])

    def path_before(self, index: int) -> list[Square]:
        """Return the path as the last placement before an event left it."""
        path: list[Square] = []
        for step, square, _, _ in self.events[:index]:
            if step:
                path[step - 1 :] = [square]
        return path


def is_knights(a: Square, b: Square) -> bool:
    return offset(a, b) in KNIGHT


def searches(events: list[Event]) -> Iterator[list[Event]]:
    """Split events wherever the program begins again, with a new first step."""
    starts = [index for index, event in enumerate(events) if event[0] == 1]
    for begin, end in zip(starts, [*starts[1:], len(events)], strict=False):
        yield events[begin:end]
