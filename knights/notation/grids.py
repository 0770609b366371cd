"""Finds tables in text, tells one from the next, and takes off their titles and axis labels."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from .._support.messages import Message
from .rows import BLANK, MARKS, Cell, is_axis, is_word, rows_in
from .squares import is_leap

_TITLE = 100  # how wide a gap a title makes, in blank lines


@dataclass
class Row:
    line: int
    cells: list[Cell]
    gap: int = 0  # how many lines of decoration stand above it
    text: str = ""

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell != ""]

    @property
    def steps(self) -> list[int]:
        return [cell for cell in self.cells if isinstance(cell, int) and cell > 0]


@dataclass
class Table:
    """Rows of equal length. If `problem` is set they were not, and this is the best guess."""

    line: int
    rows: list[list[Cell]]
    problem: Message | None = None
    lines: tuple[int, ...] = ()  # of each row
    after: tuple[int, ...] = ()  # the numbers in a short row that follows it

    @property
    def numbers(self) -> list[int]:
        return [cell for row in self.rows for cell in row if isinstance(cell, int)]


def _runs(lines: list[str], skip: set[int]) -> Iterator[list[Row]]:
    """Yield the rows between one piece of prose and the next."""
    run: list[Row] = []
    gap = 0
    for number, line in enumerate([*lines, "the end"], start=1):
        rows = None if number in skip else rows_in(line)
        if rows is None:
            yield from filter(None, [run])
            run = []
        elif not rows:
            gap += _TITLE if re.search(r"[^\W\d_]{2}", line) else 1
        else:
            for n, cells in enumerate(rows):
                run.append(Row(number, cells, 0 if n else gap, line))
            gap = int(len(rows) > 2)  # a whole board on one line


def _steps(block: list[Row]) -> list[int]:
    return [step for row in block for step in row.steps]


def _width(block: list[Row]) -> int:
    widths = Counter(len(row.filled) for row in block if row.filled)
    return max(widths, key=lambda width: width * widths[width], default=0)


def _is_numbering(block: list[Row]) -> bool:
    """Return whether these rows hold steps: numbers that seldom repeat."""
    steps = _steps(block)
    return 0 < 3 * len(steps) <= 4 * len(set(steps))


def _share_a_board(above: list[Row], below: list[Row]) -> bool:
    are_steps = _is_numbering(above) and _is_numbering(below)
    return are_steps and set(_steps(above)).isdisjoint(_steps(below))


def _are_steps(rows: list[Row]) -> bool:
    """Return whether three rows each hold a step and its square, even if one looks like an axis."""
    cells = [[cell for cell in row.filled if isinstance(cell, int)] for row in rows]
    if len(cells) < 3 or {len(each) for each in cells} not in ({3}, {4}, {5}):
        return False
    a, b, c = cells
    if len(a) == 3:
        return any(a[edge] + 2 == b[edge] + 1 == c[edge] for edge in (0, -1))
    squares = [(each[1], each[2]) for each in cells]
    return a[0] + 2 == b[0] + 1 == c[0] and any(map(is_leap, squares, squares[1:]))


def _at_gaps(run: list[Row], axes: bool) -> list[list[Row]]:
    """Split where the gap is wider than usual, and at a line of axis labels."""
    pieces: list[list[Row]] = [[]]
    is_wide = _width(run) > 3 or _is_numbering(run)  # else it may be steps with their squares
    for n, (row, following) in enumerate(zip(run, [*run[1:], run[-1]], strict=True)):
        piece = pieces[-1]
        usual = piece[1].gap if len(piece) > 1 else min(following.gap, _TITLE - 1)
        is_labels = axes and is_axis(row.cells, following.filled)
        is_labels = is_labels and bool(row.filled[3:] or is_wide or not piece)
        around = (run[top : top + 3] for top in range(max(n - 2, 0), n + 1))
        is_labels = is_labels and not any(map(_are_steps, around))
        if row.gap > usual or is_labels or (not row.filled and _is_full(piece)):
            pieces.append([])
        if not is_labels:
            pieces[-1].append(row)
    blocks: list[list[Row]] = []
    for piece in filter(None, pieces):
        is_alike = blocks and len(blocks[-1][-1].cells) == len(piece[0].cells)
        if is_alike and len(blocks[-1]) < 100 and _share_a_board(blocks[-1], piece):
            blocks[-1] += piece
        else:
            blocks.append(piece)
    return blocks


def _is_full(block: list[Row]) -> bool:
    """After such rows, one of empty fields is a spreadsheet's blank line."""
    return (
        len(block) > 2
        and len({len(row.filled) for row in block[-3:]}) == 1
        and len(block[-1].steps) > 2
    )


def _at_widths(block: list[Row]) -> list[list[Row]]:
    """Split where three or more rows of one width follow as many of another."""
    pieces: list[list[Row]] = []
    last: list[Row] = []
    for _, group in groupby(block, key=lambda row: len(row.filled)):
        rows = list(group)
        is_board = len(rows) > 2 and len(rows[0].filled) > 2
        is_new = is_board and last and len(last[0].cells) != len(rows[0].cells)
        if not pieces or (is_new and not _share_a_board(last, rows)):
            pieces.append([])
        pieces[-1] += rows
        last = rows if is_board else last
    return pieces


def _at_repeats(block: list[Row]) -> list[list[Row]]:
    """Split boards of one width that stand on top of each other."""
    width, count = _width(block), len(block)

    def is_board(rows: list[Row]) -> bool:
        highest = max(_steps(rows), default=0)
        fits = highest <= len(rows) * width
        return (
            not highest
            or (fits and _is_numbering(rows))
            or (highest <= 8 and len(rows) <= 2 * width)
        )

    half = count // 2
    follows_empty = half > 2 and not _steps(block[:half]) and len(_steps(block)) >= half * width - 1
    if width < 3 or (
        _is_numbering(block)
        and not follows_empty
        and len(set(_steps(block))) + 9 > len(_steps(block))
    ):
        return [block]
    heights = [h for h in range(half, 2, -1) if count % h == 0]
    for height in sorted(heights, key=lambda h: h != width) + [1] * (width > 11):
        pieces = [block[n : n + height] for n in range(0, count, height)]
        if all(map(is_board, pieces)) and any(
            len(_steps(p)) > 8 and _is_numbering(p) for p in pieces
        ):
            return pieces
    pieces, seen = [[]], set[int]()
    for row in block:  # they differ in height
        if len(seen) == max(seen, default=0) >= len(pieces[-1]) * width - 1 > 9 and row.steps:
            pieces, seen = [*pieces, []], set()
        pieces[-1].append(row)
        seen.update(row.steps)
    return pieces if all(len(piece) > 2 for piece in pieces) else [block]


def _trim(block: list[Row]) -> list[Row]:
    """Drop what stands above and below the table, such as a size or a count."""
    width = _width(block)
    widths = {len(row.filled) for row in block if row.filled}
    spans = Counter(len(row.cells) for row in block if len(row.filled) > 2)
    holey = len(widths) > 2 and len(spans) == 1  # an unfinished tour, with empty fields

    def is_extra(row: Row) -> bool:
        if holey and len(row.cells) in spans:
            return False
        if any(map(is_word, row.cells)) or not any(isinstance(c, int) for c in row.cells):
            return len(row.filled) != width
        return len(row.filled) <= max(2, width // 2) and len(row.filled) != width

    first = len(list(takewhile(is_extra, block)))
    last = len(block) - len(list(takewhile(is_extra, reversed(block))))
    return [row for row in block[first:last] if row.filled or holey]


def _spread(block: list[Row]) -> list[list[Cell]]:
    """Give short rows their blanks: where the columns of text show them, or else at the end."""
    ends = [[word.end() for word in re.finditer(r"\S+", row.text)] for row in block]
    columns = sorted({end for some in ends for end in some})
    width = max(len(row.filled) for row in block)
    if len(columns) == width and all(
        len(e) == len(r.filled) for e, r in zip(ends, block, strict=True)
    ):
        placed = (dict(zip(e, row.filled, strict=True)) for e, row in zip(ends, block, strict=True))
        return [[cells.get(column, BLANK) for column in columns] for cells in placed]
    return [row.filled + [BLANK] * (width - len(row.filled)) for row in block]


def _is_total(row: list[Cell], edge: int) -> bool:
    numbers = [cell for cell in row if isinstance(cell, int)]
    return len(numbers) == len(row) > 3 and 2 * numbers[edge] == sum(numbers) > 0


def _rejoined(tables: list[Table]) -> list[Table]:
    """A wide table may be printed in parts, each with some of its columns."""
    whole: list[Table] = []
    for table in tables:
        last = whole[-1] if whole else table
        steps = [number for number in last.numbers if number > 0]
        is_part = (
            len(last.rows) == len(table.rows) > 2
            and len(last.numbers) < max(steps, default=0) < 10_000
        )
        if (
            is_part
            and last is not table
            and len({*last.numbers, *table.numbers}) == len(last.numbers) + len(table.numbers)
        ):
            last.rows = [left + right for left, right in zip(last.rows, table.rows, strict=True)]
        else:
            whole.append(table)
    return whole


def _side_by_side(table: Table) -> list[Table]:
    """Split boards of one size that stand next to each other."""
    height, width = len(table.rows), len(table.rows[0])
    if height < 3 or table.problem or _is_numbering([Row(0, list(table.numbers))]):
        return [table]
    for part in (n for n in range(width // 2, 2, -1) if width % n == 0):
        pieces = [
            replace(table, rows=[row[n : n + part] for row in table.rows])
            for n in range(0, width, part)
        ]
        steps = [[number for number in piece.numbers if number > 0] for piece in pieces]
        if all(8 < len(set(s)) >= len(s) - 2 and max(s) <= height * part for s in steps):
            return pieces
    return [table]


def _table(block: list[Row], axes: bool) -> Table:
    rows, problem = [row.filled for row in block], None
    if len({len(row.cells) for row in block}) == 1:
        columns = zip(*(row.cells for row in block), strict=True)
        rows = [list(row) for row in zip(*(c for c in columns if set(c) != {""}), strict=True)]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    if odd := next(
        (row for row, cells in zip(block, rows, strict=True) if len(cells) != width), None
    ):
        rows = _spread(block)
        problem = Message(
            "ragged-grid",
            "Line {line} has {count} entries, but other rows have {width}. "
            "Put a space between numbers, and a dot on each empty square.",
            line=odd.line,
            count=len(odd.filled),
            width=width,
        )
    for edge in 0, 0, -1:  # "row 3" is two labels
        column = [row[edge] for row in rows]
        beside = [cell for row in rows for cell in row[1:2]]
        is_labels = all(map(is_word, column)) or (axes and is_axis(column, beside))
        is_labels = is_labels or all(_is_total(row, edge) for row in rows)
        if is_labels and len(rows[0]) > 2 and len(rows) > 1:
            rows = [row[1:] if edge == 0 else row[:-1] for row in rows]
    return Table(block[0].line, rows, problem, tuple(row.line for row in block))


def find_tables(lines: list[str], skip: set[int], axes: bool) -> list[Table]:
    """Return the tables on all the lines but those whose numbers are in `skip`.

    `axes` says whether an edge that counts up or down can be taken for labels.
    """
    pieces = (piece for run in _runs(lines, skip) for piece in _at_gaps(run, axes))
    tables: list[Table] = []
    for whole in (block for piece in pieces for block in _at_widths(piece)):
        if block := _trim(whole):
            boards = (rows for rows in _at_repeats(block) if any(row.filled for row in rows))
            tables += [part for rows in boards for part in _side_by_side(_table(rows, axes))]
        if tables and block and len(whole) > 1 and whole[-2] is block[-1]:
            tables[-1].after = tuple(cell for cell in whole[-1].cells if isinstance(cell, int))
    return [
        table
        for table in _rejoined(tables)
        if len(table.numbers) > 2
        or len(table.rows) > 1
        and any(c not in MARKS[:1] for c in table.rows[0][1:])
    ]
