"""Finds tables of numbers in text, and takes off their borders, titles and axis labels."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from .._support.messages import Message

Cell = int | str  # a number, or: "" (an empty field), BLANK, "start", "end", or any other word

BLANK = "."
_BLANKS = re.compile(r"(?i)[-._*#?x·•□■○]{1,2}|xxx|\.\.\.|___|none|null|nil|nan?|n/a")
_NUMBER = re.compile(
    r"[*_=+]{0,2}(-?\d{1,18}(?:\.\d{0,20})?(?:[eE][-+]?\d{1,2})?)[*_]{0,2}|-+(\d{1,18})-+", re.ASCII
)
_RULE = re.compile(r"[-+=_*#~:.\\/]+")
_BARS = "|│┃║┆┊╎¦"
_DELIMITERS = re.compile(f"[{_BARS}\t;,&]")
_TOKEN = re.compile(f"[^\\s{_BARS};,&()\\[\\]{{}}<>\"'`:\\\\\u2500-\u257f]+")
_GROUP = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")


@dataclass
class Row:
    line: int
    cells: list[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell != ""]


@dataclass
class Table:
    """Rows of equal length, or, if `problem` is set, rows that should have been."""

    line: int
    rows: list[list[Cell]]
    problem: Message | None = None

    @property
    def numbers(self) -> list[int]:
        return [cell for row in self.rows for cell in row if isinstance(cell, int)]


def _cell(token: str) -> Cell:
    if token.isascii() and token.isdigit() and len(token) < 19:
        return int(token)
    if match := _NUMBER.fullmatch(token):
        value = float(match[1] or match[2])
        return int(value) if value.is_integer() else token
    return BLANK if _BLANKS.fullmatch(token) else token.lower()


def _cells(text: str) -> list[Cell]:
    """Split a line into cells. Nothing between two delimiters is an empty field."""
    if ";" in text or "\t" in text:
        text = re.sub(r"(?<=\d),0+(?=\"?(?:[;\t]|$))", "", text)  # a decimal comma
    return [
        cell
        for part in _DELIMITERS.split(text)
        for cell in [*map(_cell, _TOKEN.findall(part))] or [""]
    ]


def _is_word(cell: Cell) -> bool:
    return isinstance(cell, str) and cell not in ("", BLANK, "start", "end")


def rows_in(line: str) -> list[list[Cell]] | None:
    """Return the rows on a line: none if it is only decoration, or None if it is prose."""
    if not line.strip(" "):
        return []
    groups = [_cells(group.strip(" ,")) for group in _GROUP.findall(line)]
    rows = [cells for cells in groups if len(cells) > 2]
    if not rows and len(groups) > 2 and all(len(cells) == 1 for cells in groups):
        rows = [[cells[0] for cells in groups]]  # a box round each cell
    if not rows:
        label = re.match(r"[^:=]{0,40}[^\W\d][^:=]{0,40}[:=](?![-=])", line)
        rows = [_cells(line[label.end() if label else 0 :])]
    kept = []
    for cells in rows:
        cells = [c for c in cells if not (_is_word(c) and _RULE.fullmatch(str(c)))]
        numbers = sum(isinstance(cell, int) for cell in cells)
        filled = [n for n, cell in enumerate(cells) if cell != ""]
        for edge in filled[-1:] + filled[:1] if len(filled) > 3 else []:
            if _is_word(cells[edge]) and re.fullmatch(r"[a-z]|row", str(cells[edge])):
                del cells[edge]  # a letter as an axis label
        words = sum(map(_is_word, cells))
        if words > 1 or (words and numbers < 3):
            return None
        if numbers or cells.count(BLANK) > 2 or (len(cells) > 2 and not filled):
            kept.append(cells)
    return kept


def _blocks(lines: list[str], skip: set[int]) -> Iterator[list[Row]]:
    """Yield runs of rows. Prose ends a run, and so does a gap after which the numbers repeat."""
    block: list[Row] = []
    seen: set[Cell] = set()
    gap = False
    for number, line in enumerate([*lines, "the end"], start=1):
        rows = None if number in skip else rows_in(line)
        for cells in rows or []:
            steps = {cell for cell in cells if isinstance(cell, int) and cell > 0}
            if gap and len(steps) > 2 and steps <= seen and len(seen) >= 12 and not _is_axis(cells):
                yield block
                block, seen = [], set()
            block.append(Row(number, cells))
            seen |= set() if _is_axis(cells) else steps
            gap = not block[-1].filled
        if rows is None and block:
            yield block
            block, seen = [], set()
        gap = gap or not rows


def _is_axis(cells: Sequence[Cell]) -> bool:
    """Return whether these count up or down from 0 or 1. No row of a tour can do that."""
    numbers = [cell for cell in cells if cell not in ("", BLANK)]
    if len(numbers) < 3 or cells.count(BLANK) > 1 or not all(isinstance(n, int) for n in numbers):
        return False
    steps = {int(b) - int(a) for a, b in pairwise(numbers)}
    return steps in ({1}, {-1}) and min(map(int, numbers)) in (0, 1)


def _trim(block: list[Row], axes: bool) -> list[Row]:
    """Drop what stands above and below the table: axis labels, a size, a count."""
    widths = Counter(len(row.filled) for row in block if row.filled)
    width = max(widths, key=lambda w: w * widths[w], default=0)
    spans = Counter(len(row.cells) for row in block if len(row.filled) > 2)
    holey = len(widths) > 2 and len(spans) == 1  # an unfinished tour, with empty fields

    def is_extra(row: Row) -> bool:
        if axes and _is_axis(row.cells):
            return width > 2 or len(row.filled) > 3
        if holey and len(row.cells) in spans:
            return False
        if any(map(_is_word, row.cells)) or not any(isinstance(c, int) for c in row.cells):
            return len(row.filled) != width
        return len(row.filled) <= max(2, width // 2) and len(row.filled) != width

    first = len(list(takewhile(is_extra, block)))
    last = len(block) - len(list(takewhile(is_extra, reversed(block))))
    return [row for row in block[first:last] if row.filled or holey]


def _table(block: list[Row], axes: bool) -> Table | None:
    block = _trim(block, axes)
    if not block:
        return None
    longest = max(len(row.cells) for row in block)
    rows = [row.filled for row in block]
    if all(len(row.cells) == longest for row in block):
        columns = [
            column
            for column in zip(*(row.cells for row in block), strict=True)
            if set(column) != {""}
        ]
        rows = [list(row) for row in zip(*columns, strict=True)]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for row, cells in zip(block, rows, strict=True):
        problem = None
        if word := next(filter(_is_word, cells), None):
            problem = Message(
                "word-in-grid",
                "Line {line} has {word!r} where a step's number should be.",
                line=row.line,
                word=str(word)[:20],
            )
        elif len(cells) != width:
            problem = Message(
                "ragged-grid",
                "Line {line} has {count} entries, but other rows have {width}. "
                "Put a space between numbers, and a dot on each empty square.",
                line=row.line,
                count=len(cells),
                width=width,
            )
        if problem:
            return Table(block[0].line, rows, problem)
    for edge in 0, -1:
        if axes and len(rows[0]) > 2 and _is_axis([row[edge] for row in rows]):
            rows = [row[1:] if edge == 0 else row[:-1] for row in rows]
    return Table(block[0].line, rows)


def find_tables(lines: list[str], skip: set[int], axes: bool) -> list[Table]:
    """Return the tables on all the lines but those whose numbers are in `skip`.

    `axes` says whether an edge that counts up or down can be taken for labels.
    """
    tables = filter(None, (_table(block, axes) for block in _blocks(lines, skip)))
    return [
        table for table in tables if len(table.numbers) > 2 or len(table.rows) > 1 and table.numbers
    ]
