"""Runs a program under a trace function that is quick on the lines where nothing is to be done."""

import io
import traceback
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from ..limits import STEPS, Brake, Limits, Stopped, Trace, is_students, see_every_loop
from ..records import Ending, Line, Printed
from .errors import ending_of

MAX_PRINTED = 400_000  # characters; of more than that, the middle is dropped


def line_of(frame: FrameType) -> Line:
    return frame.f_code.co_filename, frame.f_lineno or frame.f_code.co_firstlineno


class Output(io.TextIOBase):
    """Keeps the beginning and the end of what is printed, and when."""

    def __init__(self, clock: Callable[[], int]) -> None:
        self.parts: Printed = []
        self._clock, self._size, self._head = clock, 0, 0

    def write(self, text: str) -> int:
        self.parts.append((self._clock(), text[-MAX_PRINTED:]))
        self._size += len(text) + 1
        if self._size < MAX_PRINTED // 2:
            self._head = len(self.parts)
        elif self._size > 2 * MAX_PRINTED:
            self._thin()
        return len(text)

    def _thin(self) -> None:
        tail, room = len(self.parts), MAX_PRINTED // 2
        while tail > self._head and room > 0:
            tail -= 1
            room -= len(self.parts[tail][1]) + 1
        self.parts[self._head : tail] = [(self.parts[tail][0], "\n…\n")]
        self._size = MAX_PRINTED

    def reconfigure(self, **options: object) -> None:
        """Programs call this to choose UTF-8."""


class Tracer:
    """Counts the student's lines, calls and returns in `clock`, and enforces the limits.

    For each place in the code, `after` is asked once what to do when that place has run.
    """

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.clock = self.due = 0
        self.output = Output(lambda: self.clock)
        self.stopped = ""
        self._brake = Brake(self._enter)
        self._followers: dict[int, tuple[CodeType, Trace | None, dict[int, Trace]]] = {}
        self._line: Line | None = None

    def after(self, frame: FrameType, event: str, arg: Any) -> Callable[[FrameType], None] | None:
        """Return what to call at the frame's next event, each time it has passed this place."""
        return None

    def wake(self, frame: FrameType, event: str, arg: Any) -> int:
        """Do whatever is due, and return the moment at which to be woken again."""
        return self.clock + (1 if self.clock < 500 else 64)

    def ask_again(self) -> None:
        for _, _, then in self._followers.values():
            then.clear()

    def _follower(self, code: CodeType) -> tuple[CodeType, Trace | None, dict[int, Trace]]:
        then: dict[int, Trace] = {}  # by a place in the code, the trace function for the next event

        def follow(frame: FrameType, event: str, arg: Any) -> Trace:
            self.clock += 1
            if self.clock >= self.due:
                self._attend(frame, event, arg)
            return then.get(frame.f_lasti) or meet(frame, event, arg)

        def meet(frame: FrameType, event: str, arg: Any) -> Trace:
            see_every_loop(frame)
            act = self.after(frame, event, arg)

            def act_first(frame: FrameType, event: str, arg: Any) -> Trace:
                act(frame)  # type: ignore[misc]
                return follow(frame, event, arg)

            return then.setdefault(frame.f_lasti, act_first if act else follow)

        return code, follow if is_students(code.co_filename) else None, then

    def _enter(self, frame: FrameType, event: str, arg: Any) -> Any:
        known = self._followers.get(id(frame.f_code))
        if known is None:
            known = self._followers[id(frame.f_code)] = self._follower(frame.f_code)
        return known[1] and known[1](frame, event, arg)

    def _attend(self, frame: FrameType, event: str, arg: Any) -> None:
        if not self.stopped:
            self.stopped, self._line = self.limits.passed(), line_of(frame)
        if not self.stopped:
            self.due = self.wake(frame, event, arg)
        if self.stopped and event in STEPS:
            raise self._brake.stop(frame)
        if self.stopped:
            self.due = 0

    def run(self, job: Callable[[], object]) -> Ending:
        try:
            self._brake.run(job, self.output)
        except KeyboardInterrupt:
            raise
        except (SystemExit, Stopped):
            pass
        except BaseException as error:
            if not self.stopped:
                ending = ending_of(error, self.clock)
                traceback.clear_frames(error.__traceback__)
                return ending
        if self.stopped:
            return Ending(self.stopped, self.clock, self._line)
        return Ending("finished", self.clock)
