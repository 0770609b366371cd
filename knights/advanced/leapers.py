"""Pieces that leap as the knight does, but by other amounts."""

from .._support import arguments
from ..board import Move


def leaper(a: int, b: int) -> tuple[Move, ...]:
    """Return the moves of a piece that jumps `a` squares one way and `b` the other.

    >>> from knights import KNIGHT
    >>> leaper(1, 2) == KNIGHT
    True
    >>> leaper(0, 1)
    ((1, 0), (0, 1), (-1, 0), (0, -1))
    """
    a, b = arguments.leap(a, b)
    moves = (b, a), (a, b), (-a, b), (-b, a), (-b, -a), (-a, -b), (a, -b), (b, -a)
    return tuple(dict.fromkeys(moves))  # drops repeats and keeps the order
