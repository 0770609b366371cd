"""Turns a grid or a list into a tour, and explains any fault in the writer's own numbering.

How to read the text is settled by its form, and never by which reading would make it a tour.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from .._support.messages import Message, explained, later, say
from .._support.names import letters
from ..board import KNIGHT, Board, Move, Square, SquareLike
from ..tour import Tour, first_fault
from .grids import BLANK, Cell
from .lists import Item

# By whether the piece is a knight.
_GRID_JUMPS = {
    True: later("Illegal jump: from {earlier} to {step} is not a knight's move."),
    False: later("Illegal jump: from {earlier} to {step} is not a legal move."),
}
_LIST_JUMPS = {
    True: later(
        "Illegal jump: from step {earlier}, {source} to step {step}, {square}, "
        "is not a knight's move."
    ),
    False: later(
        "Illegal jump: from step {earlier}, {source} to step {step}, {square}, is not a legal move."
    ),
}


@dataclass(frozen=True)
class Options:
    """What the writer told us. `hint` is a size that the text mentions."""

    size: tuple[int, int] | None = None
    first: int | None = None
    moves: Sequence[Move] = KNIGHT
    holes: Sequence[SquareLike] = ()
    hint: tuple[int, int] | None = None

    def board(self, rows: int, cols: int) -> Board:
        return Board(rows, cols, moves=self.moves, holes=self.holes)


@dataclass(frozen=True)
class Reading:
    """What a text says. `path` is legal; `fault` says why it goes no further, if it should."""

    board: Board
    path: list[Square]
    how: tuple[Message, ...]  # how the text was read, and how to have it read otherwise
    first: int = 1
    fault: tuple[Message, ...] = ()
    culprits: tuple[Square, ...] = ()
    jumped: bool = False  # the fault is a jump to the first culprit
    places: Mapping[int, Sequence[Square]] = field(default_factory=dict)  # by every step written

    @cached_property
    def tour(self) -> Tour:
        return Tour(self.board, self.path)

    @property
    def is_tour(self) -> bool:
        return not self.fault and len(self.path) == self.board.size


def _read_until(
    board: Board, path: list[Square], at: int, how: tuple[Message, ...], first: int, fault: Message
) -> Reading:
    return Reading(board, path[:at], how, first, (fault,), (path[at],), jumped=at > 0)


def follow(
    board: Board, path: list[Square], how: tuple[Message, ...], name: Callable[[int], object]
) -> Reading:
    """Read a list as far as its first fault. `name(n)` is position n as the writer wrote it."""
    found = first_fault(board, path)
    if found is None:
        return Reading(board, path, how)
    rule, at = found
    fields = {"step": at + 1, "square": name(at)}
    if rule == "off":
        template = later("Off the board: step {step}, {square}, is not a square of {rows}x{cols}.")
        fields |= {"rows": board.rows, "cols": board.cols}
    elif rule == "repeat":
        template = later("Repeated square: step {step}, {square}, was already step {earlier}.")
        fields |= {"earlier": path.index(path[at]) + 1}
    else:
        template = _LIST_JUMPS[set(board.moves) == set(KNIGHT)]
        fields |= {"earlier": at, "source": name(at - 1)}
    reading = _read_until(board, path, at, how, 1, Message(rule, template, **fields))
    return replace(reading, places={step: [square] for step, square in enumerate(path, 1)})


def _first_number(board: Board, places: dict[int, list[Square]], has_blanks: bool) -> int:
    """Decide whether 0 is the first step or an empty square."""
    zeros = places.get(0, [])
    if not zeros or has_blanks:
        return 0 if zeros else 1
    if len(zeros) > 1 or board.size in places:
        return 1
    # One 0 on a full board is the start, unless it is instead where the last step should be.
    near = board.neighbors(zeros[0])
    beside = {step for step in (1, board.size - 1) if any(s in near for s in places.get(step, ()))}
    return 1 if beside == {board.size - 1} and len(places) == board.size else 0


def _without_frame(rows: list[list[Cell]], options: Options) -> list[list[Cell]]:
    """Marks all along the edge of a full grid may be a border, or squares that were missed."""
    down = [n for n, row in enumerate(rows) if set(row) != {BLANK}]
    across = [n for n, column in enumerate(zip(*rows, strict=True)) if set(column) != {BLANK}]
    if not down or options.holes or (len(down), len(across)) == (len(rows), len(rows[0])):
        return rows
    inner = [row[across[0] : across[-1] + 1] for row in rows[down[0] : down[-1] + 1]]
    shape, whole = (len(inner), len(inner[0])), (len(rows), len(rows[0]))
    if min(shape) < 3 or any(BLANK in row for row in inner):
        return rows
    if options.size is None:
        raise explained(
            ValueError,
            Message(
                "border-or-unvisited",
                "This text is ambiguous: the marks at the edge may be a border, or unvisited "
                "squares.",
            ),
            Message(
                "choose-size",
                "Say which with --size {inner} or --size {outer}.",
                inner="{}x{}".format(*shape),
                outer="{}x{}".format(*whole),
            ),
        )
    return inner if options.size == shape else rows


def from_grid(rows: list[list[Cell]], options: Options) -> Reading:
    rows = _without_frame(rows, options)
    board = options.board(len(rows), len(rows[0]))
    if options.size and options.size != (board.rows, board.cols):
        found, given = f"{board.rows}x{board.cols}", "{}x{}".format(*options.size)
        raise ValueError(say("The grid is {found}, not {given}.", found=found, given=given))
    places: dict[int, list[Square]] = defaultdict(list)
    words: dict[Cell, list[Square]] = defaultdict(list)
    for square in board:
        cell = rows[square[0]][square[1]]
        (places[cell] if isinstance(cell, int) and cell >= 0 else words[cell]).append(square)
    steps = [len(squares) for step, squares in places.items() if step > 0]
    if sum(steps) >= 2 * len(steps) and sum(steps) > 4:
        refusal = later(
            "Most of the numbers in this table are repeated, so they are not steps. If they are "
            "coordinates, write each pair in brackets, or on a line of its own."
        )
        raise ValueError(say(refusal))
    if start := words.pop("start", None):
        places[0 if 1 in places else 1] += start
    if end := words.pop("end", None):
        places[max(places, default=0) + 1] += end
    first = _first_number(board, places, bool(words)) if options.first is None else options.first
    how = _how_grid(board, first, zeros_are_empty=bool(first and places.pop(0, [])))
    return replace(_numbered(board, places, first, how, has_blanks=bool(words)), places=places)


def _numbered(
    board: Board,
    places: dict[int, list[Square]],
    first: int,
    how: tuple[Message, ...],
    has_blanks: bool,
) -> Reading:
    path: list[Square] = []
    while len(places.get(first + len(path), ())) == 1:
        path += places[first + len(path)]
    if fault := first_fault(board, path):  # in a grid, only a jump can be wrong
        template, at = _GRID_JUMPS[set(board.moves) == set(KNIGHT)], fault[1]
        jump = Message("jump", template, earlier=at + first - 1, step=at + first)
        return _read_until(board, path, at, how, first, jump)
    if len(path) == sum(map(len, places.values())):
        return Reading(board, path, how, first)
    repeated = min((step for step in places if len(places[step]) > 1), default=None)
    missing = next(step for step in range(first, first + board.size + 1) if step not in places)
    culprits = tuple(places[repeated]) if repeated is not None else ()
    faults = []
    if culprits:
        template = later("Repeated number: {step} is on {count} squares.")
        faults.append(Message("repeated-number", template, step=repeated, count=len(culprits)))
    if missing < first + board.size and (missing < max(places) or not has_blanks):
        template = later("Missing number: {step} is on no square.")
        faults.append(Message("missing-number", template, step=missing))
    return Reading(board, path, how, first, tuple(faults), culprits)


def _how_grid(board: Board, first: int, zeros_are_empty: bool) -> tuple[Message, ...]:
    fields = {"rows": board.rows, "cols": board.cols, "first": first}
    if not zeros_are_empty:
        return (
            Message("grid", "Read as a grid of {rows}x{cols}, numbered from {first}.", **fields),
        )
    template = later(
        "Read as a grid of {rows}x{cols}, numbered from {first}, with 0 on empty squares."
    )
    advice = Message("count-from-zero", "If 0 is a step, pass --first 0.")
    return Message("grid-with-zeros", template, **fields), advice


def _collapse(items: list[Item]) -> tuple[list[Item], int | None]:
    """Turn moves written as "from, to" into squares. Also return a move that does not connect."""
    links = list(zip(items[1::2], items[2::2], strict=False))
    if len(items) % 2 or not links or 2 * sum(a == b for a, b in links) <= len(links):
        return items, None
    broken = next((n for n, (a, b) in enumerate(links, start=2) if a != b), None)
    return [items[0], *items[1::2]], broken


def _shape(needed: tuple[int, int], options: Options) -> tuple[int, int]:
    """Return the size given, or one that the text mentions if the squares fit, or the least."""
    if options.size:
        return options.size
    for rows, cols in (options.hint, options.hint[::-1]) if options.hint else ():
        if rows >= needed[0] and cols >= needed[1]:
            return rows, cols
    return max(needed[0], 1), max(needed[1], 1)


def from_list(written: list[Item], named: bool, options: Options) -> Reading:
    items, broken = _collapse(written)
    high = max(a for a, _ in items), max(b for _, b in items)
    if named:
        rows, cols = _shape((high[0], high[1] + 1), options)
        path = [(rows - rank, col) for rank, col in items]
        how = Message(
            "names", "Read as a list of chess names, on {rows}x{cols}.", rows=rows, cols=cols
        )
    else:
        base = int(min(map(min, items)) > 0) if options.first is None else options.first
        rows, cols = _shape((high[0] + 1 - base, high[1] + 1 - base), options)
        path = [(row - base, col - base) for row, col in items]
        template = later(
            "Read as a list of (row, col) pairs counted from {first}, on {rows}x{cols}."
        )
        how = Message("pairs", template, first=base, rows=rows, cols=cols)
    board = options.board(rows, cols)
    advice = [] if options.size else [Message("other-size", "For another board, pass --size.")]

    def name(n: int) -> str:
        a, b = items[n]
        return f"{letters(b)}{a}" if named else f"({a}, {b})"

    goes_home = len(path) == board.size + 1 and path[0] == path[-1]
    if goes_home and all(s in board for s in path[-2:]) and path[0] in board.neighbors(path[-2]):
        path.pop()  # a closed tour may end by naming its start again
    reading = follow(board, path[:broken], (how, *advice), name)
    if broken and not reading.fault:
        template = later("Illegal jump: move {move} does not begin where move {earlier} ended.")
        return replace(reading, fault=(Message("gap", template, move=broken, earlier=broken - 1),))
    return reading


def as_coordinates(rows: list[list[Cell]]) -> list[Item] | None:
    """Return the squares, if a table is two columns of coordinates, with or without steps."""
    if len(rows[0]) not in (2, 3, 4) or not all(isinstance(c, int) for row in rows for c in row):
        return None
    table = [[int(cell) for cell in row] for row in rows]
    counts = Counter(cell for row in table for cell in row if cell > 0)
    if len(table[0]) == 2:
        return [(a, b) for a, b in table] if counts.total() > len(counts) else None
    if len(table[0]) == 4 and sum(a[2:] == b[:2] for a, b in pairwise(table)) > len(table) / 2:
        return [square for a, b, c, d in table for square in [(a, b), (c, d)]]
    for step in (0, 2) if len(table[0]) == 3 and counts.total() >= 2 * len(counts) else ():
        ordered = sorted(table, key=lambda row: row[step])
        if all(b[step] == a[step] + 1 for a, b in pairwise(ordered)):
            return [(row[1], row[2]) if step == 0 else (row[0], row[1]) for row in ordered]
    return None
