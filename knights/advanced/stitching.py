"""Tours of every rectangle, made by joining the tours of small blocks.

To join a loop to a path, drop an edge from each and put two new edges across the gap. Here a
loop is kept already cut open, as a segment that begins and ends near its top left corner.

The blocks' tours come from a table, which `scripts/blocks.py` writes. Each has the edges that
its neighbors need. `tests/test_stitching.py` checks every block, and every way in which blocks
can meet. See the chapter "giant-boards".
"""

from functools import cache
from itertools import groupby, pairwise

from ..board import KNIGHT, Square
from . import tables
from .segments import Chain, Frame, Repeat, Run, Segment

GIVES_ANSWERS = True

Parts = list[Square | Segment]  # a block's squares, with any loops that are joined to it

SIDE = 6  # of the block that fills most of a board
SWAP_AXES = Frame((0, 0), (0, 1), (1, 0))


@cache
def _table() -> dict[str, str]:
    return dict(tables.load("blocks"))


@cache
def block(kind: str, rows: int, cols: int, start: Square = (0, 0)) -> tuple[Square, ...]:
    """Return a stored path. The table gives each move as its direction."""
    path = [start]
    for direction in _table()[f"{kind} {rows}x{cols} {start[0]},{start[1]}"]:
        dr, dc = KNIGHT[int(direction)]
        path.append((path[-1][0] + dr, path[-1][1] + dc))
    return tuple(path)


def _is_move(a: Square | Segment, b: Square) -> bool:
    return isinstance(a, tuple) and abs((a[0] - b[0]) * (a[1] - b[1])) == 2


def join(parts: Parts, loop: Segment) -> Parts:
    """Replace an edge of a block by a detour round a loop."""
    first, last = loop.at(0), loop.at(loop.size - 1)
    for cut, (a, b) in enumerate(pairwise(parts), start=1):
        if _is_move(a, first) and _is_move(b, last):
            return [*parts[:cut], loop, *parts[cut:]]
        if _is_move(a, last) and _is_move(b, first):
            return [*parts[:cut], loop.backwards(), *parts[cut:]]
    raise AssertionError("the block has no edge beside the loop's two ends")


def _segment(parts: Parts) -> Segment:
    segments: list[Segment] = []
    for _, group in groupby(parts, type):
        same = list(group)
        squares = [part for part in same if isinstance(part, tuple)]
        segments += [Run(squares)] if squares else [p for p in same if isinstance(p, Segment)]
    return Chain(segments) if len(segments) > 1 else segments[0]


def line(unit: Parts, width: int, copies: int, last: Segment) -> Segment:
    """Join copies of a block from left to right, and then `last`.

    The knight does the first part of every copy on its way out, and the rest on its way back.
    """
    if copies == 0:
        return last
    beside = Frame((0, width))
    neighbor = last.laid(beside)
    joined = join(unit, neighbor)
    cut = next(n for n, (old, new) in enumerate(zip(unit, joined, strict=False)) if old != new)
    if joined[cut] is not neighbor:  # every other copy is walked backwards, so repeat a pair
        second = [
            beside.place(part) if isinstance(part, tuple) else part.laid(beside).backwards()
            for part in reversed(unit)
        ]
        pair = [*unit[:cut], *second, *unit[cut:]]
        return line(pair, 2 * width, copies // 2, _segment(joined) if copies % 2 else last)
    out = Repeat(_segment(unit[:cut]), copies, (0, width))
    back = Repeat(_segment(unit[cut:]).laid(Frame((0, (copies - 1) * width))), copies, (0, -width))
    return Chain([out, last.laid(Frame((0, copies * width))), back])


def split(side: int) -> tuple[int, int]:
    """Cut a side of at least 5 into some sixes and a last part, from 5 to 10.

    >>> split(8), split(23)
    ((0, 8), (3, 5))
    """
    sixes = (side - 5) // SIDE
    return sixes, side - SIDE * sixes


def loop(rows: int, cols: int) -> Segment:
    """Return a closed tour from (0, 0) to (2, 1). Both sides are at least 5, and one is even.

    It is a comb: a line of blocks along the top, with a line of blocks hanging from each.
    """
    height = rows if rows <= 10 else SIDE

    def with_tooth(width: int) -> Parts:
        parts: Parts = list(block("loop", height, width))
        if height == rows:
            return parts
        tooth = loop(width, rows - height)
        return join(parts, tooth.laid(Frame((height, 0), (0, 1), (1, 0))))

    sixes, last = split(cols)
    return line(with_tooth(SIDE) if sixes else [], SIDE, sixes, _segment(with_tooth(last)))


def _span(side: int, position: int) -> tuple[int, int]:
    """Return where an odd block around a position begins and ends, leaving even parts beside it."""
    begin = min(position - position % 2, side - 7)
    begin = begin if begin >= SIDE else 0
    return begin, begin + 7 if side - (begin + 7) >= SIDE else side


def odd_board(rows: int, cols: int, start: Square) -> Segment:
    """Return a tour of a board with odd sides of at least 5.

    One odd block holds the start. Four even rectangles stand round it like a pinwheel's blades.
    """
    (top, bottom), (left, right) = _span(rows, start[0]), _span(cols, start[1])
    centre = block("centre", bottom - top, right - left, (start[0] - top, start[1] - left))
    parts: Parts = list(map(Frame((top, left)).place, centre))
    for frame, height, width in [
        (Frame((top, right), (1, 0), (0, 1)), rows - top, cols - right),
        (Frame((bottom, right - 1), (0, -1), (1, 0)), right, rows - bottom),
        (Frame((bottom - 1, left - 1), (-1, 0), (0, -1)), bottom, left),
        (Frame((top - 1, left), (0, 1), (-1, 0)), cols - left, top),
    ]:
        if width:
            parts = join(parts, loop(height, width).laid(frame))
    return _segment(parts)


def _extension(rows: int, cols: int) -> list[Segment]:
    """Return paths that together cover a strip whose length is a multiple of 4."""
    unit = block("strip", rows, 4)
    path = line(list(unit), 4, cols // 4 - 1, Run(unit))
    # With four rows, the path covers half of the squares, and its mirror image the other half.
    return [path] if rows == 3 else [path, path.laid(Frame((3, 0), (-1, 0)))]


def strip(rows: int, cols: int, start: Square) -> Segment:
    """Return a tour of a board with 3 rows and at least 9 columns, or 4 rows and at least 5.

    One block holds the start, and extensions grow from its two ends. With 3 rows and an even
    length the tour is closed, and begins in the corner whatever the start.
    """
    least = 9 if rows == 3 else 5
    width = least + (cols - least) % 4
    row, col = (0, 0) if rows == 3 and cols % 2 == 0 else start
    left = min(col - col % 4, cols - width)
    centre = block("centre", rows, width, (row, col - left))
    parts: Parts = list(map(Frame((0, left)).place, centre))
    for frame, length in [
        (Frame((0, left + width)), cols - left - width),
        (Frame((rows - 1, left - 1), (-1, 0), (0, -1)), left),
    ]:
        for path in _extension(rows, length) if length else []:
            parts = join(parts, path.laid(frame))
    return _segment(parts)


def construct(rows: int, cols: int, start: Square) -> Segment:
    """Return a tour that begins at the start or, whenever the board has one, a closed tour."""
    if min(rows, cols) < 5:
        if rows > cols:
            return strip(cols, rows, (start[1], start[0])).laid(SWAP_AXES)
        return strip(rows, cols, start)
    return odd_board(rows, cols, start) if rows * cols % 2 else loop(rows, cols)
