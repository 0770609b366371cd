"""Sorts out the tracks that look like a knight's search from those that do not."""

from bisect import bisect_left
from dataclasses import replace
from itertools import pairwise
from typing import Any

from ...board import KNIGHT, Square
from ...tour import offset
from ..records import Event, is_knights
from .notes import History, Notes
from .retracing import Sighting, is_far, retrace
from .tracks import Calls, Marks, Track, Trail

MAX_HOLES = 12


def _moves(events: list[Event]) -> tuple[int, int, set[tuple[int, int]]]:
    """Count the different paths that end in a move, and in a knight's. Also return those moves."""
    path: list[tuple[Square, int]] = []
    every, knights, taken = set(), set(), set()
    for step, square, _, _ in events:
        if step:
            del path[step - 1 :]
            name = hash((square, path[-1:] and path[-1][1] or 0))
            if path:
                every.add(name)
                if (move := offset(path[-1][0], square)) in KNIGHT:
                    knights.add(name)
                    taken.add(move)
            path.append((square, name))
    return len(every), len(knights), taken


def _goes_row_by_row(events: list[Event]) -> bool:
    """Queens are placed so, and are often a knight's move apart."""
    return any(len({s[axis] - step for step, s, _, _ in events if step}) == 1 for axis in (0, 1))


def _is_rebuilt(track: Track) -> bool:
    """A path grows by one square at a time. A result on its way back, or a row, does not."""
    entries = track.log[:300] if isinstance(track, Trail) else []
    return 3 * sum(len(entry[3]) > 1 for entry in entries[1:]) > sum(len(e[3]) > 0 for e in entries)


def _jumps_about(events: list[Event]) -> bool:
    """Numbers that leap all over a grid are a knight's gone wrong. Other puzzles creep."""
    placed = [event for event in events[:300] if event[0]]
    pairs = [(a[1], b[1]) for a, b in pairwise(placed) if b[0] == a[0] + 1]
    kinds = {tuple(sorted(map(abs, offset(a, b)))) for a, b in pairs}
    return (
        len(kinds) > 2
        and (3 if len(kinds) > 4 else 2) * sum(is_far(a, b) for a, b in pairs) > len(pairs)
        and not (_spreads(events) or _goes_row_by_row(events))
    )


def _spreads(events: list[Event]) -> bool:
    """A search for distances gives many squares the same number, and takes none back."""
    steps = [event[0] for event in events[:300]]
    return 3 * sum(a == b > 0 for a, b in pairwise(steps)) > len(steps)


def _knights_moves(sighting: Sighting) -> int:
    """Return how many knight's moves a sighting has, or 0 if they are no sign of a search."""
    events = sighting.events[:3000]
    every, knights, taken = _moves(events)
    turns = all(len({move[axis] > 0 for move in taken}) == 2 for axis in (0, 1))
    is_plain = isinstance(sighting.track, Marks) and not sighting.width  # it cannot fit by chance
    if _is_rebuilt(sighting.track) or len(sighting.holes) > MAX_HOLES:
        return 0
    if knights == every:
        least = 1 if is_plain else 4 if sighting.width else 2
        return knights if knights >= least and (turns or knights <= 12) else 0
    roams = turns or (is_plain and not _goes_row_by_row(events))
    begins_well = sighting.is_numbered or is_knights(events[0][1], events[1][1])
    if is_plain and begins_well and not sighting.holes and _jumps_about(events):
        return max(knights, 1)
    share = 0.9 if sighting.holes else 0.15 if is_plain else 0.5
    return knights if roams and not _spreads(events) and knights >= max(3, share * every) else 0


def credible(notes: Notes) -> list[tuple[Sighting, int]]:
    """Return the sightings that look like a knight's, each with its number of knight's moves."""
    sightings = filter(None, map(retrace, notes.tracks))
    return [(with_start(s, notes), count) for s in sightings if (count := _knights_moves(s))]


def with_start(sighting: Sighting, notes: Notes) -> Sighting:
    """Add the square that the knight came from, if a variable held it and it was never marked."""
    if len(sighting.events) < 2 or isinstance(sighting.track, Calls):
        return sighting
    (_, one, moment, line), (step, two, then, _) = sighting.events[:2]
    for history in notes.histories.values():
        if step != 2 or not isinstance(history[0][1], tuple):
            continue
        at = bisect_left(history, moment, key=lambda entry: entry[0])
        near = history[max(at - 4, 0) : at + 5]
        whole = [e for n, e in enumerate(near) if n == 0 or not _is_halfway(near, n)]
        for (since, start), (left, a), (_, b) in zip(whole, whole[1:], whole[2:], strict=False):
            if (
                (a, b) == (one, two)
                and since < moment < then
                and left < then
                and is_knights(start, one)
            ):
                shifted = [(s and s + 1, *rest) for s, *rest in sighting.events]
                events: list[Any] = [(1, start, since, None), *shifted]
                return replace(sighting, events=events, first=sighting.first - sighting.is_numbered)
    return sighting


def _is_halfway(history: History, n: int) -> bool:
    """Between `x = ...` and `y = ...`, a pair is half one square and half the next."""
    if n + 1 == len(history):
        return False
    before, (row, col), after = (history[k][1] for k in (n - 1, n, n + 1))
    return (row, col) in ((before[0], after[1]), (after[0], before[1]))
