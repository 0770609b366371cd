"""Runs a program again, and notes its line, its calls and their variables at chosen moments."""

import reprlib
from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NamedTuple

from ..limits import Limits, is_students
from ..records import Line
from .tracer import Tracer, line_of
from .tracks import caller_of

MAX_STACK = 1100
MAX_WIDTH = 26  # characters, of a list or a set that is shown whole


class _Glimpse(reprlib.Repr):
    """A short repr that runs none of the student's code."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxlist, self.maxtuple, self.maxset, self.maxdict = 2, 8, 8, 6, 4

    def repr_instance(self, value: Any, level: int) -> str:
        return (
            repr(value)
            if value is None or type(value) in (bool, float)
            else f"<{type(value).__name__}>"
        )

    def repr_int(self, value: int, level: int) -> str:
        return super().repr_int(value, level) if value.bit_length() < 400 else "<int>"

    def repr_list(self, value: list[Any], level: int) -> str:
        if len(value) > 2 and all(type(row) is list and len(row) > 2 for row in value[:3]):
            return f"<{len(value)}×{len(value[0])}>"
        whole = super().repr_list(value, level)
        if len(value) > 2 and (len(value) > self.maxlist or len(whole) > MAX_WIDTH):
            return f"[..., {self.repr1(value[-1], level - 1)}]"  # the end of a path is what matters
        return whole

    def repr_set(self, value: set[Any], level: int) -> str:
        whole = super().repr_set(value, level) if len(value) <= self.maxset else ""
        return whole if 0 < len(whole) <= MAX_WIDTH else "{...}"


def glimpse(value: object) -> str:
    text = _Glimpse().repr(value)
    return text if len(text) <= 60 else text[:56] + " ..."


class Call(NamedTuple):
    parent: int | None
    name: str
    arguments: str


class Shot(NamedTuple):
    moment: int
    line: Line
    call: int
    variables: str
    returned: str | None
    is_in_stretch: bool


@dataclass
class Film:
    calls: list[Call] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    is_cut: bool = False


def _variables(frame: FrameType, names: Collection[str] | None = None) -> str:
    shown = (
        f"{name}={glimpse(value)}"
        for name, value in list(frame.f_locals.items())
        if (name in names if names is not None else name.isidentifier() and name[:2] != "__")
        and not (callable(value) or type(value).__name__ == "module")
    )
    return ", ".join(shown)[:400]


class Filmer(Tracer):
    """Shoots every line in some stretches of moments, and single `moments` outside them.

    If `lines` are given, helpers are passed over: a function is shown only if it holds one of
    those lines, or calls itself.
    """

    def __init__(
        self,
        limits: Limits,
        stretches: list[range],
        moments: Collection[int] = (),
        lines: Collection[Line] = (),
        max_shots: int = 6000,
    ) -> None:
        super().__init__(limits)
        self.film, self._max_shots = Film(), max_shots
        self._stretches, self._moments, self._lines = stretches, set(moments), lines
        self._stops = sorted({*moments, *(stretch.start for stretch in stretches)})
        self._end = max([*moments, *(stretch.stop for stretch in stretches)])
        self._calls: dict[FrameType, int] = {}
        self._shown: dict[int, bool] = {}
        self._is_raising = False

    def _is_shown(self, frame: FrameType) -> bool:
        code = frame.f_code
        if id(code) not in self._shown:
            own = {(code.co_filename, line) for _, _, line in code.co_lines()}
            is_named = not code.co_name.startswith("<") or code.co_name == "<module>"
            self._shown[id(code)] = not own.isdisjoint(self._lines) if self._lines else is_named
        if not self._shown[id(code)] and frame.f_lasti < 8 and code.co_name[0] != "<":
            self._shown[id(code)] = caller_of(frame) is not None
        return self._shown[id(code)]

    def _call(self, frame: FrameType) -> int:
        new, outer = list[FrameType](), frame
        while outer and outer not in self._calls and len(new) < MAX_STACK:
            if is_students(outer.f_code.co_filename) and id(outer.f_code) in self._followers:
                new.append(outer)
            outer = outer.f_back  # type: ignore[assignment]
        number = self._calls.get(outer)
        for each in reversed(new):
            code = each.f_code
            names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            self.film.calls.append(Call(number, code.co_name, _variables(each, names)))
            number = self._calls[each] = len(self.film.calls) - 1
        return self._calls[frame]

    def wake(self, frame: FrameType, event: str, arg: Any) -> int:
        now = self.clock
        is_inside = any(now in stretch for stretch in self._stretches)
        if now in self._moments or (is_inside and self._is_shown(frame)):
            if event != "call" or frame.f_code.co_name != "<module>":
                returned = glimpse(arg) if event == "return" and not self._is_raising else None
                shot = Shot(
                    now, line_of(frame), self._call(frame), _variables(frame), returned, is_inside
                )
                self.film.shots += [shot] * (event != "exception" or now in self._moments)
        self._is_raising = event == "exception"
        if len(self.film.shots) >= self._max_shots and is_inside:
            self._stretches = [each for each in self._stretches if now not in each]
            self._max_shots, self.film.is_cut = 2 * self._max_shots, True
        if now >= self._end or not (self._stretches or self._moments):
            self.stopped = "time"
        following = self._stops[bisect_right(self._stops, now) :][:1]
        return now + 1 if is_inside else min([super().wake(frame, event, arg), *following])
