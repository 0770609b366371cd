"""All that was seen of a program, before it is known which part is the search."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from ...board import Board
from ..records import Line, Novelty
from .retracing import Sighting
from .sizing import Numbers
from .tracks import Track

History = list[tuple[int, Any]]  # (moment, a number or a square), for each change of a variable


@dataclass
class Notes:
    board: Board | None = None  # if it is known beforehand
    tracks: list[Track] = field(default_factory=list)
    histories: dict[Any, History] = field(default_factory=lambda: defaultdict(list))
    constants: set[int] = field(default_factory=set)
    novelties: list[Novelty] = field(default_factory=list)
    can_back_up: bool = True
    chosen: Track | None = None
    chosen_at: int = 0  # after this moment, only that track was followed
    rivals: list[Sighting] = field(default_factory=list)  # as they were then

    def lines_of(self, track: Track) -> set[Line]:
        return {entry[1] for entry in track.log[:1000]}

    def numbers(self, begin: int, end: int) -> Numbers:
        """Return the numbers that could be the board's size, during some moments."""
        held = set()
        for history in self.histories.values():
            at = bisect_left(history, begin + 1, key=lambda entry: entry[0])
            during = {value for moment, value in history[max(at - 1, 0) : at + 2] if moment < end}
            counts = len(history) > 2 and history[0][1] in (0, 1)  # a loop's own variable
            if len(during) == 1 and not counts:
                held |= {value for value in during if isinstance(value, int)}
        given = (self.board.rows, self.board.cols) if self.board else None
        return Numbers(held, self.constants, given)
