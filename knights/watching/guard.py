"""Runs a student's function with a time limit, using neither threads nor signals.

The limit is enforced by a trace function, so it works on Windows and in a browser's Python.
It cannot stop one long call into C, such as `time.sleep(600)`.
"""

import io
import linecache
import sys
import sysconfig
import time
import traceback
import weakref
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from types import FrameType
from typing import Any

from .._support.messages import later, say
from .values import Args, brief, fresh, plain

DEPTH = 1000  # Python's default limit, which notebooks often raise
PACKAGE = str(Path(__file__).parent.parent)
_LIBRARIES = (
    PACKAGE,
    str(Path(linecache.__file__).parent),
    sysconfig.get_path("purelib"),
    "<frozen",
)
_LAST_LINES = 600  # how many lines are watched after time is up, to see if a loop is going nowhere

Watcher = Callable[[FrameType], None]


class Stopped(BaseException):
    """Raised inside the student's code when its time is up."""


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


@cache
def is_students(filename: str) -> bool:
    return not filename.startswith(_LIBRARIES)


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
        self.active = True
        self.wire: object = None
        self.importing: FrameType | None = None

    def trace(self, frame: FrameType, event: str, arg: object) -> Any:
        if event == "line":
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
            self.rearm_when_dropped(frame)
            raise Stopped

    def rearm_when_dropped(self, frame: FrameType) -> None:
        """Python turns tracing off when a trace function raises, and a bare `except:` in a loop
        would then run for ever. So leave a trip wire: as Python drops the frame's trace
        function, a weak reference's callback turns tracing on again."""

        def rearm(_: object) -> None:
            if self.active:
                sys.settrace(self.trace)
                frame.f_trace = self.trace

        frame.f_trace = partial(self.trace)
        self.wire = weakref.ref(frame.f_trace, rearm)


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
    old_trace, old_limit = sys.gettrace(), sys.getrecursionlimit()
    sys.setrecursionlimit(sum(1 for _ in traceback.walk_stack(None)) + DEPTH)
    try:
        with redirect_stdout(sink), redirect_stderr(sink):
            sys.settrace(tracer.trace)
            try:
                value = function(*given)
                if hasattr(value, "__next__"):  # a generator's work is done as it is read
                    value = list(plain(value))
            finally:
                sys.settrace(old_trace)
                tracer.active = False
        run.value, run.shown = plain(value), brief(value)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        if not run.stopped:
            frames = traceback.walk_tb(error.__traceback__)
            own = [(f, line) for f, line in frames if is_students(f.f_code.co_filename)]
            if own:
                _locate(run, *own[-1])
            run.error = error.with_traceback(None)
    finally:
        sys.setrecursionlimit(old_limit)
    run.printed = sink.getvalue()
    run.changed = [n for n, arg in enumerate(args) if not _same(given[n], arg)]
    return run


def _same(after: Any, before: Any) -> bool:
    return callable(before) or bool(plain(after) == plain(before))
