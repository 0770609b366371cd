"""Watches a running program. At first it follows every container, and then only the search."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from types import CodeType, FrameType
from typing import Any

from ...board import Board
from ..limits import Limits
from ..records import Ending, Line, Novelty, Record
from .bytecode import Effects, drops_result, effects_of
from .choosing import ranked, records_of
from .notes import Notes
from .tracer import Tracer, line_of
from .tracks import Calls, Grid, Track, attributes, caller_of, cell_of, kinds_for

MAX_CHANGES = 220_000  # about half of them are placements
_CONVINCING = 400  # changes, after which one track is chosen
_PATIENCE = 20_000  # or lines, if each placement takes many
_MAX_HISTORY = 20_000

Key = tuple[Any, ...]  # the id of a function's code, or 0 for a global; then names
Enough = Callable[[list[Record]], bool]


def _returned(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return "number" if isinstance(value, int) else "other"


def _scopes(frame: FrameType) -> Iterator[tuple[Key, dict[str, Any]]]:
    """Yield the variables that a frame can reach, and those inside the student's own objects."""
    code, outer = frame.f_code, frame.f_globals
    scopes: list[tuple[Key, dict[str, Any]]] = [
        ((0,), {name: outer[name] for name in code.co_names if name in outer})
    ]
    if frame.f_locals is not outer:
        scopes.append(((id(code),), dict(frame.f_locals)))
    for key, variables in scopes:
        yield key, variables
        if len(key) < 3:
            for name, value in variables.items():
                if type(value) not in (int, list, tuple, bool) and (inner := attributes(value)):
                    scopes.append(((*key, name), inner))


class Recorder(Tracer):
    """`enough(records)` is asked from time to time, and may end the run."""

    def __init__(self, limits: Limits, enough: Enough, board: Board | None = None) -> None:
        super().__init__(limits)
        self.notes, self._enough = Notes(board), enough
        self._tracks: dict[Key, Track] = {}
        self._bound: dict[Key, list[Track]] = defaultdict(list)
        self._effects: dict[int, Effects] = {}
        self._met: set[tuple[int, int]] = set()
        self._lines_run: dict[int, set[int]] = defaultdict(set)
        self._recursive: set[int] = set()
        self._focus: Key | None = None
        self._next_choice, self._next_verdict = 1000, 2 * _CONVINCING

    def records(self, ending: Ending) -> list[Record]:
        """Return a record of each search that was seen."""
        unused = any(self._effects[c].mutating - run for c, run in self._lines_run.items())
        self.notes.can_back_up = bool(self._recursive) or unused
        return records_of(self.notes, ending, self.output.parts)

    def shared_rows(self) -> tuple[int, Line | None] | None:
        """Return the moment and line of a write that changed every row of a grid at once."""
        grids = (track for track in self.notes.tracks if isinstance(track, Grid))
        return min((grid.shared for grid in grids if grid.shared), default=None)

    def after(self, frame: FrameType, event: str, arg: Any) -> Callable[[FrameType], None] | None:
        code, line = frame.f_code, line_of(frame)
        if id(code) not in self._effects:
            self._effects[id(code)] = effects_of(code)
            self.notes.constants.update(n for n in code.co_consts if type(n) is int)
        if (id(code), frame.f_lasti) not in self._met:
            self._note_novelty(frame, event, arg, line)
        effects = self._effects[id(code)]
        mutates, is_call = line[1] in effects.mutating, event == "call"
        if self._focus is None:
            if is_call or mutates or line[1] in effects.assigning:
                return partial(self._survey, line, is_call)
            return None
        return self._watch(self._focus, code, line, is_call, mutates)

    def _note_novelty(self, frame: FrameType, event: str, arg: Any, line: Line) -> None:
        self._met.add((id(frame.f_code), frame.f_lasti))
        self._lines_run[id(frame.f_code)].add(line[1])
        effects, caller = self._effects[id(frame.f_code)], frame.f_back
        novelty = Novelty(
            self.clock, line, "", False, line[1] in effects.tallying, line[1] in effects.deciding
        )
        if event == "return" and caller:
            is_dropped = drops_result(caller.f_code, caller.f_lasti)
            novelty = novelty._replace(gave=_returned(arg), is_dropped=is_dropped)
        self.notes.novelties.append(novelty)
        self.due = self.clock + 1  # the same place may be about to return

    def _watch(
        self, key: Key, code: CodeType, line: Line, is_call: bool, mutates: bool
    ) -> Callable[[FrameType], None] | None:
        track, (home, name, *inner) = self._tracks[key], key[:-1]
        is_home = home == id(code) or (home == 0 and name in code.co_names)

        def look(frame: FrameType) -> None:
            self._look(track, line)

        def look_at_call(frame: FrameType) -> None:
            track.target = frame
            self._look(track, line)

        def rebind_and_look(frame: FrameType) -> None:
            value = (frame.f_locals if home else frame.f_globals).get(name)
            for part in inner:
                value = getattr(value, part, None)
            if value is not None and value is not track.target:
                track.target, track.rebindings = value, track.rebindings + 1
            self._look(track, line)

        if isinstance(track, Calls):
            return look_at_call if is_home and is_call else None
        assigned = self._effects[id(code)].assigning.get(line[1], ())
        if is_home and (track.rebindings > 1 or name in assigned or inner and mutates):
            return rebind_and_look
        if is_home and is_call and home and id(code) not in self._recursive:
            return rebind_and_look
        return look if mutates or line in self.notes.lines_of(track) else None

    def _look(self, track: Track, line: Line) -> None:
        try:
            track.look(self.clock + 1, line)
        except (TypeError, ValueError, AttributeError, LookupError):  # it holds something else now
            return

    def _survey(self, line: Line, is_call: bool, frame: FrameType) -> None:
        for scope, variables in _scopes(frame):
            before: tuple[str, int] | None = None
            for name, value in variables.items():
                if type(value) is int:
                    self._remember((*scope, name), value)
                    if before:
                        self._remember((*scope, before[0], name), (before[1], value))
                    before = name, value
                else:
                    self._bind((*scope, name), value)
        if is_call:
            self._note_call(frame)
        for track in self._tracks.values():
            self._look(track, line)

    def _remember(self, key: Key, value: Any) -> None:
        history = self.notes.histories[key]
        if not history or (history[-1][1] != value and len(history) < _MAX_HISTORY):
            history.append((self.clock + 1, value))

    def _bind(self, key: Key, value: Any) -> None:
        tracks = self._bound[key]
        if (
            any(value is track.target for track in tracks) and len(value) > 9
        ):  # a shorter list may yet grow into a grid
            return
        if type(value) in (tuple, list) and len(value) == 2 and type(value[0]) is int:
            self._remember(key, cell_of(value))
        kinds = kinds_for(value)
        for track in tracks:
            is_emptied = type(value) is type(track.target) and len(value) == 0
            if value is not track.target and (type(track) in kinds or is_emptied):
                track.target, track.rebindings = value, track.rebindings + 1
        tracks += [
            self._add((*key, kind), kind(value))
            for kind in kinds
            if (*key, kind) not in self._tracks
        ]

    def _add(self, key: Key, track: Track) -> Track:
        self._tracks[key] = track
        self.notes.tracks.append(track)
        return track

    def _note_call(self, frame: FrameType) -> None:
        code = frame.f_code
        if caller_of(frame):
            self._recursive.add(id(code))
        names = code.co_varnames[: code.co_argcount]
        for chosen in [*zip(names), *zip(names, names[1:], strict=False)]:
            key = (id(code), chosen, Calls)
            (self._tracks.get(key) or self._add(key, Calls(chosen))).target = frame

    def wake(self, frame: FrameType, event: str, arg: Any) -> int:
        novelties = self.notes.novelties
        if (
            event == "return"
            and novelties
            and novelties[-1][:3] == (self.clock - 1, line_of(frame), "")
        ):
            self._note_novelty(frame, event, arg, line_of(frame))
        if self._focus is None:
            self._try_to_focus()
        elif (count := len(self._tracks[self._focus].log)) >= MAX_CHANGES:
            self.stopped = "time"
        elif count >= self._next_verdict:
            self._next_verdict *= 6
            if self._enough(self.records(Ending("time", self.clock))):
                self.stopped = "time"
        return super().wake(frame, event, arg)

    def _try_to_focus(self) -> None:
        if self.clock < self._next_choice:
            return
        self._next_choice = self.clock * 3 // 2
        sightings = ranked(self.notes)
        if sightings and len(sightings[0].events) >= (
            _CONVINCING if self.clock < _PATIENCE else 20
        ):
            notes, best = self.notes, sightings[0].track
            notes.chosen, notes.chosen_at, notes.rivals = best, self.clock, sightings[1:]
            self._focus = next(key for key, track in self._tracks.items() if track is best)
            self.ask_again()
