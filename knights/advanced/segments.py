"""Paths that are described instead of stored: a run of squares, a chain of segments, a repeat.

A segment of any length can say which square is k-th, and where a square comes, in a few steps.
"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain
from typing import Any

from ..board import Move, Square

GIVES_ANSWERS = True

Box = tuple[int, int, int, int]  # top, left, bottom, right, all inclusive


@dataclass(frozen=True)
class Frame:
    """Where to lay a segment: its (0, 0) at `origin`, and its axes along `down` and `right`."""

    origin: Square = (0, 0)
    down: Move = (1, 0)
    right: Move = (0, 1)

    def place(self, square: Square) -> Square:
        row, col = square
        return (
            self.origin[0] + row * self.down[0] + col * self.right[0],
            self.origin[1] + row * self.down[1] + col * self.right[1],
        )


class Segment(ABC):
    size: int

    @abstractmethod
    def at(self, k: int) -> Square:
        """Return the k-th square, from 0."""

    @abstractmethod
    def find(self, row: int, col: int) -> int | None:
        """Return a square's position, or None if it is not in this segment."""

    @abstractmethod
    def laid(self, frame: Frame) -> "Segment":
        """Return this segment moved, turned or mirrored."""

    @abstractmethod
    def backwards(self) -> "Segment":
        """Return this segment walked the other way."""

    @abstractmethod
    def runs(self, down: int, right: int) -> Iterable[list[Square]]:
        """Return all the squares, shifted, a list at a time."""

    @abstractmethod
    def fill(self, out: Any) -> None:
        """Write all the squares into a NumPy array of shape (size, 2)."""

    @property
    @abstractmethod
    def box(self) -> Box:
        """The smallest rectangle that holds the segment."""


def _around(boxes: Iterable[Box]) -> Box:
    tops, lefts, bottoms, rights = zip(*boxes, strict=True)
    return min(tops), min(lefts), max(bottoms), max(rights)


class Run(Segment):
    """A few squares, stored."""

    def __init__(self, squares: Iterable[Square]) -> None:
        self.squares = list(squares)
        self.size = len(self.squares)

    def at(self, k: int) -> Square:
        return self.squares[k]

    @cached_property
    def _positions(self) -> dict[Square, int]:
        return {square: k for k, square in enumerate(self.squares)}

    def find(self, row: int, col: int) -> int | None:
        return self._positions.get((row, col))

    def laid(self, frame: Frame) -> Segment:
        return Run(map(frame.place, self.squares))

    def backwards(self) -> Segment:
        return Run(reversed(self.squares))

    def runs(self, down: int, right: int) -> Iterable[list[Square]]:
        return ([(row + down, col + right) for row, col in self.squares],)

    def fill(self, out: Any) -> None:
        out[:] = self.squares

    @cached_property
    def box(self) -> Box:
        return _around((row, col, row, col) for row, col in self.squares)


class Chain(Segment):
    """Segments, one after another."""

    def __init__(self, parts: Iterable[Segment]) -> None:
        self.parts = list(parts)
        *self.starts, self.size = accumulate((part.size for part in self.parts), initial=0)

    def at(self, k: int) -> Square:
        which = bisect_right(self.starts, k) - 1
        return self.parts[which].at(k - self.starts[which])

    def find(self, row: int, col: int) -> int | None:
        for start, part in zip(self.starts, self.parts, strict=True):
            if (k := part.find(row, col)) is not None:
                return start + k
        return None

    def laid(self, frame: Frame) -> Segment:
        return Chain(part.laid(frame) for part in self.parts)

    def backwards(self) -> Segment:
        return Chain(part.backwards() for part in reversed(self.parts))

    def runs(self, down: int, right: int) -> Iterable[list[Square]]:
        return chain.from_iterable(part.runs(down, right) for part in self.parts)

    def fill(self, out: Any) -> None:
        for start, part in zip(self.starts, self.parts, strict=True):
            part.fill(out[start : start + part.size])

    @cached_property
    def box(self) -> Box:
        return _around(part.box for part in self.parts)


class Repeat(Segment):
    """Copies of a segment, each shifted from the one before along a row or a column."""

    def __init__(self, unit: Segment, times: int, shift: Move) -> None:
        self.unit, self.times, self.shift = unit, times, shift
        self.size = unit.size * times

    def at(self, k: int) -> Square:
        copy, k = divmod(k, self.unit.size)
        row, col = self.unit.at(k)
        return row + copy * self.shift[0], col + copy * self.shift[1]

    def find(self, row: int, col: int) -> int | None:
        # Only the copies whose box covers the square can hold it, and they are at most two.
        (down, right), (top, left, bottom, far) = self.shift, self.unit.box
        ends = (row - top, row - bottom) if down else (col - left, col - far)
        low, high = sorted(end // (down or right) for end in ends)
        for copy in range(max(low, 0), min(high + 1, self.times)):
            if (k := self.unit.find(row - copy * down, col - copy * right)) is not None:
                return copy * self.unit.size + k
        return None

    def laid(self, frame: Frame) -> Segment:
        shift = Frame((0, 0), frame.down, frame.right).place(self.shift)
        return Repeat(self.unit.laid(frame), self.times, shift)

    @property
    def _last_offset(self) -> Move:
        return (self.times - 1) * self.shift[0], (self.times - 1) * self.shift[1]

    def backwards(self) -> Segment:
        last = self.unit.backwards().laid(Frame(self._last_offset))
        return Repeat(last, self.times, (-self.shift[0], -self.shift[1]))

    def runs(self, down: int, right: int) -> Iterator[list[Square]]:
        dr, dc = self.shift
        if self.unit.size > 100_000:
            for n in range(self.times):
                yield from self.unit.runs(down + n * dr, right + n * dc)
            return
        unit = list(chain.from_iterable(self.unit.runs(down, right)))
        for n in range(self.times):  # the hot loop: add to one coordinate only
            by = n * (dr or dc)
            yield [(r + by, c) for r, c in unit] if dr else [(r, c + by) for r, c in unit]

    def fill(self, out: Any) -> None:
        import numpy

        copies = out.reshape(self.times, self.unit.size, 2)
        self.unit.fill(copies[0])
        numbers = numpy.arange(1, self.times)[:, None]
        for axis in 0, 1:
            first = copies[0, :, axis].copy()
            numpy.add(first, numbers * self.shift[axis], out=copies[1:, :, axis])

    @cached_property
    def box(self) -> Box:
        (top, left, bottom, far), (dr, dc) = self.unit.box, self._last_offset
        return _around([self.unit.box, (top + dr, left + dc, bottom + dr, far + dc)])
