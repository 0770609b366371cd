"""Tests for graded notebooks. They hold inputs and answers, so a handout needs no solution."""

import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from .._support.messages import Message, say, verbatim
from ..watching.values import Args, brief, fresh, magnitude, plain
from .checking import explain, run_cases
from .faults import Fault
from .feedback import Feedback
from .refusals import NO_CLEAR_CAUSE, BorrowedSolver, DidNotFinish, Failed, NotAttempted
from .trials import Evidence

__all__ = ["Case", "generated", "verify", "verify_program"]

_BORROWED = Message(
    "borrowed-solver",
    "this earns no points, because it calls the package's solver. "
    "Write the search yourself. You may use Board, Tour and KNIGHT.",
)


@dataclass(frozen=True)
class Case:
    """One input, and what should come back.

    Args:
        args: The arguments.
        expected: The answer. Lists and tuples count as the same, and a set stands for its
            items in any order. With `accept`, words that describe the answer.
        cause: A hint for a student for whom this is the first case to fail.
        wrong: (answer, cause) pairs for known wrong answers, which take precedence.
        accept: `accept(answer, *args)` says whether an answer is right, if there are many.
    """

    args: Args
    expected: Any
    cause: str = ""
    wrong: Sequence[tuple[Any, str]] = ()
    accept: Callable[..., bool] | None = None


def generated(
    draw: Callable[[Random], Args], answer: Callable[..., Any], count: int, seed: int = 0
) -> list[Case]:
    """Return different cases made by chance, the smallest first, and the same each time.

    Args:
        draw: Makes up the arguments of one case, with the `random.Random` that it is given.
        answer: Gives the right answer for those arguments, or else a whole `Case`.

    >>> [case.expected for case in generated(lambda dice: (dice.randint(1, 3),), str, 20)]
    ['1', '2', '3']
    """
    dice = Random(seed)
    inputs = {repr(args): args for args in (draw(dice) for _ in range(count))}
    answers = ((args, answer(*fresh(args))) for args in sorted(inputs.values(), key=magnitude))
    return [found if isinstance(found, Case) else Case(args, found) for args, found in answers]


def _same(got: Any, expected: Any) -> bool:
    if isinstance(expected, set) and isinstance(got, tuple):
        got = tuple(sorted(got, key=repr))
    return bool(got == plain(expected))


def _gives_answers(name: str) -> bool:
    """A module that solves something says so, for itself or for its whole package."""
    homes = (sys.modules.get(home) for home in (name, name.rpartition(".")[0]))
    return name.startswith("knights.") and any(getattr(m, "GIVES_ANSWERS", False) for m in homes)


def raised(kind: str, text: str) -> Message:
    """Describe an error without its values, so that the same bug reads the same for everyone."""
    general = re.sub(r"""(?<=: )(['"]).*\1$|(?<![\w'])-?\d+""", "…", text.partition("\n")[0][:200])
    return Message("raised", "{error}", error=f"{kind}: {general}" if general else kind)


def _mistake(feedback: Feedback, evidence: Evidence) -> Message:
    if feedback.status != "failed":
        return verbatim(feedback.summary)
    error = evidence.first.run.error
    return (
        feedback.diagnosis or (error and raised(type(error).__name__, str(error))) or NO_CLEAR_CAUSE
    )


def verify(function: Callable[..., Any], *cases: Case) -> None:
    """Raise AssertionError, with a diagnosis, unless the function is right on every case.

    The cases get five seconds together. A function that calls one of the package's solvers
    fails, whatever it returns. It may use `Board` and `Tour`.

    >>> verify(abs, Case((-2,), 2))
    abs: passed, on all 1 inputs.
    """
    name = getattr(function, "__name__", say("the function"))
    by_args = {id(case.args): case for case in cases}

    def judge(args: Args, got: Any, expected: Any) -> Fault | None:
        case = by_args[id(args)]
        if not case.accept:
            return None if _same(got, expected) else Fault(expected=brief(expected))
        try:
            return None if case.accept(got, *args) else Fault(expected=expected)
        except (TypeError, ValueError) as error:
            return Fault(str(error), expected=expected)

    def diagnose(evidence: Evidence) -> str:
        trial = evidence.first
        case = by_args[id(trial.args)]
        if not trial.run.returned or all(other.got is None for other in evidence.trials):
            return ""
        return next((cause for value, cause in case.wrong if _same(trial.got, value)), "")

    evidence = run_cases(function, [(case.args, case.expected) for case in cases], judge)
    if any(_gives_answers(module) for trial in evidence.trials for module in trial.run.modules):
        raise BorrowedSolver(f"{name}: {_BORROWED}", _BORROWED)
    feedback = explain(name, evidence, diagnose)
    if not feedback.passed:
        hint, run = by_args[id(evidence.first.args)].cause, evidence.first.run
        if hint and run.returned and feedback.status == "failed" and not feedback.diagnosis:
            hinted = Message("hint", "A hint for the input that fails: {hint}", hint=hint)
            raise Failed(f"{feedback}\n{hinted}", hinted)
        kind = DidNotFinish if evidence.first.run.stopped else Failed
        kind = NotAttempted if feedback.status == "not attempted" else kind
        raise kind(str(feedback), _mistake(feedback, evidence))
    print(feedback)


def verify_program(source: str, *cases: Case) -> None:
    """Raise AssertionError, with a diagnosis, unless a whole program is right on every case.

    The program is in Python, C, C++ or Java. It reads a case's `(rows, cols, row, col)` from one
    line, and has five seconds. If `expected` is true, it must print a tour from that square, and
    otherwise say that there is none.
    """
    from .programs import examine  # most notebooks do not need its imports

    for case in cases:
        examine(source, case.args, bool(case.expected), case.cause)
    print(say("The program passed, on all {count} inputs.", count=len(cases)))
