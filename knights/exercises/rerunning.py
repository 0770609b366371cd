"""Runs the failing input again, to see what the function works out on its way to the answer."""

from collections.abc import Callable, Iterator
from types import FrameType, ModuleType
from typing import Any

from .._support.messages import Message, later, say
from ..board import Board
from ..watching.guard import call
from ..watching.values import Args, brief, fresh
from .origins import guard_of, quoted_line
from .trials import Evidence

VARIABLES, VALUES, WIDTH = 8, 8, 140  # how much is shown

_UNSET = object()


def _is_data(name: str, value: object) -> bool:
    return name[0].isalpha() and not (
        callable(value) or isinstance(value, Board | ModuleType | Iterator)
    )


def _shortened(values: list[Any]) -> str:
    """Show the first values that fit, and the last."""
    first, last = [brief(value) for value in values[:-1][: VALUES - 1]], brief(values[-1])
    while first and sum(map(len, [*first, last])) > WIDTH:
        first.pop()
    gap = ["..."] * (len(first) + 1 < len(values))
    return " → ".join([*first, *gap, last if len(last) <= WIDTH else f"{last[:WIDTH]} ..."])


class Rerun:
    """What the first failing call did. All is empty unless that is short, and it returns."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.taken: dict[tuple[str, str], list[Any]] = {}  # by function and variable
        self.calls: list[Args] = []  # those that the first call makes to its own function
        self._latest: dict[FrameType, dict[str, Any]] = {}
        if not evidence.repeats(self._watch):
            self.taken, self.calls, self._latest = {}, [], {}

    @property
    def _top(self) -> FrameType:
        return next(iter(self._latest))

    def _watch(self, frame: FrameType) -> None:
        code, now = frame.f_code, dict(frame.f_locals)
        if self._latest and frame not in self._latest and self._is_inner_call(frame):
            self.calls.append(fresh(tuple(now[n] for n in code.co_varnames[: code.co_argcount])))
        before = self._latest.get(frame, {}) if self._latest else now  # the input is shown already
        self._latest[frame] = now
        for name, value in now.items() if code.co_name.isidentifier() else ():
            is_own = name not in code.co_freevars and _is_data(name, value)
            if is_own and before.get(name, _UNSET) is not value:
                values = self.taken.setdefault((code.co_name, name), [])
                if not values or values[-1] is not value:
                    values.append(value)

    def _is_inner_call(self, frame: FrameType) -> bool:
        caller = frame.f_back
        while caller and caller.f_code is not frame.f_code:
            caller = caller.f_back
        return caller is self._top and frame.f_code.co_argcount == len(self.evidence.first.args)

    def _variables(self) -> str:
        """Those that change least say most. A list that grows is shown as it is at the end."""
        inputs = {brief(arg) for arg in self.evidence.first.args if not isinstance(arg, int)}
        own = [key for key, values in self.taken.items() if _shortened(values) not in inputs]
        chosen = sorted(own, key=lambda key: len(self.taken[key]))[:VARIABLES]
        lines = (f"{key[1]} = {_shortened(self.taken[key])}" for key in own if key in chosen)
        return "\n".join(dict.fromkeys(lines))

    def _early_return(self) -> str:
        code, line = self._top.f_code, self._top.f_lineno
        is_early = line < max(number or 0 for _, _, number in code.co_lines())
        return quoted_line(code.co_filename, line) if is_early else ""

    def as_evidence(self) -> list[tuple[str, str]]:
        if not self._latest:
            return []
        early, top = self._early_return(), self._top
        rows = (
            (say("Returned at"), early),
            (say("After the test on"), early and guard_of(top.f_code.co_filename, top.f_lineno)),
            (say("Variables"), self._variables()),
        )
        return [row for row in rows if row[1]]

    def wrong_step(self, solution: Callable[..., Any]) -> Message | None:
        """If a recursion is wrong although its inner calls are right, the fault is in its step."""
        evidence, results = self.evidence, []
        for args in self.calls:
            own = evidence.probe(*args)
            right = call(solution, args, evidence.deadline, max_lines=200_000)
            if not (own.returned and right.returned) or own.value != right.value:
                return None
            results.append(
                f"`{self._top.f_code.co_name}({brief(list(args))[1:-1]}) == {own.shown}`"
            )
        if not results:
            return None
        template = later(
            "The calls that it makes to itself give right answers: {calls}. So the fault is in "
            "what this one call does itself: which calls it makes, and how it builds its answer "
            "from theirs."
        )
        calls = "; ".join(list(dict.fromkeys(results))[:3])
        return Message("wrong-step", template, calls=calls)
