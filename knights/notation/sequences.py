"""Reads a plain run of numbers. It may be a grid in one line, or the numbers of the squares.

Its form does not say which, or what shape the board has. But knight's moves do not arise by
chance, so the reading with the most of them is taken, if that is most of its moves.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import isqrt

from .._support.messages import Message, explained, later, say
from ..board import Square
from ..tour import offset
from .interpreting import Options, Reading, follow
from .numbering import from_grid
from .rows import BLANK, Cell

Shape = tuple[int, int]

_SHORT_SIDE = 10_000  # no text holds a larger board, but numbers that touch can be vast
_SAMPLE = 200  # moves by which a reading is scored


def share_of(path: list[Square], options: Options) -> float:
    """Return what part of a path's first moves are legal."""
    moves = {tuple(move) for move in options.moves}
    legal = [offset(a, b) in moves for a, b in pairwise(path[:_SAMPLE])]
    return sum(legal) / max(len(legal), 1)


def _shapes(count: int, options: Options) -> list[Shape]:
    short = (n for n in range(3, min(isqrt(max(count, 0)), _SHORT_SIDE) + 1) if count % n == 0)
    every = sorted({shape for n in short for shape in ((n, count // n), (count // n, n))})
    return [options.size] if options.size else [options.hint] if options.hint in every else every


def _as_squares(numbers: list[int], options: Options) -> Iterator[tuple[float, Shape, int]]:
    """Yield the score of each board and first number, with the squares numbered row by row."""
    for base in [int(min(numbers) > 0), 0] if options.first is None else [options.first]:
        count = max(numbers) + 1 - base
        widths = {shape[1] for shape in _shapes(count, options)} | set(
            range(3, 17) if not options.size else ()
        )
        for cols in sorted(widths):
            shape = options.size or (
                max(-(-count // cols), cols if options.hint == (cols, cols) else 0),
                cols,
            )
            yield (
                share_of([divmod(n - base, cols) for n in numbers[:_SAMPLE]], options),
                shape,
                base,
            )


def from_square_numbers(numbers: list[int], options: Options) -> tuple[float, Reading]:
    share, (rows, cols), base = max(_as_squares(numbers, options), key=lambda found: found[0])
    template = later(
        "Read as a list of square numbers, counted row by row from {first}, on {rows}x{cols}."
    )
    how = (Message("square-numbers", template, first=base, rows=rows, cols=cols),)
    board = options.board(rows, cols)
    path = [divmod(number - base, cols) for number in numbers]
    if len(path) == board.size + 1 and path[0] == path[-1] and share_of(path[-2:], options):
        path.pop()  # a closed tour may end by naming its start again
    return share, follow(board, path, how, numbers.__getitem__)


def from_sequence(cells: list[Cell], options: Options) -> Reading:
    if len(cells) > 4 and set(cells[1::2]) == {BLANK}:  # dashes between the numbers
        cells = cells[::2]
    steps = sorted((cell, n) for n, cell in enumerate(cells) if isinstance(cell, int) and cell >= 0)
    steps = steps[-len({cell for cell, _ in steps}) :]
    grids = [
        (share_of([divmod(n, shape[1]) for _, n in steps[:_SAMPLE]], options), shape)
        for shape in _shapes(len(cells), options)
        if shape[0] * shape[1] == len(cells)
    ]
    share, shape = max(grids, default=(0.0, (5, 5)))
    if len(cells) > 3 and all(isinstance(cell, int) and cell >= 0 for cell in cells):
        other, reading = from_square_numbers(list(map(int, cells)), options)
        if other > max(share, 0.5) and (other == 1 or len(cells) > 8):
            return reading
    if share > 0.5 or len(grids) == 1:
        rows = [cells[n : n + shape[1]] for n in range(0, len(cells), shape[1])]
        return from_grid(rows, replace(options, size=shape))
    if options.size:
        refusal = later("There are {count} numbers, which do not fill {rows}x{cols}.")
        raise ValueError(say(refusal, count=len(cells), rows=options.size[0], cols=options.size[1]))
    unknown = Message(
        "shape-unknown",
        "These {count} numbers make few knight's moves, as a grid of any shape or as a list of "
        "square numbers. Print one row on each line.",
        count=len(cells),
    )
    raise explained(ValueError, unknown)
