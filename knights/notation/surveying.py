"""Splits a program's output into blocks, and says which of them are tours to judge."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from math import inf

from .._support.messages import Message, explained, later, verbatim
from ..board import KNIGHT
from ..tour import offset
from .frames import Title, frames_among
from .grids import Table, find_tables
from .interpreting import Options, Reading, from_list
from .lists import SquareList, find_lists, in_columns
from .numbering import as_holed, from_grid
from .rows import is_word
from .sequences import from_sequence, from_square_numbers, share_of
from .squares import WORDS, is_leap

_NUMPY_SCALAR = re.compile(r"np\.\w{1,10}\(([-\d.]{1,30})\)")
_INNER_LIST = re.compile(r"\[[^\[\]\n]*+\n[^\[\]]*+\]")  # one that runs over several lines
_STEP_WORD = re.compile(r"[^\d]{1,5}")


@dataclass(frozen=True)
class Block:
    """A list or a table. It has a `reading`, or else a `problem` that says why not.

    `aside` says why it is not judged: "empty", "counts", "frame", "no-path" or "scrap".
    """

    line: int
    reading: Reading | None = None
    problem: tuple[Message, ...] = ()
    aside: str = ""

    def read(self) -> Reading:
        if self.reading is None:
            raise explained(ValueError, *self.problem)
        return self.reading


def _block(line: int, read: Callable[[], Reading], aside: str) -> Block:
    try:
        return Block(line, _for_another_piece(read()), aside=aside)
    except ValueError as error:
        return Block(line, None, getattr(error, "messages", (verbatim(str(error)),)), aside)


def _for_another_piece(reading: Reading) -> Reading:
    """Add the other reading of a full board whose every jump is the same leap, but no knight's."""
    places, board = reading.places, reading.board
    if not reading.fault or set(board.moves) != set(KNIGHT) or len(places) != board.size:
        return reading
    path = [places[step][0] for step in sorted(places)]
    leaps = {tuple(sorted(map(abs, offset(a, b)))) for a, b in pairwise(path)}
    if len(leaps) != 1 or leaps == {(1, 2)}:  # a knight's, so only the numbers are wrong
        return reading
    if set(path) != set(board) or max(places) - min(places) >= board.size:
        return reading
    piece = "{},{}".format(*leaps.pop())
    other = Message(
        "other-piece",
        "It is not a knight's tour. It is a valid tour for a piece that leaps {piece}.",
        piece=piece,
    )
    return replace(
        reading,
        doubt=(
            other,
            Message("choose-piece", "If that is the piece, pass --piece {piece}.", piece=piece),
        ),
    )


def _from_list(found: SquareList, options: Options) -> Block:
    def read() -> Reading:
        reading = from_list(found.items, found.named, options, first=int(found.first != 0))
        log = Message("log", "It takes moves back, so this is the path at which it ends.")
        return replace(reading, how=(*reading.how, log)) if found.is_log else reading

    items, is_knight = found.items, set(options.moves) == set(KNIGHT)
    is_one_square_board = found.is_bare and found.named and items == [(1, 0)] and not options.size
    if len(items) < 3:
        return _block(found.line, read, "" if is_one_square_board else "scrap")
    is_path = not is_knight or 8 * sum(map(is_leap, items, items[1:])) >= len(items)
    return _block(found.line, read, "" if is_path else "no-path")


def _is_no_grid(table: Table, options: Options) -> bool:
    """Return whether most of a table's jumps, taken as a grid, are illegal."""
    places = from_grid(table.rows, replace(options, size=None)).places
    return share_of([places[step][0] for step in sorted(places)], options) < 0.5


def _read_table(table: Table, options: Options) -> Reading:
    words = [
        (line, cell)
        for line, row in zip(table.lines, table.rows, strict=True)
        for cell in row
        if is_word(cell)
    ]
    for line, word in words:
        if (
            len(words) > 2
            or not _STEP_WORD.fullmatch(str(word))
            or words[0][1] == words[-1][1]
            and len(words) > 1
        ):
            raise explained(
                ValueError,
                Message(
                    "word-in-grid",
                    "Line {line} has {word!r} where a step's number should be.",
                    line=line,
                    word=str(word)[:20],
                ),
            )
    cells = [cell for row in table.rows for cell in row]
    if min(len(table.rows), len(table.rows[0])) == 1 and options.size != (
        len(table.rows),
        len(table.rows[0]),
    ):
        return from_sequence(cells, options)
    if len(table.numbers) > 11 and min(table.numbers) >= 0 and len(cells) < 10_000:
        rest = [n for n in table.after if 0 <= n <= len(cells) + len(table.after)]
        numbers = table.numbers + rest * set(rest).isdisjoint(table.numbers)
        share, listed = from_square_numbers(numbers, options)
        has_gaps = len(set(numbers)) <= max(numbers) - min(numbers)
        fits = has_gaps or listed.board.size <= len(numbers) + 1  # or it lacks only an end
        if share > 0.8 and fits and _is_no_grid(table, options):
            return listed  # it runs over several lines
    reading = from_grid(table.rows, options)
    if table.problem and (reading.fault or len(reading.path) < len(cells) * 2 // 3):
        raise explained(ValueError, table.problem)
    return (
        as_holed(reading)
        if table.problem and not reading.is_tour and not options.marks
        else reading
    )


def _repeat_mostly(steps: list[int]) -> bool:
    """The commonest number is left out of account, since it may be a wall."""
    counts = sorted(Counter(steps).values())
    return (
        len(counts) < 3
        and counts[-1] > 2
        or sum(counts[:-1]) >= 2 * (len(counts) - 1)
        or max(steps) <= 8
        and sum(counts) >= 2 * len(counts)
    )


def _from_table(table: Table, options: Options) -> Iterator[Block]:
    height, width = len(table.rows), len(table.rows[0])
    if height > 1 and not table.problem and (lists := in_columns(table.rows, table.lines)):
        yield from (_from_list(each, options) for each in lists)
        return
    steps = [number for number in table.numbers if number > 0]
    is_cut_short = (
        width > 3 and len(set(steps)) == height * width and max(steps) <= 2 * width * width
    )
    if width == 1 and height > 2 and min(steps, default=0) > 10**4:
        glued = Message(
            "glued", "These numbers are too long to be steps. Print a space between numbers."
        )
        yield Block(table.line, None, (glued,))
        return
    read, aside = partial(_read_table, table, options), ""
    if not steps and not any(is_word(cell) for row in table.rows for cell in row):
        aside = "empty"
    elif len(steps) > 4 and _repeat_mostly(steps):
        aside = "counts"
    elif (
        height * width < 9
        or (min(height, width) == 2 and not is_cut_short)
        or min(steps, default=0) > 4 * height * width
    ):
        aside = "scrap"
    if aside == "counts":
        refusal = Message(
            "not-steps",
            "Most of the numbers in this table are repeated, so they are not steps. If they are "
            "coordinates, write each pair in brackets, or on a line of its own.",
        )
        yield Block(table.line, None, (refusal,), aside)
    else:
        yield _block(table.line, read, aside)


def _paired(tables: list[Table]) -> list[Table]:
    """Stand a line of rows and a line of columns next to each other, if they make a walk."""
    found: list[Table] = []
    for table in tables:
        above = found[-1:] if len(table.rows) == 1 else []
        lines = [row for each in (*above, table) for row in each.rows]
        if len(lines) == 2 and 8 < len(lines[0]) == len(lines[1]):
            pairs = [(a, b) for a, b in zip(*lines, strict=True) if type(a) is type(b) is int]
            if len(pairs) == len(lines[0]) < 2 * sum(map(is_leap, pairs, pairs[1:])):
                line = found.pop().line if above else table.line
                table = Table(line, [list(pair) for pair in pairs], lines=(line,) * len(pairs))
        found.append(table)
    return found


def _beside_the_hint(block: Block, options: Options) -> Block:
    reading = block.reading
    if not (reading and options.hint) or options.size:
        return block
    template = later("The text mentions {rows}x{cols}, but holds nothing of that size.")
    note = Message("other-size-mentioned", template, rows=options.hint[0], cols=options.hint[1])
    return replace(block, reading=replace(reading, how=(*reading.how, note)))


def _lines(text: str) -> list[str]:
    """Split the text, but keep each row of a nested list on the line where it begins."""
    text = _NUMPY_SCALAR.sub(r"\1", text)
    if text.count("[") > 2:
        text = _INNER_LIST.sub(lambda m: " ".join(m[0].split()) + "\n" * m[0].count("\n"), text)
    return text.splitlines()


def _title(block: Block, lines: list[str]) -> Title:
    """Return the words on a block's first line, or else those just above it."""
    near = reversed(lines[max(block.line - 2, 0) : block.line])
    return next(filter(None, (tuple(WORDS.findall(line)) for line in near)), ())


def _with_namesakes(blocks: list[Block], titles: list[Title]) -> list[Block]:
    """Judge squares that make no path after all, if a list like them is a tour to judge."""
    sizes = {
        title: block.reading.board.size
        for title, block in zip(titles, blocks, strict=True)
        if title and block.reading and not (block.aside or block.reading.is_grid)
    }
    return [
        replace(block, aside="")
        if block.aside == "no-path" and 2 * _size(block) > sizes.get(title, inf)
        else block
        for title, block in zip(titles, blocks, strict=True)
    ]


def survey(text: str, options: Options) -> list[Block]:
    """Return every list and table, in order."""
    lines = _lines(text)
    lists, used = find_lists(lines)
    axes = all(abs(r) + abs(c) > 1 for r, c in options.moves)
    blocks = [_from_list(each, options) for each in lists]
    tables = _paired(find_tables(lines, used, axes))
    blocks += [block for table in tables for block in _from_table(table, options)]
    blocks.sort(key=lambda block: block.line)
    titles = [_title(block, lines) for block in blocks]
    paths = {n: b.reading for n, b in enumerate(blocks) if b.reading and not b.aside}
    for n in frames_among(paths, titles):
        blocks[n] = replace(blocks[n], aside="frame")
    blocks = _with_namesakes(blocks, titles)
    if all(block.aside for block in blocks):  # then the largest of the odds and ends is meant
        odd = [
            n
            for n, b in enumerate(blocks)
            if b.aside in ("no-path", "scrap", "frame") and _size(b) > 1
        ]
        for n in sorted(odd, key=lambda n: (_size(blocks[n]), n))[-1:]:
            blocks[n] = replace(blocks[n], aside="")
    shapes = [sorted((b.reading.board.rows, b.reading.board.cols)) for b in blocks if b.reading]
    if sorted(options.hint or ()) not in shapes:
        return [_beside_the_hint(block, options) for block in blocks]
    return blocks


def _size(block: Block) -> int:
    reading = block.reading
    return max(len(reading.path), len(reading.places)) if reading else 2
