"""What boards and tours inherit so that they behave as Python and notebooks expect."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import FrozenInstanceError, dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar, overload

from .messages import later, say

Pair = tuple[int, int]


class Drawable:
    """Something that a notebook shows as a picture."""

    picture_of: ClassVar[Callable[[Any], Any]]  # set by `knights`, since the view lies above

    def _repr_svg_(self) -> str:
        return str(Drawable.picture_of(self).svg)

    def _repr_html_(self) -> str:
        return str(Drawable.picture_of(self)._repr_html_())


@dataclass(init=False, repr=False, unsafe_hash=True)
class BoardBase(Drawable, ABC):
    """A board is a value: its attributes are set once, and boards that are alike are equal."""

    rows: int
    cols: int
    moves: tuple[Pair, ...]
    holes: frozenset[Pair]

    @property
    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def square(self, square: Sequence[int] | str) -> Pair: ...

    def __len__(self) -> int:
        return self.size

    def __contains__(self, square: Any) -> bool:
        try:
            self.square(square)
        except (TypeError, ValueError):
            return False
        return True

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, name):
            self.__delattr__(name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(say("A board never changes. Make a new Board instead."))


_Board = TypeVar("_Board", bound=BoardBase)


class TourBase(Drawable, Sequence[Pair], Generic[_Board]):
    """A tour can be indexed, sliced, searched, compared and printed, much as a list can."""

    _board: _Board
    _squares: tuple[Pair, ...]

    @property
    def board(self) -> _Board:
        """The board that this tour is on."""
        return self._board

    @property
    def size(self) -> int:
        """The number of squares visited. Unlike `len(tour)`, it has no upper limit."""
        return len(self._squares)

    def index(self, value: Sequence[int] | str, start: int = 0, stop: int | None = None) -> int:
        """Return the position of a square in the tour, counted from 0."""
        position = self._position(self._board.square(value))
        if position is None or position not in range(self.size)[start:stop]:
            raise ValueError(say("{square!r} is not in this tour.", square=value))
        return position

    def count(self, value: Sequence[int] | str) -> int:
        """Return 1 if the square is visited, and otherwise 0."""
        return int(value in self)

    def _position(self, square: Pair) -> int | None:
        return self._positions.get(square)

    @cached_property
    def _positions(self) -> dict[Pair, int]:
        return {square: position for position, square in enumerate(self)}

    def __contains__(self, square: Any) -> bool:
        return square in self._board and self._position(self._board.square(square)) is not None

    @overload
    def __getitem__(self, index: int) -> Pair: ...
    @overload
    def __getitem__(self, index: slice) -> list[Pair]: ...
    def __getitem__(self, index: int | slice) -> Pair | list[Pair]:
        if isinstance(index, slice):
            return list(self._squares[index])
        return self._squares[self._within(index)]

    def _within(self, index: int) -> int:
        if not -self.size <= (k := operator.index(index)) < self.size:
            refusal = later("This tour has {size:,} squares, so there is no tour[{index}].")
            raise IndexError(say(refusal, size=self.size, index=k))
        return k

    def __iter__(self) -> Iterator[Pair]:
        return iter(self._squares)

    def __len__(self) -> int:
        return self.size

    def __bool__(self) -> bool:
        return self.size > 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, TourBase):
            return NotImplemented
        alike = (self._board, self.size) == (other._board, other.size)
        return alike and all(a == b for a, b in zip(self, other, strict=True))

    def __hash__(self) -> int:
        return hash((self._board, self.size, *self[:64]))

    def _described(self, words: str) -> str:
        """Add to the line that describes a tour, if there is more to say."""
        return words

    def __repr__(self) -> str:
        from .text import describe

        return f"<{describe(self)}>"

    def __str__(self) -> str:
        from .text import printed

        return printed(self)
