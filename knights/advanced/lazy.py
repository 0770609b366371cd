"""A tour that works out its squares when asked."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, overload

from .._support.messages import later, say
from ..board import Board, Square
from ..tour import Tour
from .segments import Segment

GIVES_ANSWERS = True
MAX_BUILT = 25_000_000  # the most squares that may be listed at once


class LazyTour(Tour):
    """A complete tour, given as a segment. A closed one may begin anywhere along the segment."""

    def __init__(self, board: Board, segment: Segment, start: Square) -> None:
        self._board, self._segment = board, segment
        self._offset = 0 if segment.at(0) == start else segment.find(*start) or 0

    @property
    def size(self) -> int:
        return self._segment.size

    def _position(self, square: Square) -> int | None:
        k = self._segment.find(*square)
        return None if k is None else (k - self._offset) % self.size

    @overload
    def __getitem__(self, index: int) -> Square: ...
    @overload
    def __getitem__(self, index: slice) -> list[Square]: ...
    def __getitem__(self, index: int | slice) -> Square | list[Square]:
        size = self._segment.size
        if isinstance(index, slice):
            positions = range(size)[index]
            _refuse_if(bool(positions[MAX_BUILT:]))
            return [self[k] for k in positions]
        return self._segment.at((self._within(index) + self._offset) % size)

    def __iter__(self) -> Iterator[Square]:
        _refuse_if(self.size > MAX_BUILT)
        squares = chain.from_iterable(self._segment.runs(0, 0))
        if not self._offset:
            return squares
        before = list(islice(squares, self._offset))
        return chain(squares, before)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        _refuse_if(self.size > MAX_BUILT)
        squares = numpy.empty((self.size, 2), numpy.int64)
        self._segment.fill(squares)
        if self._offset:
            squares = numpy.roll(squares, -self._offset, axis=0)
        return squares if dtype is None else squares.astype(dtype, copy=False)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, LazyTour):  # the construction depends on nothing else
            return (self.board, self[0]) == (other.board, other[0])
        return super().__eq__(other)

    __hash__ = Tour.__hash__


def _refuse_if(too_many: bool) -> None:
    if too_many:
        refusal = later(
            "This tour is too large to build: the limit is {limit:,} squares. "
            "Ask for part of it, with tour[k], tour[a:b] or tour.index(square)."
        )
        raise ValueError(say(refusal, limit=MAX_BUILT))
