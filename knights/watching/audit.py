"""Goes through a record beside a search that makes no mistakes, and notes every difference."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..board import KNIGHT, Board, Move, Square
from ..tour import offset
from .records import Record

MAX_BREACHES = 200
MAX_SKIPS = 3000


class Breach(NamedTuple):
    """An event that broke a rule.

    A placement can be a bad "jump", "off" the board, a "repeat", or leave a "gap" in the steps.
    A clearing can be "stray", or come while a later square is "left" marked.
    """

    rule: str
    at: int  # the event's index
    step: int
    source: Square
    square: Square
    is_stuck: bool = False  # nothing was left to try from `source`
    resumes: bool = False  # `square` is what a search that had backed up would try next


class Skip(NamedTuple):
    """The search left `source`, which was step `step`, and had not tried the candidate `square`."""

    at: int
    step: int
    source: Square
    square: Square
    entered_at: int | None  # the latest earlier event that put the knight on `square`

    @property
    def move(self) -> Move:
        return offset(self.source, self.square)


@dataclass
class Audit:
    placements: int = 0
    breaches: list[Breach] = field(default_factory=list)
    skips: list[Skip] = field(default_factory=list)
    fulls: list[int] = field(default_factory=list)  # the events that completed a tour
    taken: set[Move] = field(default_factory=set)
    entered: dict[Square, int] = field(default_factory=dict)  # the latest event on each square
    backed_up: int | None = None  # the first event that tried a second move, after step 2
    retreated: int | None = None  # the first event that left a true dead end for another move
    last: int = 0  # the last placement
    path: list[Square] = field(default_factory=list)  # as the last placement left it
    untried: list[set[Square]] = field(default_factory=list)  # for each square of that path

    def left_over(self) -> list[Skip]:
        """Return the candidates that were still to be tried at the end, from the top down."""
        return [
            Skip(self.last + 1, step, self.path[step - 1], square, self.entered.get(square))
            for step in range(len(self.path), 0, -1)
            for square in sorted(self.untried[step - 1])
        ]


@lru_cache(maxsize=4)
def neighbors_on(board: Board) -> dict[Square, set[Square]]:
    return {square: set(board.neighbors(square)) for square in board}


def _unclean(found: Audit, cleared: list[tuple[int, Square]], square: Square) -> Breach | None:
    """Return what is wrong with some clearings, given the square that is placed after them."""
    path, gone = found.path, {each for _, each in cleared}
    kept = len(path)
    while kept and path[kept - 1] in gone:
        kept -= 1
    early = [(at, each) for at, each in cleared if each in path[:kept]]
    if not early:
        return None
    resumed = max((n for n in range(len(path)) if square in found.untried[n]), default=len(path))
    rule = "left" if gone.isdisjoint(path[: resumed + 1]) else "stray"
    return Breach(rule, early[0][0], kept, path[kept - 1], early[0][1])


def _breach(found: Audit, at: int, step: int, square: Square, board: Board) -> Breach:
    source, is_stuck = found.path[-1], not found.untried[-1]
    resumes = square in next(filter(None, reversed(found.untried)), ())
    if step > len(found.path) + 1:
        rule = "gap"
    elif offset(source, square) not in KNIGHT:
        rule = "jump"
    else:
        rule = "repeat" if square in board else "off"
    return Breach(rule, at, step, source, square, is_stuck, resumes)


def audit(record: Record) -> Audit:
    found, board = Audit(), record.board
    path, untried, entered = found.path, found.untried, found.entered
    neighbors, size, nothing = neighbors_on(board), board.size, set[Square]()
    on_path: set[Square] = set()
    cleared: list[tuple[int, Square]] = []
    for at, (step, square, _, _) in enumerate(record.events):
        if not step:
            cleared.append((at, square))
            continue
        if cleared and record.keeps_marks and not found.breaches:
            if [s for _, s in cleared] != path[: -len(cleared) - 1 : -1]:
                found.breaches += filter(None, [_unclean(found, cleared, square)])
        if len(path) >= step:
            left_at = cleared[0][0] if cleared else at
            if found.backed_up is None and step > 2:
                found.backed_up = left_at
            if found.retreated is None and not untried[-1]:
                found.retreated = left_at
            while len(path) >= step:
                source, missed = path.pop(), untried.pop()
                on_path.discard(source)
                if missed and len(found.skips) < MAX_SKIPS:
                    for other in sorted(missed):
                        skip = Skip(left_at, len(path) + 1, source, other, entered.get(other))
                        found.skips.append(skip)
            if found.breaches:  # a square may be on the path twice
                on_path = set(path)
        if path:
            source = path[-1]
            is_legal = square in neighbors.get(source, nothing) and square not in on_path
            if step == size + 1 and square == path[0] and square in neighbors.get(source, nothing):
                continue  # a closed tour may end by naming its start again
            if is_legal and step == len(path) + 1:
                untried[-1].discard(square)
                found.taken.add((square[0] - source[0], square[1] - source[1]))
            else:
                found.breaches.append(_breach(found, at, step, square, board))
        path.append(square)
        on_path.add(square)
        untried.append(neighbors.get(square, nothing) - on_path)
        entered[square] = found.last = at
        found.placements += 1
        cleared.clear()
        if len(path) == size and not found.breaches:
            if not record.closed or offset(square, path[0]) in KNIGHT:
                found.fulls.append(at)
        if len(found.breaches) >= MAX_BREACHES:
            break
    return found
