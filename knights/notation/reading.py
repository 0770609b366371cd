"""Finds the tour in a program's output."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from .._support.arguments import A_SIZE, pair, whole
from .._support.messages import Message, explained, later, say
from ..board import KNIGHT, Move, SquareLike
from ..tour import InvalidTour, Tour
from .decoding import Source, text_of
from .grids import Table, find_tables
from .interpreting import Options, Reading, as_coordinates, follow, from_grid, from_list
from .lists import find_lists
from .writing import FORMAT, from_json

MAX_COMPARED = 20  # of several tours in one text

_SIZE = re.compile(
    r"(?<![\w.])([1-9]\d{0,8}) ?(?:[x×*]|by) ?([1-9]\d{0,8})(?![\d.]*\d)", re.IGNORECASE | re.ASCII
)
_NUMPY_SCALAR = re.compile(r"np\.\w{1,10}\(([-\d.]{1,30})\)")
_INNER_LIST = re.compile(r"\[[^\[\]\n]*+\n[^\[\]]*+\]")  # one that runs over several lines


def read_tour(
    text_or_path: Source,
    *,
    size: int | Sequence[int] | None = None,
    first: int | None = None,
    which: int | None = None,
    moves: Sequence[Move] = KNIGHT,
    holes: Sequence[SquareLike] = (),
) -> Tour:
    """Read a numbered grid, a list of chess names or a list of coordinates, however it is dressed.

    The tour may be unfinished, so look at `is_complete`. One that breaks a rule raises
    InvalidTour. Text that cannot be read, or could be read in two ways, raises another
    ValueError. Time and memory are in proportion to the text, which may be up to 50 MB.

    Args:
        text_or_path: The text, or a file in UTF-8, UTF-16 or GB18030.
        size: The board, as a side or (rows, cols). A list is otherwise put on the size that
            the text mentions, or else on the smallest board that holds it.
        first: 0 or 1: the first step of a grid, or the first row of a list of coordinates.
        which: The tour to read, from 1, when the text holds several.
        moves: The piece. Saved JSON carries its own.
        holes: The board's holes. Saved JSON carries its own.

    >>> read_tour("[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]")
    <Open tour of the 3x4 board, from (0, 0) to (1, 0)>
    """
    reading = read(
        text_of(text_or_path), size=size, first=first, which=which, moves=moves, holes=holes
    )
    if reading.fault:
        raise explained(InvalidTour, *reading.fault)
    return reading.tour


def read(
    text: str,
    *,
    size: int | Sequence[int] | None = None,
    first: int | None = None,
    which: int | None = None,
    moves: Sequence[Move] = KNIGHT,
    holes: Sequence[SquareLike] = (),
) -> Reading:
    """Like `read_tour`, but return a fault with the path that led to it."""
    if first not in (None, 0, 1):
        raise ValueError(say("first must be 0 or 1, not {first!r}.", first=first))
    if "{" in text and f'"{FORMAT}"' in text:
        board, path = from_json(text)
        return follow(board, path, (Message("saved", "Read as a saved tour."),), path.__getitem__)
    shape = None if size is None else pair((size, size) if isinstance(size, int) else size, A_SIZE)
    hints = {(int(rows), int(cols)) for rows, cols in _SIZE.findall(text)}
    options = Options(shape, first, moves, holes, hints.pop() if len(hints) == 1 else None)
    if text.strip() in ("0", "1"):
        return from_grid([[int(text)]], options)

    found = _blocks(text, options)
    if not found:
        refusal = later(
            "No tour was found in this text. It should hold a grid of step numbers, a list of "
            "names such as a1 b3, or a list of pairs such as (0, 0) (2, 1)."
        )
        raise ValueError(say(refusal))
    largest = max(weight for _, weight, _ in found)
    tours = sorted(
        (entry for entry in found if 3 * entry[1] >= largest), key=lambda entry: entry[0]
    )
    if which is not None:
        if whole(which, "which", least=1) > len(tours):
            refusal = later("There is no tour number {which}: the text holds {count}.")
            raise ValueError(say(refusal, which=which, count=len(tours)))
        return tours[which - 1][2]()
    readings = [make() for _, _, make in tours[:MAX_COMPARED]]
    if len(tours) > MAX_COMPARED or len(readings) > 1 and len(set(map(_outline, readings))) > 1:
        starts = ", ".join(str(line) for line, _, _ in tours[:5])
        raise explained(
            ValueError,
            Message(
                "several-tours",
                "This text is ambiguous: it holds {count} grids or lists that differ, beginning "
                "on lines {lines}.",
                count=len(tours),
                lines=starts,
            ),
            Message("choose-which", "Choose one with --which 1 (in Python, which=1)."),
        )
    return readings[0]


def _blocks(text: str, options: Options) -> list[tuple[int, int, Callable[[], Reading]]]:
    """Return each list and table: its line, how much it holds, and a function that reads it."""
    lines = _lines(text)
    lists, used = find_lists(lines)
    found: list[tuple[int, int, Callable[[], Reading]]] = [
        (each.line, len(set(each.items)), partial(from_list, each.items, each.named, options))
        for each in lists
    ]
    axes = all(abs(r) + abs(c) > 1 for r, c in options.moves)
    for table in find_tables(lines, used, axes):
        weight = len(set(table.numbers)) if len(table.rows[0]) > 3 else len(table.rows) * 3 // 2
        found.append((table.line, weight, partial(_from_table, table, options)))
    return sorted(found, key=lambda block: block[0])


def every_reading(text: str, options: Options) -> Iterator[Reading]:
    """Yield all that can be read as a path, in order, however short."""
    for _, _, make in _blocks(text, options):
        with suppress(ValueError):
            yield make()


def _lines(text: str) -> list[str]:
    """Split the text, but keep each row of a nested list on the line where it begins."""
    text = _NUMPY_SCALAR.sub(r"\1", text)
    if text.count("[") > 2:
        text = _INNER_LIST.sub(lambda m: " ".join(m[0].split()) + "\n" * m[0].count("\n"), text)
    return text.splitlines()


def _outline(reading: Reading) -> object:
    """Return what two writings of one tour share, even if they count rows from opposite sides."""
    origin = reading.path[:1]
    spans = (sorted((abs(r - r0), abs(c - c0))) for r0, c0 in origin for r, c in reading.path)
    return bool(reading.fault), reading.board.size, tuple(map(tuple, spans))


def _from_table(table: Table, options: Options) -> Reading:
    if table.problem:
        raise explained(ValueError, table.problem)
    if min(len(table.rows), len(table.rows[0])) > 1:
        squares = as_coordinates(table.rows)
        return from_list(squares, False, options) if squares else from_grid(table.rows, options)
    cells = [cell for row in table.rows for cell in row]
    shapes = [(n, len(cells) // n) for n in range(3, len(cells) // 3 + 1) if len(cells) % n == 0]
    hint = options.hint if options.hint in shapes else None
    shape = options.size or hint or (shapes[0] if len(shapes) == 1 else None)
    if shape is None:
        example = "{}x{}".format(*(shapes[len(shapes) // 2] if shapes else (5, 5)))
        raise explained(
            ValueError,
            Message(
                "shape-unknown",
                "This text is ambiguous: its {count} numbers are in one line, so the board's "
                "shape is unknown.",
                count=len(cells),
            ),
            Message(
                "give-size",
                "Give it with --size {example} (in Python, size=(rows, cols)).",
                example=example,
            ),
        )
    if shape[0] * shape[1] != len(cells):
        refusal = later("There are {count} numbers, which do not fill {rows}x{cols}.")
        raise ValueError(say(refusal, count=len(cells), rows=shape[0], cols=shape[1]))
    rows = [cells[n : n + shape[1]] for n in range(0, len(cells), shape[1])]
    return from_grid(rows, replace(options, size=shape))
