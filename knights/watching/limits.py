"""What ends someone else's code: time, depth and memory. Neither threads nor signals are used.

A trace function does the stopping, so it works on Windows and in a browser's Python. It cannot
stop one long call into C, such as `10**10**10`.
"""

import dis
import linecache
import mmap
import sys
import sysconfig
import weakref
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import cache, partial
from pathlib import Path
from types import FrameType
from typing import Any, TypeVar

from .._support import stopwatch

DEPTH = 1000  # Python's default limit, which notebooks often raise
MEGABYTES = 400
PACKAGE = Path(__file__).parent.parent
_LIBRARIES = (PACKAGE, Path(linecache.__file__).parent, Path(sysconfig.get_path("purelib")))
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])
_STATM = Path("/proc/self/statm")

STEPS = ("line", "opcode")  # the events at which code can be stopped
Trace = Callable[[FrameType, str, Any], Any]
_Result = TypeVar("_Result")


class Stopped(BaseException):
    """Raised inside the student's code when it has used up a limit."""


@cache
def is_students(filename: str) -> bool:
    inside = map(Path(filename).is_relative_to, _LIBRARIES)
    return not (filename.startswith("<frozen") or any(inside))


def see_every_loop(frame: FrameType) -> None:
    """`while True: pass` jumps to itself, which gives no line event. Ask for finer ones there."""
    if _JUMP_TO_ITSELF in frame.f_code.co_code:
        frame.f_trace_opcodes = True


def memory_used() -> int:
    """Return this process's memory in bytes: what it has now or, failing that, its peak."""
    if sys.platform == "emscripten":
        return int(sys.modules["pyodide_js"]._module.HEAPU8.length)
    if sys.platform == "win32":
        import ctypes

        counters = (ctypes.c_size_t * 10)()  # PROCESS_MEMORY_COUNTERS, after two 32-bit fields
        process = ctypes.c_void_p(-1)  # this one
        ctypes.windll.psapi.GetProcessMemoryInfo(process, counters, ctypes.sizeof(counters))
        return int(counters[8 // ctypes.sizeof(ctypes.c_size_t) + 1])
    if _STATM.exists():
        return int(_STATM.read_bytes().split()[1]) * mmap.PAGESIZE
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


class Limits:
    """A deadline on `stopwatch.now()`, and a ceiling on how far memory may grow from now."""

    def __init__(self, deadline: float, megabytes: int = MEGABYTES) -> None:
        self.deadline, self._megabytes = deadline, megabytes
        self._ceiling = 0
        self._weigh_at = stopwatch.now() + 0.005  # most calls are over sooner, and cost nothing

    def passed(self) -> str:
        """Return "time" or "memory" if that has run out."""
        now = stopwatch.now()
        if now > self._weigh_at:
            self._weigh_at, used = now + 0.005, memory_used()
            self._ceiling = self._ceiling or used + self._megabytes * 10**6
            if used > self._ceiling:
                self._weigh_at = 0
                return "memory"
        return "time" if now > self.deadline else ""


def _depth() -> int:
    """Count the calls in progress. `traceback.walk_stack` would work out each one's line too."""
    count, frame = 0, sys._getframe().f_back
    while frame:
        count, frame = count + 1, frame.f_back
    return count


class Brake:
    """Stops traced code, even if that catches every exception."""

    def __init__(self, trace: Trace | None) -> None:
        self._trace: Any = trace
        self._is_on = False
        self._wire: object = None

    def run(self, job: Callable[[], _Result], output: Any, at_once: bool = True) -> _Result:
        """Trace a call, with Python's usual depth to spare, and send its printing to `output`.

        Unless `at_once`, the job itself turns the tracing on, if it needs to.
        """
        old_trace, old_limit = sys.gettrace(), sys.getrecursionlimit()
        sys.setrecursionlimit(_depth() + DEPTH)
        with redirect_stdout(output), redirect_stderr(output):
            self._is_on = True
            sys.settrace(self._trace if at_once else None)
            try:
                return job()
            finally:
                sys.settrace(old_trace)
                self._is_on = False
                sys.setrecursionlimit(old_limit)

    def stop(self, frame: FrameType) -> Stopped:
        """Return the error for the trace function to raise.

        Python turns tracing off when a trace function raises, and a bare `except:` in a loop
        would then run for ever. So leave a trip wire: as Python drops the frame's trace
        function, a weak reference's callback turns tracing on again.
        """

        def rearm(_: object) -> None:
            if self._is_on:
                sys.settrace(self._trace)
                frame.f_trace = self._trace

        frame.f_trace = partial(self._trace)
        self._wire = weakref.ref(frame.f_trace, rearm)
        return Stopped()
