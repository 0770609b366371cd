"""Tours, and the three ways of not having one."""

from collections.abc import Iterable
from typing import Any

from ._support import arguments
from ._support.bases import TourBase
from .board import Board, Move, Square, SquareLike


class InvalidTour(ValueError):
    """The squares break a rule. The message names the first fault."""


class NoTour(Exception):
    """It is proved that no such tour exists. The message gives the reason."""

    obstacle: Any = None  # the reason as data, if it comes from Part II's `solve`


class GaveUp(Exception):
    """A budget ran out, so a tour may or may not exist. The message says how to go on."""


def offset(a: Square, b: Square) -> Move:
    """Return how far down and to the right `b` is from `a`."""
    return b[0] - a[0], b[1] - a[1]


def first_fault(board: Board, squares: Iterable[SquareLike]) -> tuple[str, int] | None:
    """Return the first rule that a path breaks and the index of the square at fault, or None.

    >>> first_fault(Board(5), [(0, 0), (2, 1), (0, 0)])
    ('repeat', 2)
    """
    path = arguments.pairs(squares, board)  # a name such as "a1" becomes (row, col)
    visited = set()
    for index, square in enumerate(path):
        if square not in board:
            return "off", index
        if square in visited:
            return "repeat", index
        if index > 0 and offset(path[index - 1], square) not in board.moves:
            return "jump", index
        visited.add(square)
    return None


class Tour(TourBase[Board]):  # TourBase provides `.board`, `.size`, `tour[k]`, slices and printing
    """The squares that a piece visits, in order, each at most once. It may be unfinished.

    Making one checks every move, in time proportional to its length.

    >>> tour = Tour(Board(3, 4), [(0, 0), (1, 2), "a1"])
    >>> tour[-1], tour.is_complete
    ((2, 0), False)
    >>> print(tour)
    1 . . .
    . . 2 .
    3 . . .
    """

    def __init__(self, board: Board, squares: Iterable[SquareLike]) -> None:
        path = arguments.path(squares, board)
        fault = first_fault(board, path)
        if fault:
            raise InvalidTour(arguments.explain_fault(board, path, fault))
        self._board = board
        self._squares = tuple(arguments.pairs(path, board))

    @property
    def is_complete(self) -> bool:
        """Whether every square is visited."""
        return self.size == self.board.size

    @property
    def is_closed(self) -> bool:
        """Whether it is complete, and a move not yet used leads from its end back to its start."""
        return self.is_complete and self.size > 2 and self[0] in self.board.neighbors(self[-1])

    def grid(self, first: int = 1) -> list[list[int | None]]:
        """Return each square's step number, row by row, with None where there is none.

        >>> Tour(Board(2, 3), [(0, 0), (1, 2)]).grid(first=0)
        [[0, None, None], [None, None, 1]]
        """
        arguments.require_room(self.board)
        grid: list[list[int | None]] = [[None] * self.board.cols for _ in range(self.board.rows)]
        for step, (row, col) in enumerate(self, start=arguments.whole(first, "first")):
            grid[row][col] = step
        return grid
