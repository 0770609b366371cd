"""Boards and tours as plain text."""

from collections.abc import Mapping
from typing import Any

from .arguments import require_room
from .bases import BoardBase, Pair
from .messages import later, say

MAX_PRINTED = 10_000  # a tour of a board with more squares prints as a summary

_OPEN = later("Open tour of the {rows}x{cols} board, from {start} to {end}")
_CLOSED = later("Closed tour of the {rows}x{cols} board, from {start} to {end}")
_EMPTY = later("Unfinished tour of the {rows}x{cols} board: 0 of {size:,} squares")
_UNFINISHED = later(
    "Unfinished tour of the {rows}x{cols} board: {visited:,} of {size:,} squares, "
    "from {start} to {end}"
)


def describe(tour: Any) -> str:
    """Return one line that says what kind of tour this is."""
    board = tour.board
    fields = {"rows": board.rows, "cols": board.cols, "size": board.size, "visited": tour.size}
    if not tour:
        return say(_EMPTY, **fields)
    template = _CLOSED if tour.is_closed else _OPEN if tour.is_complete else _UNFINISHED
    return str(tour._described(say(template, start=tour[0], end=tour[-1], **fields)))


def text_grid(board: BoardBase, labels: Mapping[Pair, object]) -> str:
    """Return a board with some squares labelled, a dot on the others, and # on holes."""
    marked = {**dict.fromkeys(board.holes, "#"), **labels}
    cells = [
        [str(marked.get((row, col), ".")) for col in range(board.cols)] for row in range(board.rows)
    ]
    width = max(len(cell) for row in cells for cell in row)
    return "\n".join(" ".join(cell.rjust(width) for cell in row) for row in cells)


def grid_text(tour: Any) -> str:
    """Return a tour's grid, numbered from 1."""
    require_room(tour.board)
    return text_grid(tour.board, {square: step for step, square in enumerate(tour, start=1)})


def printed(tour: Any) -> str:
    """Return the grid, or one line if that would be too large."""
    return describe(tour) if tour.board.rows * tour.board.cols > MAX_PRINTED else grid_text(tour)
