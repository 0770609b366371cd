"""Calls a student's function once, within the limits, and says what it did."""

import io
import linecache
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import takewhile
from traceback import walk_stack
from types import FrameType, TracebackType
from typing import Any

from .._support import arguments, stopwatch
from .._support.messages import later, say
from ..board import Board
from .limits import DEPTH, PACKAGE, STEPS, Brake, Limits, Stopped, is_students, see_every_loop
from .lookout import IS_AVAILABLE, LINES_EACH, Lookout
from .recording.errors import last_own
from .values import Args, brief, fresh, plain

__all__ = ["DEPTH", "PACKAGE", "Run", "Stopped", "call", "is_students"]

HUGE = 20_000  # items in a list
_LAST_LINES = 600  # how many lines are watched after time is up, to see if a loop is going nowhere

# Their functions soon return or call another, so a call counts as one line, and is not followed.
_BRIEF = {each.__code__.co_filename for each in (Board.square, Board.__len__, arguments.square)}

Watcher = Callable[[FrameType], None]


@dataclass
class Run:
    """What one call did."""

    value: Any = None  # a snapshot: see `values.plain`
    original: Any = None  # the very object that it returned, which a later call may change
    printed: str = ""
    error: BaseException | None = None
    entry: TracebackType | None = None  # for the student's line that raised it
    limit: str = ""  # what stopped it, if anything: "time", "memory" or "lines"
    lines: int = 0
    where: str = ""  # the student's line at which it raised or was stopped
    place: tuple[str, int] = ("", 0)  # the same, as a file and a line
    circling: bool = False  # at the end, it kept returning to the same state
    grown: str = ""  # the name of a list that had grown huge
    changed: list[int] = field(default_factory=list)  # positions of arguments that it changed
    modules: set[str] = field(default_factory=set)  # whose code it ran, other than by importing

    @cached_property
    def shown(self) -> str:
        """The answer in brief. Read it before a later call can change that object."""
        return brief(self.original)

    @property
    def as_written(self) -> Any:
        """The answer with its own lists and tuples, or its snapshot if it has changed since."""
        is_same = isinstance(self.original, list | tuple) and plain(self.original) == self.value
        return self.original if is_same else self.value

    @property
    def stopped(self) -> bool:
        return bool(self.limit)

    @property
    def returned(self) -> bool:
        return self.error is None and not self.stopped


class Sink(io.StringIO):
    """Keeps the beginning of what is printed."""

    def write(self, text: str) -> int:
        if self.tell() < 2000:
            super().write(text[:2000])
        return len(text)


def _locate(run: Run, frame: FrameType, line: int) -> None:
    code = frame.f_code
    text = linecache.getline(code.co_filename, line).strip()
    place = later("line {line}, in {name}: {code}") if text else later("line {line}, in {name}")
    run.where = say(place, line=line, name=code.co_name, code=text)
    run.place = code.co_filename, line


class _Tracer:
    def __init__(self, run: Run, limits: Limits, watch: Watcher | None, max_lines: int) -> None:
        self.run, self.limits, self.watch, self.max_lines = run, limits, watch, max_lines
        self.lines = 0
        self.passed = ""  # the limit, once there is one
        self.states: list[tuple[FrameType, str]] = []  # collected from then on
        self.importing: FrameType | None = None
        self.unchecked = 0  # until so many lines have run, they are only counted
        self.follow = self.trace  # bound once, since it is returned for every line
        self.brake = Brake(self.trace)

    def trace(self, frame: FrameType, event: str, arg: object) -> Any:
        if event == "line" and self.lines < self.unchecked:
            self.lines += 1
            return self.follow
        is_brief = event == "call" and frame.f_code.co_filename in _BRIEF and not self.passed
        if is_brief or event in STEPS:
            self.lines += 1
            if self.passed:
                self.wind_down(frame)
            elif self.lines == self.max_lines:
                self.passed = self.run.limit = "lines"
            elif self.lines > self.unchecked:
                self.passed = self.limits.passed()
                is_plain = self.max_lines < 0 and not (self.watch or self.passed)
                self.unchecked = self.lines + 15 if is_plain and self.lines >= 64 else 0
        elif event == "call":
            self.enter(frame)
        elif event == "return" and frame is self.importing:
            self.importing = None
        if self.watch and is_students(frame.f_code.co_filename):
            self.watch(frame)
        return None if is_brief else self.follow

    def enter(self, frame: FrameType) -> None:
        see_every_loop(frame)
        if self.importing is None:
            module = frame.f_globals.get("__name__", "")
            self.run.modules.add(module)
            if module == "importlib._bootstrap":
                self.importing = frame

    def take_over(self, frame: FrameType) -> None:
        """Begin to trace in the middle of a call, with every frame that is waiting."""
        self.passed = self.limits.passed()  # now, or one more line could double the memory
        frames = (each for each, _ in walk_stack(frame))
        for each in takewhile(lambda each: each.f_globals is not globals(), frames):
            see_every_loop(each)
            each.f_trace = self.follow
        sys.settrace(self.follow)

    def note_state(self, frame: FrameType) -> None:
        _locate(self.run, frame, frame.f_lineno)
        state, outer = [str(frame.f_lineno)], frame.f_globals
        shared = {name: outer[name] for name in frame.f_code.co_names if name in outer}
        for name, value in {**shared, **frame.f_locals}.items():
            size = len(value) if type(value) in (list, set, dict) else 0
            if size > HUGE or (size and self.passed == "memory" and not self.run.grown):
                self.run.grown = name
            state.append(str(size) if size > 30 else "" if callable(value) else brief(value))
        self.states.append((frame, " ".join(state)))

    def is_circling(self) -> bool:
        """A recursion that ends may repeat its states too, but each time in another call."""
        if "random" in self.run.modules:  # so the same state may lead elsewhere next time
            return False
        are_few = len({state for _, state in self.states}) * 10 < len(self.states)
        return are_few and max(Counter(self.states).values()) > 4

    def wind_down(self, frame: FrameType) -> None:
        run, states = self.run, self.states
        is_own = is_students(frame.f_code.co_filename)
        if is_own and not run.stopped:
            self.note_state(frame)
        is_late = self.passed == "memory" or stopwatch.now() > self.limits.deadline + 0.3
        if (is_own and run.stopped) or len(states) >= _LAST_LINES or is_late:
            run.circling, run.limit = self.is_circling(), self.passed
            raise self.brake.stop(frame)


def call(
    function: Callable[..., Any],
    args: Args,
    deadline: float,
    watch: Watcher | None = None,
    max_lines: int = -1,
    may_glance: bool = False,
) -> Run:
    """Call a function on a copy of the arguments, until `stopwatch.now()` passes the deadline.

    If it `may_glance`, that may be quicker, but `lines` is then rough and `modules` incomplete.
    """
    run, given, sink = Run(), fresh(args), Sink()
    limits = Limits(deadline) if max_lines < 0 else Limits(deadline, megabytes=30)  # a mere probe
    tracer = _Tracer(run, limits, watch, max_lines)
    lookout = Lookout(limits, _BRIEF, tracer.take_over)
    glances = may_glance and IS_AVAILABLE and max_lines < 0 and not watch

    def job() -> Any:  # a generator's work is done as it is read
        value = function(*given)
        return list(plain(value)) if hasattr(value, "__next__") else value

    try:
        value = tracer.brake.run(partial(lookout.run, job) if glances else job, sink, not glances)
        run.value, run.original = plain(value), value
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        if not run.stopped:
            if entry := last_own(error):
                _locate(run, entry.tb_frame, entry.tb_lineno)
            if isinstance(error, MemoryError):
                run.limit = "memory"
            else:
                run.error, run.entry = error.with_traceback(None), entry
    run.printed, run.lines = sink.getvalue(), tracer.lines + LINES_EACH * lookout.events
    run.changed = [n for n, arg in enumerate(args) if not _same(given[n], arg)]
    return run


def _same(after: Any, before: Any) -> bool:
    with suppress(Exception):  # an array, for one, is not simply equal or unequal
        if after == before:
            return True
    return callable(before) or bool(plain(after) == plain(before))
