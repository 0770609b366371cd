"""Calls a student's function once, within the limits, and says what it did."""

import io
import linecache
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from .._support.messages import later, say
from .limits import DEPTH, PACKAGE, STEPS, Brake, Stopped, is_students, see_every_loop
from .recording.errors import last_own
from .values import Args, brief, fresh, plain

__all__ = ["DEPTH", "PACKAGE", "Run", "Stopped", "call", "is_students"]

_LAST_LINES = 600  # how many lines are watched after time is up, to see if a loop is going nowhere

Watcher = Callable[[FrameType], None]


@dataclass
class Run:
    """What one call did."""

    value: Any = None  # a snapshot: see `values.plain`
    shown: str = "None"
    printed: str = ""
    error: BaseException | None = None
    stopped: bool = False
    where: str = ""  # the student's line at which it raised or was stopped
    place: tuple[str, int] = ("", 0)  # the same, as a file and a line
    circling: bool = False  # at the end, it kept returning to the same state
    grown: str = ""  # the name of a list that had grown huge
    changed: list[int] = field(default_factory=list)  # positions of arguments that it changed
    modules: set[str] = field(default_factory=set)  # whose code it ran, other than by importing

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
    def __init__(self, run: Run, deadline: float, watch: Watcher | None, max_lines: int) -> None:
        self.run, self.deadline, self.watch, self.max_lines = run, deadline, watch, max_lines
        self.lines = 0
        self.states: list[str] | None = None  # collected once time is up
        self.brake = Brake(self.trace)
        self.importing: FrameType | None = None

    def trace(self, frame: FrameType, event: str, arg: object) -> Any:
        if event in STEPS:
            self.lines += 1
            if self.states is not None:
                self.wind_down(frame, self.states)
            elif self.lines == self.max_lines:
                self.states, self.run.stopped = [], True
            elif (self.lines < 512 or not self.lines & 15) and time.monotonic() > self.deadline:
                self.states = []
        elif event == "call":
            self.enter(frame)
        elif event == "return" and frame is self.importing:
            self.importing = None
        if self.watch and is_students(frame.f_code.co_filename):
            self.watch(frame)
        return self.trace

    def enter(self, frame: FrameType) -> None:
        see_every_loop(frame)
        if self.importing is None:
            module = frame.f_globals.get("__name__", "")
            self.run.modules.add(module)
            if module == "importlib._bootstrap":
                self.importing = frame

    def wind_down(self, frame: FrameType, states: list[str]) -> None:
        if not self.run.stopped and is_students(frame.f_code.co_filename):
            _locate(self.run, frame, frame.f_lineno)
            state = [str(frame.f_lineno)]
            for name, value in frame.f_locals.items():
                size = len(value) if type(value) in (list, set, dict) else None
                if size and size > 20_000:
                    self.run.grown = name
                state.append(str(size) if size and size > 30 else brief(value))
            states.append(" ".join(state))
        late = time.monotonic() > self.deadline + 0.3
        if self.run.stopped or len(states) >= _LAST_LINES or late:
            self.run.circling = len(set(states)) * 10 < len(states)
            self.run.stopped = True
            raise self.brake.stop(frame)


def call(
    function: Callable[..., Any],
    args: Args,
    deadline: float,
    watch: Watcher | None = None,
    max_lines: int = -1,
) -> Run:
    """Call a function on a copy of the arguments, until `time.monotonic()` passes the deadline."""
    run, given, sink = Run(), fresh(args), Sink()
    tracer = _Tracer(run, deadline, watch, max_lines)

    def job() -> Any:  # a generator's work is done as it is read
        value = function(*given)
        return list(plain(value)) if hasattr(value, "__next__") else value

    try:
        value = tracer.brake.run(job, sink)
        run.value, run.shown = plain(value), brief(value)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        if not run.stopped:
            if entry := last_own(error):
                _locate(run, entry.tb_frame, entry.tb_lineno)
            run.error = error.with_traceback(None)
    run.printed = sink.getvalue()
    run.changed = [n for n, arg in enumerate(args) if not _same(given[n], arg)]
    return run


def _same(after: Any, before: Any) -> bool:
    return callable(before) or bool(plain(after) == plain(before))
