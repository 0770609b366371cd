"""Reads the record that a program in any language prints: `knight STEP ROW COL`, or its boards."""

import os
import queue
import re
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from ..._support import stopwatch
from ...board import Board, Square
from ...notation.decoding import decoder_for
from ...notation.interpreting import Options
from ...notation.reading import every_reading
from ...notation.rows import rows_in
from ..audit import audit
from ..records import MAX_SIDE, Ending, Event, Printed, Record, is_knights, searches
from .choosing import MAX_SEARCHES, records_of
from .notes import Notes
from .retracing import without_attempts, without_looks
from .tracer import Output
from .tracks import Grid

Shape = tuple[int, int]

_NUMBER = r"[ \t,]+(-?\d{1,9})"
PLACEMENT = re.compile(rf"knight{_NUMBER * 3}(?![\d.])", re.IGNORECASE | re.ASCII)
_PAST_EDGE = re.compile(r"IndexOutOfBounds|IndexError|out_of_range|index\sout\sof")
_CRASH = re.compile(r"\b\w+(Exception|Error)\b")
_NUMBERS = re.compile(r"[-\d\s.,|+#*\[\]]{5,}")
_CHUNK = 1 << 16
_MAX_BOARD_LINES = 100_000


def is_output(text: str) -> bool:
    """Return whether some text is what a program printed, and not its source."""
    lines = [line[:300] for line in text[:_CHUNK].splitlines() if line.strip()]
    printed = sum(bool(PLACEMENT.search(line) or _NUMBERS.fullmatch(line)) for line in lines)
    return 2 * printed > len(lines) and not re.search(
        r"\b(def|for|while)\b.*[:{]", "\n".join(lines)
    )


def chunks_of(descriptor: int, deadline: float) -> Iterator[str | None]:
    """Yield a pipe's text as it comes, and None at its end. At the deadline, just stop."""
    arrived: queue.Queue[bytes] = queue.Queue(2)

    def pump() -> None:  # a thread, since Windows cannot wait on a pipe for a limited time
        with suppress(OSError):  # the file was closed, as enough had been read
            while data := os.read(descriptor, _CHUNK):
                arrived.put(data)
        arrived.put(b"")

    threading.Thread(target=pump, daemon=True).start()
    decode = None
    while (left := deadline - stopwatch.now()) > 0:
        try:
            data = arrived.get(timeout=left)
        except queue.Empty:
            return
        if not data:
            yield None
            return
        decode = decode or decoder_for(data)
        yield decode(data)


class Transcript:
    """Takes text piece by piece, and gives the records so far."""

    def __init__(self, size: Shape | None, closed: bool = False, may_be_cut: bool = False) -> None:
        self.size, self.closed, self.may_be_cut = size, closed, may_be_cut
        self.placed: list[Event] = []
        self.lines = 0
        self.is_whole = False
        self.others = Output(lambda: self.lines)
        self._board_lines: list[str] = []
        self._rest = ""

    def feed(self, text: str | None) -> None:
        """Take some more text, or None at the end."""
        self.is_whole = text is None
        text = self._rest + ("\n" if text is None else text)
        *lines, rest = re.sub(r"(?<=\d)knight", "\nknight", text).split("\n")
        self._rest = rest[-_CHUNK:]
        for line in lines:
            self.lines += 1
            if found := PLACEMENT.findall(line):
                for step, row, col in found:
                    self.placed.append((int(step), (int(row), int(col)), self.lines, None))
            else:
                self.others.write(line + "\n")
                if len(self._board_lines) < _MAX_BOARD_LINES and not self.placed:
                    self._board_lines.append(line[:2000])

    @property
    def has_enough_boards(self) -> bool:
        return len(self._board_lines) == _MAX_BOARD_LINES

    def ending(self) -> Ending:
        if not self.is_whole or self.has_enough_boards and not self.placed:
            return Ending("time", self.lines)
        since = self.placed[-1][2] if self.placed else 0
        last = "".join(text for moment, text in self.others.parts if moment > since)
        if crash := _CRASH.search(last) or _PAST_EDGE.search(last):
            text = last[crash.end() :].partition("\n")[0].lstrip(": ")[:200]
            return Ending("raised", self.lines, None, crash[0], text, bool(_PAST_EDGE.search(last)))
        is_cut = self.may_be_cut and bool(self.placed) and not last.strip()
        return Ending("time" if is_cut else "finished", self.lines)

    def records(self) -> list[Record]:
        found = self._from_placements() if self.placed else self._from_boards()
        return [replace(record, closed=self.closed) for record in found]

    def _from_placements(self) -> list[Record]:
        (step, start, moment, _), *others = self.placed[:2]
        if others and others[0][0] == step and is_knights(start, others[0][1]):
            self.placed[0] = step - 1, start, moment, None  # it was given the next step's number
        rises = [b[0] - a[0] for a, b in pairwise(self.placed[:1000]) if b[0] > a[0]]
        if 3 * sum(rise > 1 for rise in rises) > len(rises) > 5:  # these are not steps
            return []
        squares = {event[1] for event in self.placed}
        low, first = min(map(min, squares)), min(event[0] for event in self.placed)
        high = [max(square[axis] for square in squares) for axis in (0, 1)]
        is_past = self.size is None or any(
            n >= side for n, side in zip(high, self.size, strict=True)
        )
        base = int(low > 0 and (is_past or self.placed[0][1] == (1, 1) and len(squares) < 12))
        rows, cols = self.size or (high[0] + 1 - base, high[1] + 1 - base)
        if not 0 < min(rows, cols) <= max(rows, cols) <= MAX_SIDE:
            return []
        events = [(s + 1 - first, (r - base, c - base), m, n) for s, (r, c), m, n in self.placed]
        events = without_looks(without_attempts(events))
        printed: Printed = self.others.parts
        whole = Record(Board(rows, cols), events, self.ending(), printed, (base, base), first)
        whole.is_indexed, whole.is_sized = True, self.size is not None
        whole = _with_start(whole)
        if whole.first > 1:
            return []
        parts = list(searches(whole.events))
        found = [
            replace(whole, events=part, ending=Ending("finished", after[0][2]))
            for part, after in pairwise(parts[:MAX_SEARCHES])
        ]
        return [*found, replace(whole, events=parts[-1])]

    def _from_boards(self) -> list[Record]:
        """Each printed board is a look at the program's grid."""
        notes, grid = Notes(), Grid([])
        notes.tracks.append(grid)
        for moment, rows in _boards(self._board_lines, self.size):
            grid.target = rows
            grid.look(moment, None)
        found = records_of(notes, self.ending(), [])
        finished = [(self.lines + 1, "…")] if self.is_whole else []
        return [
            replace(record, novelties=None, printed=finished, keeps_marks=False) for record in found
        ]


def _with_start(record: Record) -> Record:
    """Add the start, if the program printed only the moves from it and never entered it."""
    events, board = record.events, record.board
    firsts = {square for step, square, _, _ in events if step == 1}
    entered = {event[1] for event in events}
    unseen = [
        s for s in board if s not in entered and all(is_knights(s, first) for first in firsts)
    ]
    if record.first == 0 or not unseen:
        return record
    found = audit(replace(record, events=next(searches(events))[:20_000]))
    passed_over = Counter(skip.square for skip in found.skips if skip.square in unseen)
    is_last = len(entered) == board.size - 1 and len(found.path) == board.size - 1
    if record.first == 1 and not (passed_over or is_last and _is_printed(record, unseen[0])):
        return record
    if len(unseen) > 1 and len(passed_over) != 1:
        unseen = [square for square in unseen if square == (0, 0) and record.first > 1]
    for start in passed_over if len(passed_over) == 1 else unseen:
        shifted = [(step + 1, square, moment, line) for step, square, moment, line in events]
        return replace(record, events=[(1, start, 0, None), *shifted], first=record.first - 1)
    return record


def _is_printed(record: Record, start: Square) -> bool:
    """Return whether the program's own board shows a tour from this square."""
    text = record.printed_after(record.events[-1][2])[:30_000]
    return any(each.is_tour and each.path[0] == start for each in every_reading(text, Options()))


def _boards(lines: Iterable[str], size: Shape | None) -> Iterator[tuple[int, list[list[object]]]]:
    rows = [(n, cells) for n, line in enumerate(lines, 1) for cells in rows_in(line) or []]
    rows = [(n, [cell for cell in cells if cell != ""]) for n, cells in rows]
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 2)
    if widths:
        height, width = size or (widths.most_common(1)[0][0],) * 2
        rows = [(n, cells) for n, cells in rows if len(cells) == width]
        for end in range(height, len(rows) + 1, height):
            yield rows[end - 1][0], [list(cells) for _, cells in rows[end - height : end]]
