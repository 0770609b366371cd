"""A track follows one of the program's containers, and logs how it changes.

It knows nothing about knights. Which track holds the search is decided later, from the logs.
"""

import re
from collections import deque
from itertools import islice
from types import FrameType
from typing import Any

from ...board import Square
from ..limits import is_students
from ..records import MAX_SIDE, Line

Cell = Square | int  # a square, or its index in a flat list
Change = tuple[Any, Any, Any]  # (cell, old, new). A cell that is not there has the value ABSENT

ABSENT = "<absent>"
MAX_CELLS = (MAX_SIDE + 4) ** 2
_GLANCE = 4  # items of a set: which comes first is chance, and one may be a stray `None`
_SCALARS = (int, bool, str, float, type(None))
_NAME = re.compile(r"([a-zA-Z])(\d{1,2})")


def attributes(value: Any) -> dict[str, Any]:
    """Return what an object holds, if it is a student's class or an instance of one."""
    kind = value if isinstance(value, type) else type(value)
    if kind.__module__ != "__main__" and not _has_students_method(kind):
        return {}
    slots = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
    return {n: v for n, v in getattr(value, "__dict__", slots).items() if not n.startswith("__")}


def _has_students_method(kind: type) -> bool:
    code = getattr(vars(kind).get("__init__"), "__code__", None)
    return code is not None and is_students(code.co_filename)


def _is_whole(value: Any) -> bool:
    return type(value) is int or (type(value).__module__ == "numpy" and hasattr(value, "numerator"))


def cell_of(item: Any, skip: int = 0, depth: int = 0) -> Cell | None:
    """Return the square that an item stands for. `skip` passes over a leading step number."""
    if _is_whole(item):
        return int(item)
    if isinstance(item, str):
        match = _NAME.fullmatch(item)
        return match and (int(match[2]) - 1, ord(match[1].lower()) - ord("a"))
    if isinstance(item, complex):
        return int(item.real), int(item.imag)
    if isinstance(item, tuple | list):
        parts = list(item[skip : skip + 3])
    else:
        parts = list((item if isinstance(item, dict) else attributes(item)).values())[skip:]
    if len(parts) > 1 and _is_whole(parts[0]) and _is_whole(parts[1]):
        return int(parts[0]), int(parts[1])
    if len(parts) > 1 and isinstance(parts[0], str) and _is_whole(parts[1]):
        return cell_of(f"{parts[0]}{parts[1]}")
    inner = [cell_of(part, 0, depth + 1) for part in parts[:2]] if depth < 2 else []
    found = [cell for cell in inner if cell is not None]
    return min(found, key=lambda cell: isinstance(cell, int), default=None)


class Track:
    """`target` is the container. A program that passes copies down changes it often."""

    def __init__(self, target: Any) -> None:
        self.target = target
        self.log: list[Any] = []
        self.rebindings = 0

    def look(self, moment: int, line: Line | None) -> None:
        raise NotImplementedError


class Marks(Track):
    """A value for each square. Its log has (moment, line, changes)."""


class Grid(Marks):
    """A list of rows."""

    def __init__(self, target: Any) -> None:
        super().__init__(target)
        self._rows: list[Any] = []
        self.shared: tuple[int, Line | None] | None = (
            None  # when a write first reached every row at once
        )

    def look(self, moment: int, line: Line | None) -> None:
        rows = self.target if type(self.target) is list else _listed(self.target)
        if rows == self._rows:
            return
        changes = self._changes(rows) if len(rows) == len(self._rows) else None
        if changes is None:
            old, new = _cells(self._rows), _cells(rows)
            self._rows = [row[:] for row in rows]
            changes = _differences(old, new)
        elif not self.shared and len(changes) == len(rows) > 2 and rows[0] is rows[-1]:
            self.shared = moment, line
        self.log.append((moment, line, changes))

    def _changes(self, rows: list[Any]) -> list[Change] | None:
        changes, known = [], self._rows
        for r, row in enumerate(rows):
            if row != known[r]:
                old = known[r]
                if len(row) != len(old):
                    return None
                for c, value in enumerate(row):
                    if value != old[c]:
                        changes.append(((r, c), old[c], value))
        for (r, _), _, _ in changes:
            known[r] = rows[r][:]
        return changes


class Flat(Marks):
    """One list for the whole board."""

    def __init__(self, target: Any) -> None:
        super().__init__(target)
        self._values: list[Any] = []

    def look(self, moment: int, line: Line | None) -> None:
        old, new = self._values, _listed(self.target)
        if new != old:
            self._values = new
            if len(new) == len(old):
                changes = [(n, old[n], value) for n, value in enumerate(new) if value != old[n]]
            else:
                changes = _differences(dict(enumerate(old)), dict(enumerate(new)))
            self.log.append((moment, line, changes))


class Keys(Marks):
    """A set of squares, or a dict with squares for keys."""

    def __init__(self, target: Any) -> None:
        super().__init__(target)
        self._known: Any = {} if isinstance(target, dict) else set()

    def look(self, moment: int, line: Line | None) -> None:
        old, new = self._known, self.target
        if new == old:
            return
        self._known = new.copy()
        if isinstance(new, dict):
            found = _differences(old, new)
        else:
            found = [(k, ABSENT, True) if k in new else (k, True, ABSENT) for k in old ^ new]
        changes = [(cell_of(key), _simple(a), _simple(b)) for key, a, b in found]
        self.log.append((moment, line, [change for change in changes if change[0] is not None]))


class Trail(Track):
    """A list of squares in order. Its log has (moment, line, how many stayed, the new ones)."""

    skip = 0

    def __init__(self, target: Any) -> None:
        super().__init__(target)
        self._items: list[Any] = []
        self._cells: list[Cell] = []

    def look(self, moment: int, line: Line | None) -> None:
        old, new = self._items, list(self.target)
        if new == old or len(new) > MAX_CELLS:
            return
        self._items, kept = new, min(len(new), len(self._cells))
        if old[:kept] != new[:kept]:
            kept = next(n for n, item in enumerate(new) if item != old[n])
        cells = []
        for item in new[kept:]:
            if (cell := cell_of(item, self.skip)) is None:
                break
            cells.append(cell)
        while cells and cells[:1] == self._cells[kept : kept + 1]:  # only a counter has changed
            kept, cells = kept + 1, cells[1:]
        if cells or kept < len(self._cells):
            self._cells[kept:] = cells
            self.log.append((moment, line, kept, cells))


class NumberedTrail(Trail):
    """The same, where each item begins with its step."""

    skip = 1


class Calls(Track):
    """The squares that a recursive function is given. Its log is like a trail's."""

    def __init__(self, names: tuple[str, ...]) -> None:
        super().__init__(None)  # the target is the frame of the latest call
        self._names = names
        self._depths: dict[int, int] = {}  # by the id of a frame

    def look(self, moment: int, line: Line | None) -> None:
        frame, self.target = self.target, None
        if frame is None:
            return
        outer = caller_of(frame)
        depth = self._depths[id(frame)] = self._depths.get(id(outer), 0) + 1 if outer else 0
        values = [frame.f_locals.get(name) for name in self._names]
        cell = cell_of(values if len(values) > 1 else values[0])
        if cell is not None:
            self.log.append((moment, line, depth, [cell]))


def caller_of(frame: FrameType) -> FrameType | None:
    """Return the call of the same function that is waiting for this one, if there is one."""
    outer = frame.f_back
    for _ in range(6):  # it may have come by way of a helper or a comprehension
        if outer is None or outer.f_code is frame.f_code:
            return outer
        outer = outer.f_back
    return None


def _listed(value: Any) -> list[Any]:
    return list(value.tolist() if hasattr(value, "tolist") else value)


def _simple(value: Any) -> Any:
    return value if type(value) in _SCALARS else True


def _cells(rows: list[Any]) -> dict[Square, Any]:
    return {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}


def _differences(old: dict[Any, Any], new: dict[Any, Any]) -> list[Change]:
    pairs = ((cell, old.get(cell, ABSENT), new.get(cell, ABSENT)) for cell in {**old, **new})
    return [change for change in pairs if change[1] != change[2]]


def kinds_for(value: Any) -> list[type[Track]]:
    """Return the kinds of track that could follow a value, going by its first items."""
    if type(value).__name__ == "ndarray":
        return {1: [Flat], 2: [Grid]}.get(value.ndim, []) if value.size <= MAX_CELLS else []  # type: ignore[return-value]
    if not isinstance(value, list | tuple | deque | bytearray | set | frozenset | dict):
        return []
    if not 0 < len(value) <= MAX_CELLS:
        return []
    item = next(iter(value))
    if isinstance(value, set | frozenset | dict):
        is_graph = isinstance(value, dict) and isinstance(value[item], list | set | dict)
        has_squares = any(cell_of(key) is not None for key in islice(value, _GLANCE))
        return [Keys] if has_squares and not is_graph else []
    kinds: list[type[Track]] = [Trail] if cell_of(item) is not None else []
    if type(item) in _SCALARS:
        kinds += [Flat] * (len(value) >= 9)
    elif isinstance(item, list | tuple | bytearray) and len(item) > 2:
        is_grid = type(item[0]) in _SCALARS and len(value) * len(item) <= MAX_CELLS
        kinds += [Grid] * (is_grid and len(value) > 2) + [NumberedTrail] * (len(item) < 5)
    return kinds
