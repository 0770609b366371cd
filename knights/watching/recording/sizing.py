"""Works out which board a search is on.

The squares that were entered cannot settle that, since a wrong bound shrinks or stretches them.
Nor can the grid, which may have spare rows. So both are compared with the numbers that the
program holds.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product

from ...board import Square
from ..records import MAX_SIDE
from .retracing import Box

Span = tuple[int, int]  # the first row or column, and how many there are


@dataclass
class Numbers:
    held: set[int] = field(default_factory=set)  # by variables that stay the same during the search
    written: set[int] = field(default_factory=set)  # in the code
    given: tuple[int, int] | None = None  # the board's shape, if whoever called the search said


def box_around(squares: Iterable[Square]) -> Box:
    rows, cols = zip(*squares, strict=True)
    return Box(min(rows), min(cols), max(rows) - min(rows) + 1, max(cols) - min(cols) + 1)


def _spans(box: Box) -> tuple[Span, Span]:
    return (box.top, box.rows), (box.left, box.cols)


def _misfit(span: Span, seen: Span) -> int:
    """Count the lines never entered, and those entered beyond the span, which cost more."""
    low, high = seen[0] - span[0], sum(span) - sum(seen)
    return sum(2 * gap if gap >= 0 else 3 + 2 * min(-gap - 1, 4) for gap in (low, high))


def board_of(
    start: Square, squares: set[Square], grid: Box | None, numbers: Numbers
) -> tuple[Box, bool]:
    """Return the board, and whether anything but the squares themselves speaks for it."""
    seen, known = box_around(squares), numbers.held | numbers.written
    sides = {n for n in known if 3 <= n <= MAX_SIDE} | {seen.rows, seen.cols}
    sides |= {grid.rows, grid.cols} if grid else set()
    corners = [(grid.top + n, grid.left + n) for n in (0, 1, 2)] if grid else [(0, 0), (1, 1)]
    boxes = [Box(*corner, *shape) for corner in corners for shape in product(sides, repeat=2)]
    if numbers.given:
        pad = (grid.rows - numbers.given[0] + 1) // 2 if grid else 0
        is_padded = grid and pad > 0 and grid.cols > numbers.given[1] and min(seen[:2]) >= pad
        corner = (
            (grid.top + pad * bool(is_padded), grid.left + pad * bool(is_padded))
            if grid
            else (0, 0)
        )
        return Box(*corner, *numbers.given), True
    if grid:
        boxes = [b for b in boxes if not _overshoot(grid, b)]

    def support(box: Box) -> int:
        size, shape = box.rows * box.cols, {box.rows, box.cols}
        is_counted = size > 11 and size in known or size > 15 and bool(known & {size - 1, size + 1})
        return (
            3 * (shape <= numbers.held and min(shape) > 2)
            + (shape <= known)
            + 2 * (is_counted and shape <= known)
        )

    def cost(box: Box) -> tuple[float, int]:
        misfit = sum(map(_misfit, _spans(box), _spans(seen)))
        is_roomy = box.rows == box.cols and box.rows >= max(seen[2:]) + 3 and len(squares) > 7
        is_whole = box == grid and not is_roomy
        return min(misfit, 12) + misfit / 100 - 3 * support(box) - 5 * is_whole, box.top

    # Only a number that the program holds can show that a square it entered is off the board.
    boxes = [b for b in boxes if b.has(start) and (grid in (None, b) or _overshoot(b, seen) <= 1)]
    boxes = [b for b in boxes if b == grid or support(b) > 1 or not _overshoot(b, seen)]
    if grid and len(squares) <= 7 and max(grid[2:]) <= 12:
        return grid, True
    best = min(boxes, key=cost, default=seen)
    return best, best == grid or support(best) > 0


def _overshoot(box: Box, seen: Box) -> int:
    """Return by how many rows or columns a box would have to grow, to take in all that was seen."""
    both = box_around([*_corners(box), *_corners(seen)])
    return max(both.rows - box.rows, both.cols - box.cols)


def _corners(box: Box) -> list[Square]:
    return [(box.top, box.left), (box.top + box.rows - 1, box.left + box.cols - 1)]
