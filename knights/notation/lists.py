"""Gathers the squares on many lines into lists, and tells one list from the next."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from .rows import Cell
from .squares import Item, Squares, is_leap, squares_on

_LOOK_AHEAD = 12  # squares


@dataclass
class SquareList:
    line: int
    named: bool
    items: list[Item] = field(default_factory=list)
    last_line: int = 0
    is_bare: bool = False  # no words stand beside it
    is_log: bool = False  # its steps went up and down, and this is where they ended
    first: int | None = None  # the step that is written beside its first square


def _runs(lines: list[str]) -> Iterator[list[Squares]]:
    """Lines belong together if the same words stand around their squares, as in "Step 3: c5"."""
    run: list[Squares] = []
    count = gap = remarks = 0
    for number, line in enumerate(lines, start=1):
        for found in squares_on(line, number) if line else [Squares(number, True, [])]:
            if not found.items:
                if found.words and count > 2:  # other text ends a list
                    yield run
                    run, count = [], 0
                gap, remarks = gap + 1, remarks + bool(found.words)
                continue
            is_wrapped = count > 2 and len(run[-1].items) > 1 and not found.words  # under its label
            goes_on = run and (found.words == run[-1].words or is_wrapped)
            if count > 2 and len(found.items) > 2 and not gap:  # a long list that wraps
                goes_on = goes_on or lines[number - 2].rstrip().endswith((">", "→", ",", "-"))
            is_apart = len(found.items) > 2 and run and len(run[-1].items) == 1 == count
            if run and (not goes_on or is_apart or found.named != run[-1].named):
                yield run
                run, count = [], 0
            found.gap, found.remarks, gap, remarks = gap, remarks, 0, 0
            run.append(found)
            count += len(found.items)
    yield from filter(None, [run])


def _by_steps(run: list[Squares]) -> list[SquareList] | None:
    """Return the lists, if each line has one square and its step."""
    if len(run) < 4 or any(len(each.items) != 1 or len(each.numbers) != 1 for each in run):
        return None
    steps = [each.numbers[0] for each in run]
    first = min(steps)
    if sorted(steps) == list(range(first, first + len(run))):
        items = [each.items[0] for each in sorted(run, key=lambda each: each.numbers)]
        return [SquareList(run[0].line, run[0].named, items, run[-1].line, first=first)]
    if (
        steps[0] != first
        or any(b > a + 1 for a, b in pairwise(steps))
        or 3 * sum(b == a + 1 for a, b in pairwise(steps)) < len(run)
    ):
        return None
    found: list[SquareList] = []
    for step, each in zip(steps, run, strict=True):
        if step == first:
            found.append(SquareList(each.line, each.named, first=first))
        last = found[-1]
        last.is_log |= step - first < len(last.items)
        last.items[step - first :], last.last_line = each.items, each.line
    return found


def _by_repeats(run: list[Squares]) -> list[SquareList]:
    """Begin a new list where a line goes over the same squares again, after some kind of break."""
    gaps = Counter(each.gap for each in run[1:])
    usual = max(gaps, key=lambda gap: (gaps[gap], -gap), default=0)
    every = [item for each in run for item in each.items]
    found, seen, done = list[SquareList](), set[Item](), 0
    rows, cols = set[int](), set[int]()
    for before, each in zip([run[0], *run], run, strict=False):
        ahead = every[done : done + _LOOK_AHEAD]
        is_whole = len(seen) == len(rows) * len(cols) >= 12
        goes_home = (
            is_whole
            and ahead[0] == found[-1].items[0]
            and (len(ahead) == 1 or len(each.items) == 1 and not is_leap(*ahead[:2]))
        )
        joins = done and (is_leap(every[done - 1], ahead[0]) or every[done - 1] == ahead[0])
        repeats = 4 * sum(item in seen for item in ahead) >= 3 * min(len(ahead), len(seen)) > 9
        restarts = len(each.items) > 2 and found and each.items[:2] == found[-1].items[:2]
        restarts = restarts or (
            each.numbers[:1] < before.numbers[:1] and each.numbers[:1] in ((0,), (1,))
        )
        is_break = (
            each.gap > usual
            or not joins
            or (len(each.items) > 2 and each.words and each.words == before.words)
        )
        is_next = (
            len(ahead) > 5
            and not goes_home
            and (is_whole and (repeats or not joins) or is_break and repeats)
        )
        if not found or restarts or is_next:
            found.append(SquareList(each.line, each.named, is_bare=not each.words))
            seen, rows, cols = set(), set(), set()
        found[-1].items += each.items
        found[-1].last_line = each.line
        seen.update(each.items)
        rows.update(row for row, _ in each.items)
        cols.update(col for _, col in each.items)
        done += len(each.items)
    return found


def _with_undos(lines: list[Squares]) -> list[SquareList]:
    """Return the path at which a log ends, if all its lines in other words take a move back."""
    log = SquareList(lines[0].line, lines[0].named, last_line=lines[-1].line, is_log=True)
    path, undone = log.items, None
    for each in lines:
        if each.words == lines[0].words:
            path += each.items
        elif each.items[0] in path[-2:]:  # it names the square that is left, or the one before
            undone = path.pop()
        elif each.items[0] != undone:
            return []
    return [log]


def _with_remarks(lines: list[Squares]) -> list[SquareList]:
    """Return the paths of a log whose lines about backing up name no square."""
    if (by_steps := _by_steps(lines)) and any(each.is_log for each in by_steps):
        return by_steps
    log = SquareList(lines[0].line, lines[0].named, lines[0].items[:], lines[-1].line, is_log=True)
    for each in lines[1:]:
        del log.items[max(len(log.items) - each.remarks, 0) :]
        if not log.items or not is_leap(log.items[-1], each.items[0]):
            return []
        log.items += each.items
    return [log] if set(log.items) == {each.items[0] for each in lines} else []


def _in_logs(runs: list[list[Squares]]) -> Iterator[SquareList]:
    """Yield the lists in some runs. Those of a search that backs up belong together."""
    for is_log, group in groupby(runs, key=lambda run: all(len(e.items) == 1 for e in run)):
        some = list(group)
        [(usual, _)] = Counter(each.words for run in some for each in run).most_common(1)
        moving = [n for n, run in enumerate(some) if run[0].words == usual]
        if is_log and len(moving) > 1:
            first, last = moving[0], moving[-1] + 1
            lines = [each for run in some[first:last] for each in run]
            read = _with_remarks if len(moving) == last - first else _with_undos
            if logs := read(lines):
                yield from (each for run in some[:first] for each in _lists(run))
                yield from logs
                some = some[last:]
        yield from (each for run in some for each in _lists(run))


def _lists(run: list[Squares]) -> list[SquareList]:
    return _by_steps(run) or _by_repeats(run)


def _adopts(path: SquareList, lone: SquareList, lines: list[str]) -> bool:
    """Add a start or an end that is announced by itself. Return whether the list has it now."""
    is_before = lone.last_line <= path.line
    between = (
        lines[lone.last_line : path.line - 1]
        if is_before
        else lines[path.last_line : lone.line - 1]
    )
    if lone.named != path.named or sum(bool(line.strip()) for line in between) > 1:
        return False
    ends = path.items[0], path.items[-1]
    near = ends[0] if is_before else ends[1]
    for item in lone.items:
        rows, cols = ({square[axis] for square in path.items} for axis in (0, 1))
        is_missing = (
            item[0] in rows and item[1] in cols and len(path.items) == len(rows) * len(cols) - 1
        )
        if item not in path.items and (is_leap(item, near) or is_missing):
            path.items.insert(0 if is_before else len(path.items), item)
            path.line = min(path.line, lone.line)
            path.first = path.first and path.first - is_before
    return {*lone.items} <= {path.items[0], path.items[-1]}


def find_lists(lines: list[str]) -> tuple[list[SquareList], set[int]]:
    """Return the lists, and the numbers of the lines that hold them."""
    runs = list(_runs(lines))
    found = list(_in_logs(runs))
    kept = []
    for n, each in enumerate(found):
        beside = [
            other
            for other in (*found[n + 1 : n + 2], *found[max(n - 1, 0) : n])
            if len(other.items) > 2
        ]
        if len(each.items) > 2 or not any(_adopts(other, each, lines) for other in beside):
            kept.append(each)
    return kept, {each.line for run in runs for each in run}


def in_columns(rows: list[list[Cell]], lines: tuple[int, ...]) -> list[SquareList]:
    """Return the lists, if a table is two columns of coordinates, with or without steps."""
    if len(rows[0]) not in (2, 3, 4) or not all(isinstance(c, int) for row in rows for c in row):
        return []
    table = [[int(cell) for cell in row] for row in rows]
    counts = Counter(cell for row in table for cell in row if cell > 0)

    def listed(squares: slice, step: slice) -> list[Squares]:
        parts = ((line, row[squares], row[step]) for line, row in zip(lines, table, strict=True))
        return [
            Squares(n, False, list(zip(s[::2], s[1::2], strict=True)), numbers=tuple(k))
            for n, s, k in parts
        ]

    if len(table[0]) == 2:
        return _lists(listed(slice(2), slice(0))) if counts.total() > len(counts) else []
    if len(table[0]) == 4:
        are_moves = sum(a[:2] != a[2:] == b[:2] for a, b in pairwise(table)) > len(table) / 2
        return _lists(listed(slice(4), slice(0))) if are_moves else []
    if counts.total() < 2 * len(counts) or max(counts, default=0) <= 8 and len(table) <= 8:
        return []
    found = _by_steps(listed(slice(1, 3), slice(1))) or _by_steps(listed(slice(2), slice(2, 3)))
    squares = [(row[0], row[1]) for row in table]
    is_walk = 2 * sum(map(is_leap, squares, squares[1:])) > len(squares)  # with a note beside it
    return found or (_lists(listed(slice(2), slice(0))) if is_walk else [])
