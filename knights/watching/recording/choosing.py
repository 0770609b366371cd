"""Decides which of a program's containers holds its search, and makes the records."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from ...board import Board
from ..audit import audit
from ..records import MAX_SIDE, Ending, Event, Printed, Record, searches
from .credibility import credible, with_start
from .notes import Notes
from .retracing import Box, Sighting, retrace
from .sizing import board_of
from .tracks import Calls, Keys, Marks

MAX_SEARCHES = 150


def _boards(
    sighting: Sighting, notes: Notes, grid: Box | None
) -> Iterator[tuple[list[Event], Box, bool]]:
    """Yield each search with its board, and whether that is more than a guess."""
    parts = list(searches(sighting.events))
    sized: tuple[Box, bool] | None = None
    for events in parts if len(parts) <= MAX_SEARCHES else [*parts[:MAX_SEARCHES], parts[-1]]:
        squares = {event[1] for event in events if event[0]}
        is_late = notes.chosen is not None and events[0][2] > notes.chosen_at
        if sized is None or not (is_late or len(squares) < 2):
            numbers = notes.numbers(events[min(1, len(events) - 1)][2], events[-1][2])
            numbers.held |= {sighting.width} if sighting.width else set()
            sized = board_of(events[0][1], squares, grid, numbers)
        elif not all(map(sized[0].has, squares)):  # another board, whose size was not seen
            continue
        if max(sized[0].rows, sized[0].cols) <= MAX_SIDE:
            yield events, *sized


def _records(sighting: Sighting, notes: Notes, others: list[Sighting]) -> list[Record]:
    """A list of squares has no shape, so borrow that of a grid which shows the same search."""
    opening = [event[1] for event in sighting.events[:2]]
    alike = (s for s in [sighting, *others] if [event[1] for event in s.events[:2]] == opening)
    gridded = next((s for s in alike if s.grid), sighting)
    boards, track = list(_boards(sighting, notes, gridded.grid)), sighting.track
    found = []
    for events, box, is_sized in boards:
        holes = set(filter(box.has, gridded.holes)).difference(event[1] for event in events)
        if box.top or box.left:
            events = [(step, box.within(square), *rest) for step, square, *rest in events]  # type: ignore[misc]
        found.append(
            Record(
                Board(box.rows, box.cols, holes=map(box.within, holes)),
                events,
                Ending("time"),
                origin=(box.top, box.left),
                first=sighting.first,
                is_indexed=bool(gridded.grid) and not isinstance(gridded.track, Keys),
                keeps_marks=isinstance(track, Marks) and track.rebindings < 2 + 2 * len(boards),
                is_sized=is_sized,
                novelties=notes.novelties,
                can_back_up=notes.can_back_up,
            )
        )
    return found


def ranked(notes: Notes) -> list[Sighting]:
    """Return the tracks that could show the search, with the best first.

    A program may keep a log of every move, or numbers that it never clears, and be right. So a
    track on which nothing is wrong is believed before one that sees about as much. The calls
    are believed only if no container comes near them.
    """
    found = credible(notes)
    sightings = [sighting for sighting, _ in found]
    most = max((count for s, count in found if not isinstance(s.track, Calls)), default=0)

    def merit(rival: tuple[Sighting, int]) -> tuple[Any, ...]:
        sighting, count = rival
        if isinstance(sighting.track, Calls):
            return 2 if count > 3 * most + 3 else 0, count
        if count < 0.3 * most:
            return 0, count
        audits = [audit(record) for record in _records(sighting, notes, sightings)[:3]]
        rules = {breach.rule for each in audits for breach in each.breaches}
        is_clean = bool(audits) and not rules and not any(each.skips for each in audits)
        sees_repeats = rules == {"repeat"} and count == most  # which a set of marks cannot
        seeing = 1 if count >= 0.9 * most - 1 else count / most
        skipping = round(2 * sum(len(each.skips) / each.placements for each in audits[:1]))
        return (
            1,
            sees_repeats,
            is_clean,
            seeing > 0.7,
            -skipping,
            seeing,
            bool(sighting.grid),
            count,
        )

    scored = sorted(
        ((merit(rival), n) for n, rival in enumerate(found)),
        key=lambda s: (s[0], -s[1]),
        reverse=True,
    )
    return [sightings[n] for _, n in scored] if scored and scored[0][0][0] else []


def _stray_undo(others: list[Sighting], notes: Notes) -> Record | None:
    """An undo that hits the wrong square shows only in the track that holds the marks."""
    firsts = (record for other in others for record in _records(other, notes, others)[:1])
    marked = (record for record in firsts if record.keeps_marks)
    return next((r for r in marked if [b.rule for b in audit(r).breaches[:1]] == ["stray"]), None)


def records_of(notes: Notes, ending: Ending, printed: Printed) -> list[Record]:
    """Return each search that the best track shows. All but the last ended with the next."""
    latest = notes.chosen and retrace(notes.chosen)
    sightings = [with_start(latest, notes), *notes.rivals] if latest else ranked(notes)
    found = _records(sightings[0], notes, sightings[1:]) if sightings else []
    if found and (stray := _stray_undo(sightings[1:], notes)):
        seen = audit(found[0])
        found = [stray] if seen.breaches or seen.skips else found
    for record, following in zip(found, [*found[1:], None], strict=False):
        end = following.events[0][2] if following else None
        record.ending = Ending("finished", end) if end else ending
        record.printed = printed[: bisect_left(printed, (end,))] if end else printed
    return found
