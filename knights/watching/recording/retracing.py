"""Reads a track's log as a search: a placement for each new mark, and a clearing for each undo."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from ...board import Square
from ..records import CLEARED, Event, Line, is_knights
from .tracks import ABSENT, Calls, Cell, Flat, Keys, Marks, Track

_SAMPLE = 30_000  # log entries in which the search must begin
_MAX_BEFORE = 40  # squares that may be marked before two knight's moves are seen


class Box(NamedTuple):
    top: int
    left: int
    rows: int
    cols: int

    def within(self, square: Square) -> Square:
        return square[0] - self.top, square[1] - self.left

    def has(self, square: Square) -> bool:
        row, col = self.within(square)
        return 0 <= row < self.rows and 0 <= col < self.cols


@dataclass
class Sighting:
    """What one track shows, in the program's own coordinates."""

    track: Track
    events: list[Event]
    first: int = 1  # the number on the first square
    is_numbered: bool = False
    grid: Box | None = None  # its extent, inside any wall
    holes: list[Square] = field(default_factory=list)
    width: int | None = None  # of a board whose squares are single numbers


def is_far(a: Square, b: Square) -> bool:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) > 1


def _folding(cells: list[Cell], length: int = 0) -> tuple[int, int]:
    """Return the width and first index that make the most knight's moves of some flat indices."""
    numbers = [cell for cell in cells[-200:] if isinstance(cell, int)]
    gaps = Counter(abs(a - b) for a, b in pairwise(numbers))

    def fit(choice: tuple[int, int]) -> tuple[int, int, bool]:
        width, base = choice
        squares = [divmod(number - base, width) for number in numbers]
        moves = sum(is_knights(a, b) for a, b in pairwise(squares))
        return likeness(width), moves, (length - base) % width == 0

    def likeness(width: int) -> int:
        return sum(gaps[gap] for gap in {width - 2, width + 2, 2 * width - 1, 2 * width + 1})

    widths = sorted(range(3, 105), key=likeness, reverse=True)[:4]
    return max(((width, base) for width in widths for base in (0, 1)), key=fit)


def _unfolder(cells: list[Cell], length: int = 0) -> tuple[Callable[[Any], Square], int | None]:
    if not cells or not isinstance(cells[0], int):
        return tuple, None
    width, base = _folding(cells, length)
    return (lambda number: divmod(number - base, width)), width


def _from_trail(track: Track) -> Sighting:
    square_of, width = _unfolder([cell for entry in track.log[:200] for cell in entry[3]])
    events: list[Event] = []
    path: list[Square] = []
    for moment, line, kept, cells in track.log:
        kept = min(kept, len(path))
        while len(path) > kept:
            events.append((CLEARED, path.pop(), moment, line))
        for cell in cells:
            if isinstance(cell, int) == (width is not None):
                path.append(square_of(cell))
                events.append((len(path), path[-1], moment, line))
    if isinstance(track, Calls):
        events = without_attempts([event for event in events if event[0]])
    return Sighting(track, events, width=width)


def _anchor(log: list[Any], square_of: Callable[[Any], Square]) -> int | None:
    """Return the first entry that is a move: a knight's, or a leap to the next number."""
    solo = [(n, entry[2][0]) for n, entry in enumerate(log[:_SAMPLE]) if len(entry[2]) == 1]
    for (_, (one, was, mark)), (n, (two, empty, then)) in pairwise(solo):
        a, b = square_of(one), square_of(two)
        if b == (a[0] + 1, 0) and n < len(log) - 1 and log[n + 1][1] == log[n][1]:
            if [square_of(change[0]) for change in log[n + 1][2]] == [(b[0], 1)]:
                continue  # a loop that fills the grid has come to its next row
        counts_up = was == empty and _is_number(mark) and then == mark + 1
        if mark != empty and (is_knights(a, b) or (counts_up and is_far(a, b))):
            return n
    return None


def _inside_wall(state: dict[Square, Any], empty: Any) -> Box:
    """Return a grid's extent, less the edge rows and columns that are blocked from end to end."""
    rows, cols = (sorted({square[axis] for square in state}) for axis in (0, 1))
    while len(rows) > 3 and len(cols) > 3:
        blocked = [
            (axis, end)
            for end in (0, -1)
            for axis, line in (
                (rows, [(rows[end], col) for col in cols]),
                (cols, [(row, cols[end]) for row in rows]),
            )
            if empty not in {state.get(square, ABSENT) for square in line}
        ]
        if not blocked:
            break
        for axis, end in blocked:
            del axis[end]
    return Box(rows[0], cols[0], len(rows), len(cols))


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _from_marks(track: Marks) -> Sighting | None:
    log = track.log
    solo = [entry[2][0][0] for entry in log[:_SAMPLE] if len(entry[2]) == 1][:400]
    square_of, width = _unfolder(solo, len(track.target) if isinstance(track, Flat) else 0)
    anchor = _anchor(log, square_of)
    if anchor is None:
        return None
    empty, marking_line = log[anchor][2][0][1], log[anchor][1]
    state: dict[Square, Any] = {}
    written: dict[Square, tuple[int, Line]] = {}
    for moment, line, changes in log[: anchor + 1]:
        for cell, _, new in changes:
            state[square_of(cell)], written[square_of(cell)] = new, (moment, line)
    found = Sighting(track, [], width=width)
    marked = [square for square, value in state.items() if value != empty]
    if not isinstance(track, Keys) or ABSENT not in (empty, log[anchor][2][0][2]):
        found.grid = _inside_wall(
            {s: value for s, value in state.items() if value != ABSENT}, empty
        )
        marked = list(filter(found.grid.has, marked))
    marked.sort(key=written.__getitem__)
    if not 2 <= len(marked) <= _MAX_BEFORE:
        return None
    values = [state[square] for square in marked]
    rise = values[-1] - values[-2] if all(map(_is_number, values[-2:])) else 0
    if rise not in (1, -1):
        rise = 0
    own = [s for s in marked if written[s][1] == marking_line]
    others = [s for s in marked if s not in own]
    if rise:
        others = [s for s in others if state[s] == state[own[0]] - rise]
    elif len(others) > 1:
        others = [s for s in others if is_knights(s, own[0])]
    begun = others[-1:] + own
    if not rise and len({written[square] for square in begun}) < len(begun):
        return None  # like marks that were first seen together came in no known order
    found.is_numbered = bool(rise)
    found.holes = [square for square in marked if square not in begun]
    found.first = int(state[begun[0]]) if rise == 1 and _is_number(state[begun[0]]) else 1
    opening = [(*written[s], [(s, empty, state[s])]) for s in begun]
    later = log[anchor + 1 :]
    if width:
        later = [(m, n, [(square_of(c), a, b) for c, a, b in changes]) for m, n, changes in later]
    _follow_marks(found, [*opening, *later], empty, state[begun[0]], rise)
    return found


def _follow_marks(found: Sighting, log: Iterable[Any], empty: Any, first: Any, rise: int) -> None:
    """Turn writes into events. With no `rise`, marks are alike and the step is their count."""
    events = found.events
    path: list[Square] = []
    for moment, line, changes in log:
        if len(changes) > 1:
            if found.grid and any(ABSENT in change[1:] for change in changes):
                return  # another board
            changes = sorted(
                changes, key=lambda c: (c[2] != empty, _is_number(c[2]) and c[2] * rise)
            )
        for square, old, new in changes:
            step = len(path) + 1
            if new != empty and rise and _is_number(new):
                step = int((new - first) * rise) + 1
            is_mark = new != empty and step > 0 and (old == empty or bool(rise))
            if is_mark and (
                old == empty or path[-1:] != [square] or step > len(path) or changes[1:]
            ):
                path[step - 1 :] = [square]
                events.append((step, square, moment, line))
            elif new == empty or is_mark or step <= 0:
                events.append((CLEARED, square, moment, line))
                if path and path[-1] == square:
                    path.pop()
                elif square in path and not rise:
                    path.remove(square)


def without_attempts(events: list[Event]) -> list[Event]:
    """Some searches go to a square first, and turn back if it will not do. Drop those visits.

    Such a search tries to go back where it came from, and never goes on from there.
    """
    path: list[Square] = []
    returns: Counter[bool] = Counter()
    for (step, square, _, _), following in pairwise(events[:2000]):
        path[step - 1 :] = [square]
        if len(path) > 3 and square == path[-3]:
            returns[following[0] > step] += 1
    if returns[True] or returns[False] < 3:
        return events
    kept = [event for event, following in pairwise(events) if following[0] > event[0]]
    path = []
    for step, square, _, _ in kept:
        path[step - 1 :] = [square]
    step, last, _, _ = events[-1]  # the square that fills the board has no tries after it
    is_inside = all(any(last[axis] == square[axis] for square in path) for axis in (0, 1))
    return kept + events[-1:] * (step > max(e[0] for e in kept) and is_inside and last not in path)


def without_looks(events: list[Event]) -> list[Event]:
    """Some searches mark each candidate to count its onward moves, and then choose. Drop those."""
    seconds = [square for step, square, _, _ in events[:160] if step == 2]
    deepest_look = max((e[0] for e in events[: _second_visit(events, seconds)]), default=0)
    if len(set(seconds)) == len(seconds) or deepest_look > 3:
        return events
    kept: list[Event] = []
    nodes: list[tuple[int, set[Square]]] = []  # where each step's events end, and its children
    for event in events:
        step, square = event[:2]
        if step:
            del nodes[step - 1 :]
            if nodes and square in nodes[-1][1]:
                del kept[nodes[-1][0] :]
                nodes[-1][1].clear()
            elif nodes:
                nodes[-1][1].add(square)
            nodes.append((len(kept) + 1, set()))
        kept.append(event)
    return kept


def _second_visit(events: list[Event], seconds: list[Square]) -> int:
    seen = set()
    for index, (step, square, _, _) in enumerate(events[:160]):
        if step == 2 and square in seen:
            return index
        seen |= {square} if step == 2 else set()
    return 0


def retrace(track: Track) -> Sighting | None:
    """Return the search that a track would show, if it were the one."""
    try:
        found = _from_marks(track) if isinstance(track, Marks) else _from_trail(track)
    except (TypeError, ValueError, IndexError, OverflowError):  # it held values of several kinds
        return None
    if found:
        found.events = without_looks(found.events)
    return found
