"""Tests for the edge of the board: the right one, and the usual wrong ones.

An answer is given a mistake's cause only if it behaves as that test would, on every input.
"""

from collections.abc import Callable, Iterator

from .._support.messages import Message
from ..board import Square
from . import causes
from .patterns import ONE_SIDE

Lands = Callable[[int, int, int, int], Square | None]  # (r, c, rows, cols) to the square reached


def within(test: Callable[[int, int, int, int], bool]) -> Lands:
    return lambda r, c, rows, cols: (r, c) if test(r, c, rows, cols) else None


def _bounds(low_r: int, low_c: int, high_r: int, high_c: int) -> Lands:
    return within(
        lambda r, c, rows, cols: low_r <= r < rows + high_r and low_c <= c < cols + high_c
    )


ON_THE_BOARD = _bounds(0, 0, 0, 0)


def edge_mistakes() -> Iterator[tuple[Message, Lands]]:
    for a, b in (1, 1), (1, 0), (0, 1):
        yield causes.HIGH_BOUND, _bounds(0, 0, a, b)
        yield causes.TIGHT_BOUND, _bounds(0, 0, -a, -b)
        yield causes.LOW_BOUND, _bounds(a, b, 0, 0)
        yield causes.NEGATIVE, _bounds(-2 * a, -2 * b, 0, 0)
        yield causes.NO_HIGH_BOUND, _bounds(0, 0, 2 * a, 2 * b)
    yield causes.NO_BOUNDS, _bounds(-2, -2, 2, 2)
    yield causes.FROM_ONE, _bounds(1, 1, 1, 1)
    yield causes.SWAPPED, within(lambda r, c, h, w: 0 <= r < w and 0 <= c < h)
    yield ONE_SIDE, within(lambda r, c, h, w: 0 <= r < h and 0 <= c < h)
    yield ONE_SIDE, within(lambda r, c, h, w: 0 <= r < w and 0 <= c < w)
    yield causes.WRAPS, lambda r, c, h, w: (r % h, c % w) if r < h and c < w else None
    yield causes.FLAT_BOUND, within(lambda r, c, h, w: 0 <= r * w + c < h * w)
    yield causes.WRAPS, lambda r, c, h, w: (r % h, c % w)
    yield causes.WRAPS, lambda r, c, h, w: divmod(r * w + c, w) if 0 <= r * w + c < h * w else None
