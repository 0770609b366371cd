"""The record of a function's behaviour, from which causes are worked out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .._support import stopwatch
from .._support.messages import say
from ..watching.guard import Run, Watcher, call
from ..watching.values import Args
from .faults import Fault
from .judges import Judge
from .memory import Memory

PROBED = 10**7  # lines


@dataclass(frozen=True)
class Trial:
    """One input, what the function did with it, and what was wrong with that."""

    args: Args
    expected: Any
    run: Run
    fault: Fault | None
    cost: int = 0  # roughly how many lines the solution runs for it, if that is known

    @property
    def got(self) -> Any:
        return self.run.value


def try_case(
    function: Callable[..., Any],
    args: Args,
    expected: Any,
    judge: Judge,
    deadline: float,
    is_probe: bool = False,
    may_glance: bool = False,
) -> Trial:
    """A probe reads the time at every line, which is too slow for the check of a right answer."""
    run = call(
        function, args, deadline, max_lines=PROBED if is_probe else -1, may_glance=may_glance
    )
    fault = judge(args, run.value, expected) if run.returned else Fault(kind="no answer")
    if run.changed and not fault:
        fault = Fault(say("The answer is right, but the call changed its input."), kind="changed")
    if fault:
        _ = run.shown  # before a later call can change it
    return Trial(args, expected, run, fault)


@dataclass(frozen=True)
class Evidence:
    """Every trial of a function that failed at least one, and the means to try more."""

    function: Callable[..., Any]
    judge: Judge
    trials: list[Trial]
    deadline: float
    memory: Memory  # as it was before the first trial
    ended: float = field(default_factory=stopwatch.now)  # when the last trial did

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.fault]

    @property
    def first(self) -> Trial:
        return self.failures[0]

    @property
    def kinds(self) -> set[str]:
        """The kinds of fault that occurred."""
        return {trial.fault.kind for trial in self.trials if trial.fault}

    def probe(self, *args: Any, watch: Watcher | None = None) -> Run:
        """Call the function on a further input, for a fixed number of lines."""
        return call(self.function, args, self.deadline, watch, 10_000 if watch else 200_000)

    def repeats(self, watch: Watcher) -> bool:
        """Watch the first failure again, and return whether it gave the same answer."""
        run = self.probe(*self.first.args, watch=watch)
        return run.returned and self.first.run.returned and bool(run.value == self.first.got)

    def passes(self, variant: Callable[..., Any]) -> bool:
        """Return whether a repaired version of the function is right on every input."""
        return not any(
            try_case(
                variant, trial.args, trial.expected, self.judge, self.deadline, is_probe=True
            ).fault
            for trial in [self.first, *self.trials]
        )

    def always(self, model: Callable[..., Any]) -> bool:
        """Return whether `model(*args)` predicts every answer exactly."""
        return all(t.run.returned and t.got == model(*t.args) for t in self.trials)
