"""What a text was read as, and how a list of squares becomes that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import dist, prod

from .._support.messages import Message, later
from .._support.names import letters
from ..board import KNIGHT, Board, Move, Square, SquareLike
from ..tour import Tour, first_fault
from .squares import Item, is_leap

# By whether the piece is a knight.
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
    marks: str | None = None  # what a square with no number is: "holes" or "unvisited"
    is_hint_weak: bool = False  # it is a lone number, which a list that fills a board overrules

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
    doubt: tuple[Message, ...] = ()  # it can also be read another way, with another verdict

    @cached_property
    def tour(self) -> Tour:
        return Tour(self.board, self.path)

    @property
    def is_grid(self) -> bool:
        return self.how[0].id.startswith("grid")

    @property
    def is_tour(self) -> bool:
        return not self.fault and len(self.path) == self.board.size


def read_until(
    board: Board, path: list[Square], at: int, how: tuple[Message, ...], first: int, fault: Message
) -> Reading:
    return Reading(board, path[:at], how, first, (fault,), (path[at],), jumped=at > 0)


def follow(
    board: Board,
    path: list[Square],
    how: tuple[Message, ...],
    name: Callable[[int], object],
    first: int = 1,
) -> Reading:
    """Read a list as far as its first fault. `name(n)` is position n as the writer wrote it."""
    found = first_fault(board, path)
    if found is None:
        return Reading(board, path, how, first)
    rule, at = found
    fields = {"step": at + first, "square": name(at)}
    if rule == "off":
        template = later("Off the board: step {step}, {square}, is not a square of {rows}x{cols}.")
        fields |= {"rows": board.rows, "cols": board.cols}
    elif rule == "repeat":
        template = later("Repeated square: step {step}, {square}, was already step {earlier}.")
        fields |= {"earlier": path.index(path[at]) + first}
    else:
        template = _LIST_JUMPS[set(board.moves) == set(KNIGHT)]
        fields |= {"earlier": at - 1 + first, "source": name(at - 1)}
    reading = read_until(board, path, at, how, first, Message(rule, template, **fields))
    return replace(reading, places={step: [square] for step, square in enumerate(path, first)})


def _collapse(items: list[Item]) -> tuple[list[Item], int | None]:
    """Turn moves written as "from, to" into squares. Also return a move that does not connect."""
    if len(items) % 2 and len(items) > 4 and items[-1] == items[-2] and items[1] == items[2]:
        items = items[:-1]  # a last row, with nowhere to go
    links = list(zip(items[1::2], items[2::2], strict=False))
    if len(items) % 2 or not links or 2 * sum(a == b for a, b in links) <= len(links):
        return items, None
    broken = next((n for n, (a, b) in enumerate(links, start=2) if a != b), None)
    return [items[0], *items[1::2]], broken


def _shape(needed: tuple[int, int], count: int, options: Options) -> tuple[int, int]:
    """Return the size given, or one that the text mentions if it suits the list, or the least."""
    if options.size:
        return options.size
    if options.is_hint_weak and count == prod(needed):
        return needed
    for rows, cols in (options.hint, options.hint[::-1]) if options.hint else ():
        if rows >= needed[0] and cols >= needed[1]:
            return rows, cols
    if options.hint and prod(options.hint) == count < prod(needed):  # so a square is off the board
        return min(options.hint, options.hint[::-1], key=lambda shape: dist(shape, needed))
    return max(needed[0], 1), max(needed[1], 1)


def from_list(written: list[Item], named: bool, options: Options, first: int = 1) -> Reading:
    """`first` is the writer's number for the first step."""
    rest = set(written[1:])
    is_size = (
        not named and len(rest) == written[0][0] * written[0][1] > 9 and not is_leap(*written[:2])
    )
    if is_size and max(rest) <= written[0] and options.size in (None, written[0]):
        reading = from_list(written[1:], named, replace(options, size=written[0]))
        size = Message("size-first", "Its first pair is taken for the board's size.")
        return replace(reading, how=(*reading.how, size))
    is_announced = len(written) > 3 and written[0] == written[1] and written[2] != written[3]
    items, broken = _collapse(written[is_announced:])
    high = max(a for a, _ in items), max(b for _, b in items)
    if named:
        rows, cols = _shape((high[0], high[1] + 1), len(set(items)), options)
        path = [(rows - rank, col) for rank, col in items]
        how = Message(
            "names", "Read as a list of chess names, on {rows}x{cols}.", rows=rows, cols=cols
        )
    else:
        base = int(min(map(min, items)) > 0) if options.first is None else options.first
        rows, cols = _shape((high[0] + 1 - base, high[1] + 1 - base), len(set(items)), options)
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
    reading = follow(board, path[:broken], (how, *advice), name, first if items == written else 1)
    if broken and not reading.fault:
        template = later("Illegal jump: move {move} does not begin where move {earlier} ended.")
        return replace(reading, fault=(Message("gap", template, move=broken, earlier=broken - 1),))
    return reading
