"""What the stepper shows: the record and a film of the code, cut to size and put in one order."""

import linecache
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise
from typing import Any

from ..board import Square
from .audit import audit
from .judging.findings import Finding
from .limits import Limits
from .recording.filming import Film, Filmer, Shot
from .records import Line, Record

Replay = dict[str, Any]  # `docs/debugger.md` describes it

OPENING = 600  # events kept from the beginning
AROUND_FAULT = 120, 12  # events kept before and after the fault
LINE_BY_LINE = 60  # events at the beginning, and before the fault, that are shown line by line
MAX_LINES_BETWEEN = 70  # shown between two events
MAX_SHOTS = 3000
MAX_SOURCE = 2000  # lines


@dataclass
class _Boards:
    """The board after each kept event."""

    nodes: list[list[Any]] = field(default_factory=list)  # [row, col, parent, is it illegal]
    states: list[list[Any]] = field(default_factory=lambda: [[None, [], None]])


def _boards(record: Record, kept: set[int]) -> _Boards:
    """A state is [the knight's node, marks that are not on the path, the square just cleared]."""
    found, events = _Boards(), record.events[: max(kept) + 1]
    illegal = {breach.at for breach in audit(replace(record, events=events)).breaches}
    path: list[Square] = []
    numbers: list[int] = []  # the nodes of as much of the path as has been shown
    marks: set[Square] = set()
    for at, (step, square, _, _) in enumerate(events):
        if step:
            path[step - 1 :], numbers[step - 1 :] = [square], []
            marks.add(square)
        else:
            marks.discard(square)
            if path[-1:] == [square]:
                del path[-1], numbers[len(path) :]
        if at in kept:
            for new in path[len(numbers) :]:
                found.nodes.append([*new, numbers[-1] if numbers else None, int(at in illegal)])
                numbers.append(len(found.nodes) - 1)
            stale = sorted(marks.difference(path)) if record.keeps_marks else []
            found.states.append([numbers[-1] if numbers else None, stale, None if step else square])
    return found


def _film_search(
    job: Callable[[], object], record: Record, kept: list[int], at: int | None, deadline: float
) -> Film:
    """Film a search. If this run differs from the one that was recorded, the film is empty."""
    events = record.events

    def moment(index: int) -> int:
        return events[max(index, 0)][2] if index < len(events) else record.ending.moment

    stretches = [range(max(moment(1) - 300, 0), min(moment(LINE_BY_LINE), moment(1) + 60_000))]
    if at is not None:
        end = min(moment(at + 3), moment(min(at, len(events) - 1)) + 3000)
        stretches.append(range(max(moment(at - LINE_BY_LINE // 3), end - 30_000), end + 1))
    lines = {events[n][3] for n in kept} - {None}
    filmer = Filmer(Limits(deadline), stretches, {moment(n) for n in kept}, lines, MAX_SHOTS)  # type: ignore[arg-type]
    filmer.run(job)
    return filmer.film


def _thinned(shots: list[Shot], moments: list[int], needed: Shot | None) -> Iterable[Shot]:
    groups: dict[int, list[Shot]] = {}
    for shot in shots:
        groups.setdefault(bisect_right(moments, shot.moment), []).append(shot)
    half = MAX_LINES_BETWEEN // 2
    for group in groups.values():
        middle = range(half, len(group) - half)
        yield from (shot for n, shot in enumerate(group) if n not in middle or shot is needed)


class _Script:
    """The steps, with their files and variables each stored once."""

    def __init__(self) -> None:
        self.files: dict[str, int] = {}
        self.texts: dict[str, int] = {"": 0}
        self.steps: list[list[Any]] = []

    def place(self, line: Line | None) -> list[int] | None:
        return line and [self.files.setdefault(line[0], len(self.files)), line[1]]

    def add(self, line: Line | None, state: int, shot: Shot | None = None) -> None:
        text = self.texts.setdefault(shot.variables if shot else "", len(self.texts))
        self.steps.append(
            [self.place(line), state, shot and shot.call, text, shot and shot.returned]
        )

    def data(self, film: Film) -> Replay:
        sources = [
            [text.rstrip().expandtabs(4)[:300] for text in linecache.getlines(name)[:MAX_SOURCE]]
            for name in self.files
        ]
        calls = [list(call) for call in film.calls]
        return {"sources": sources, "calls": calls, "texts": list(self.texts), "steps": self.steps}


def replay_of_calls(job: Callable[[], object], deadline: float, line: Line | None = None) -> Replay:
    """Return the beginning of any run, line by line, with no board."""
    filmer, script = Filmer(Limits(deadline), [range(10**7)], max_shots=MAX_SHOTS), _Script()
    ending = filmer.run(job)
    for shot in filmer.film.shots:
        script.add(shot.line, 0, shot)
    is_whole = ending.kind in ("finished", "raised")
    fault, line = None, line or (ending.line if ending.kind == "raised" else None)
    if line:
        there = [
            n
            for n, shot in enumerate(filmer.film.shots)
            if shot.line == line and shot.returned is None
        ]
        if not there:
            script.add(line, 0)
        fault = {"step": there[-1] if there else len(script.steps) - 1, "line": script.place(line)}
    moments = [shot.moment for shot in filmer.film.shots]
    parts = filmer.output.parts[: 2 * MAX_SHOTS]
    printed = [[bisect_right(moments, moment), text[:200]] for moment, text in parts]
    error = f"{ending.error}: {ending.text}" if ending.error else ""
    return script.data(filmer.film) | {
        "fault": fault,
        "isCut": not is_whole,
        "error": error,
        "printed": printed,
    }


def _timeline(
    film: Film, moments: list[int], needed: Shot | None
) -> Iterator[tuple[int | None, Shot | None]]:
    """Yield the number of each kept event with its shot, and the shots between them alone."""
    by_moment, at_events = {shot.moment: shot for shot in film.shots}, set(moments)
    between = (
        shot for shot in _thinned(film.shots, moments, needed) if shot.moment not in at_events
    )
    waiting = next(between, None)
    for n, moment in enumerate(moments):
        while waiting and waiting.moment < moment:
            yield None, waiting
            waiting = next(between, None)
        shot = by_moment.get(moment)
        yield n, shot and shot._replace(returned=None)
        if shot and shot.is_in_stretch and moments[n + 1 : n + 2] != [moment]:
            yield None, shot  # the event's line has run, and this one is next
    yield from ((None, shot) for shot in [waiting, *between] if shot)


def _giving_up(film: Film, record: Record, finding: Finding) -> Shot | None:
    """Return the shot in which the call for a path's last square returns, if it can be told."""
    if not finding.path or finding.at is None:
        return None
    until = (
        record.events[finding.at][2] if finding.at < len(record.events) else record.ending.moment
    )
    square = re.compile(r"(?<![\w-]){}\D+{}\b".format(*record.name(finding.path[-1])))
    returns = (s for s in reversed(film.shots) if s.returned is not None and s.moment < until)
    return next(
        (s for s in islice(returns, 200) if square.search(film.calls[s.call].arguments)), None
    )


def replay_of(
    job: Callable[[], object] | None, record: Record, finding: Finding, deadline: float
) -> Replay:
    """Return a search's beginning, and the part that a finding is about."""
    events, at, board = record.events, finding.at, record.board
    around = range(at - AROUND_FAULT[0], at + AROUND_FAULT[1]) if at is not None else ()
    kept = sorted(n for n in {*range(OPENING), *around} if 0 <= n < len(events))
    boards, script = _boards(record, set(kept)), _Script()
    is_code = record.novelties is not None
    film = _film_search(job, record, kept, at, deadline) if job and is_code else Film()
    film = film if _agrees(film, record, kept) else Film()
    state, fault_step, giving_up = 0, None, _giving_up(film, record, finding)
    for n, shot in _timeline(film, [events[index][2] for index in kept], giving_up):
        line = events[kept[n]][3] if n is not None else shot and shot.line
        if giving_up and n is None and shot is giving_up:
            fault_step = len(script.steps)
        elif n is not None and kept[n] == at and fault_step is None:
            fault_step = len(script.steps)
            if finding.path:
                script.add(line, state, shot)
        state = state if n is None else n + 1
        script.add(line, state, shot)
    if at == len(events) and fault_step is None:
        there = [shot for shot in film.shots if shot.line == finding.line and shot.returned is None]
        fault_step = len(script.steps)
        script.add(finding.line, state, there[-1] if there else None)
    fault = {name: getattr(finding, name) for name in ("wrong", "missed", "counts", "path")}
    fault |= {"step": fault_step, "line": script.place(finding.line)}
    return script.data(film) | {
        "board": {"rows": board.rows, "cols": board.cols, "holes": sorted(board.holes)},
        "origin": record.origin,
        "first": record.first,
        "nodes": boards.nodes,
        "states": boards.states,
        "gaps": [n + 1 for n in range(1, len(kept)) if kept[n] > kept[n - 1] + 1],
        "fault": None if fault_step is None else fault,
        "isCut": kept[-1] < len(events) - 1 or record.ending.kind in ("time", "memory"),
    }


def _agrees(film: Film, record: Record, kept: list[int]) -> bool:
    """Return whether each event's line had just run in the film. A program may roll other dice."""
    before = {
        b.moment: a.line
        for a, b in pairwise(film.shots)
        if b.moment == a.moment + 1 and a.call == b.call
    }
    return all(
        before.get(moment, line) == line
        for _, _, moment, line in (record.events[n] for n in kept)
        if line
    )
