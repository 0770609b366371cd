"""Finds the tours in a program's output. `docs/command.md` has the rules."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from .._support.arguments import A_SIZE, pair, whole
from .._support.messages import Message, explained, later, say
from ..board import KNIGHT, Move, SquareLike
from ..tour import InvalidTour, Tour
from .decoding import Source, text_of
from .interpreting import Options, Reading, follow
from .numbering import from_grid
from .surveying import Block, survey
from .writing import FORMAT, from_json

_SIZE = re.compile(
    r"(?<![\w.])([1-9]\d{0,8}) ?(?:[x×*]|by) ?([1-9]\d{0,8})(?![\d.]*\d)", re.IGNORECASE | re.ASCII
)
_SIDE = re.compile(  # from 12 on, one number may as well be a count of squares
    r"(?i)(?:board size|size of (?:the )?(?:chess ?)?board|棋盘的?(?:大小|边长|尺寸))"
    r"[^:：=\r\n]{0,20}[:：=] *([3-9]|1[01]) *[\r\n]"
)


def read_tour(
    text_or_path: Source,
    *,
    size: int | Sequence[int] | None = None,
    first: int | None = None,
    which: int | None = None,
    moves: Sequence[Move] = KNIGHT,
    holes: Sequence[SquareLike] = (),
    marks: str | None = None,
) -> Tour:
    """Read a numbered grid, a list of chess names or a list of coordinates, however it is dressed.

    The tour may be unfinished, so look at `is_complete`. One that breaks a rule raises
    InvalidTour. Text that cannot be read, or holds several different tours, raises another
    ValueError. Time and memory are in proportion to the text, which may be up to 50 MB.

    Args:
        text_or_path: The text, or a file in UTF-8, UTF-16 or GB18030.
        size: The board, as a side or (rows, cols). A list is otherwise put on the size that
            the text mentions, or else on the smallest board that holds it.
        first: 0 or 1: the first step of a grid, or the first row of a list of coordinates.
        which: The tour to read, from 1, when the text holds several.
        moves: The piece. Saved JSON carries its own.
        holes: The board's holes. Saved JSON carries its own.
        marks: "holes" or "unvisited": what a grid's squares with no number are. Otherwise #
            is a hole, and any other mark is unvisited.

    >>> read_tour("[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]")
    <Open tour of the 3x4 board, from (0, 0) to (1, 0)>
    """
    reading = read(
        text_of(text_or_path),
        size=size,
        first=first,
        which=which,
        moves=moves,
        holes=holes,
        marks=marks,
    )
    if reading.fault:
        raise explained(InvalidTour, *reading.fault)
    return reading.tour


def blocks_in(
    text: str,
    *,
    size: int | Sequence[int] | None = None,
    first: int | None = None,
    which: int | None = None,
    moves: Sequence[Move] = KNIGHT,
    holes: Sequence[SquareLike] = (),
    marks: str | None = None,
) -> list[Block]:
    """Return every tour in a text, and all that was set aside. With `which`, return just that."""
    if first not in (None, 0, 1):
        raise ValueError(say("first must be 0 or 1, not {first!r}.", first=first))
    if marks not in (None, "holes", "unvisited"):
        raise ValueError(say("marks must be 'holes' or 'unvisited', not {marks!r}.", marks=marks))
    shape = None if size is None else pair((size, size) if isinstance(size, int) else size, A_SIZE)
    sizes = {(int(rows), int(cols)) for rows, cols in _SIZE.findall(text)}
    hints = sizes or {(int(side), int(side)) for side in _SIDE.findall(text)}
    hint = min(hints) if len(hints) == 1 else None
    options = Options(shape, first, moves, holes, hint, marks, is_hint_weak=not sizes)
    if "{" in text and f'"{FORMAT}"' in text:
        blocks = list(_saved(text))
    elif text.strip() in ("0", "1"):
        blocks = [Block(1, from_grid([[int(text)]], options))]
    else:
        blocks = survey(text, options)
    tours = [block for block in blocks if not block.aside]
    if not blocks or not (tours or any(block.aside in ("empty", "counts") for block in blocks)):
        refusal = later(
            "No tour was found in this text. It should hold a grid of step numbers, a list of "
            "names such as a1 b3, or a list of pairs such as (0, 0) (2, 1)."
        )
        raise ValueError(say(refusal))
    if which is None:
        return blocks
    if whole(which, "which", least=1) > len(tours):
        refusal = later("There is no tour number {which}: the text holds {count}.")
        raise ValueError(say(refusal, which=which, count=len(tours)))
    return [tours[which - 1]]


def _saved(text: str) -> Iterator[Block]:
    starts = [text.rfind("{", 0, found.start()) for found in re.finditer(f'"{FORMAT}"', text)]
    for start in starts:
        board, path = from_json(text[max(start, 0) :])
        how = (Message("saved", "Read as a saved tour."),)
        yield Block(text.count("\n", 0, start) + 1, follow(board, path, how, path.__getitem__))


def read(text: str, **options: Any) -> Reading:
    """Like `read_tour`, but return a fault with the path that led to it."""
    blocks = blocks_in(text, **options)
    tours = [block for block in blocks if not block.aside]
    tours = tours or [block for block in blocks if block.aside in ("empty", "counts")][-1:]
    outlines = {block.reading and _outline(block.reading) for block in tours} if tours[1:] else ()
    if len(outlines) > 1:
        raise explained(
            ValueError,
            Message(
                "several-tours",
                "This text is ambiguous: it holds {count} grids or lists that differ, beginning "
                "on lines {lines}.",
                count=len(tours),
                lines=", ".join(str(block.line) for block in tours[:5]),
            ),
            Message("choose-which", "Choose one with --which 1 (in Python, which=1)."),
        )
    return tours[0].read()


def every_reading(text: str, options: Options) -> Iterator[Reading]:
    """Yield all that can be read as a path, in order, however short."""
    return (block.reading for block in survey(text, options) if block.reading)


def _outline(reading: Reading) -> object:
    """Return what two writings of one tour share, even if they count rows from opposite sides."""
    origin = reading.path[:1]
    spans = (sorted((abs(r - r0), abs(c - c0))) for r0, c0 in origin for r, c in reading.path)
    return bool(reading.fault), reading.board.size, tuple(map(tuple, spans))
