"""Tries a function on an exercise's cases, and turns what happens into feedback."""

import inspect
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from .._support.messages import Message, later, say, sentences, verbatim
from ..watching.guard import Run, call
from ..watching.values import Args, brief, plain
from . import slips
from .exercise import Diagnose, Exercise
from .feedback import Feedback
from .judges import Judge, any_order
from .memory import Memory
from .starters import is_blank, is_copy
from .trials import Evidence, Trial, try_case

SECONDS = 5.0  # for all the cases together
SECONDS_TO_DIAGNOSE = 2.5

_SLOW_OR_ENDLESS = later(
    "It may be correct but slow, or a loop may never end. These inputs are small, so "
    "look for work that is repeated, or a loop whose condition never changes."
)


def examine(exercise: Exercise, function: Callable[..., Any]) -> Feedback:
    """Return the feedback on a function."""
    name = exercise.name
    if not callable(function):
        refusal = later(
            "check needs the function itself, without brackets: check({name!r}, {name})."
        )
        raise TypeError(say(refusal, name=name))
    wanted = list(inspect.signature(exercise.program({})).parameters)
    if not _accepts(function, len(wanted)):
        cause = Message(
            "wrong-parameters",
            "It must take these parameters, in this order: `{names}`.",
            names=", ".join(wanted),
        )
        return Feedback(name, "failed", say("the function cannot be called.")).because(cause)

    evidence = run_cases(function, exercise.answers, exercise.judge)
    diagnose = exercise.diagnose or partial(_like_a_mistake, exercise)
    if evidence.failures and exercise.bug and is_copy(function, exercise.program(exercise.bug)):
        summary = say("not attempted yet. The symptom:")
        return replace(_report(name, evidence), status="not attempted", summary=summary)
    return explain(name, evidence, diagnose)


def run_cases(
    function: Callable[..., Any], answers: Sequence[tuple[Args, Any]], judge: Judge
) -> Evidence:
    """Try each case in turn. After a failure, go on only briefly, to gather evidence."""
    memory = Memory(function)
    deadline = time.monotonic() + SECONDS
    trials: list[Trial] = []
    failed = False
    for args, expected in answers:
        trial = try_case(function, args, expected, judge, deadline)
        if not (failed and trial.run.stopped):
            trials.append(trial)
        if trial.run.stopped:
            break
        if trial.fault and not failed:
            failed, deadline = True, min(deadline, time.monotonic() + 1.5)
    return Evidence(function, judge, trials, time.monotonic() + SECONDS_TO_DIAGNOSE, memory)


def explain(name: str, evidence: Evidence, diagnose: Diagnose) -> Feedback:
    """Return the feedback that some evidence calls for."""
    if not evidence.failures:
        printed = next((lines for t in evidence.trials if (lines := _printed(t.run))), ())
        summary = say("passed, on all {count} inputs.", count=len(evidence.trials))
        return Feedback(name, "passed", summary, printed)
    run = evidence.first.run
    if is_blank(evidence.function) or isinstance(run.error, NotImplementedError):
        return Feedback(name, "not attempted", say("not attempted yet."))
    report = replace(_report(name, evidence), place=run.place)
    if run.stopped:
        return report
    cause = slips.ordinary_slip(evidence) or diagnose(evidence) or slips.last_resort(evidence)
    return report.because(verbatim(cause) if cause else None)


def _accepts(function: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # some built-in functions do not say what they take
        pass
    return True


def _printed(run: Run) -> tuple[tuple[str, str], ...]:
    """Return the beginning of what one call printed, as evidence."""
    whole = run.printed.strip()
    text = "\n".join(whole.split("\n")[:10])[:800]
    text += "" if text == whole else "\n" + say("[The rest is not shown.]")
    return ((say("Printed"), text),) if text else ()


def _report(name: str, found: Evidence) -> Feedback:
    trial, tried = found.first, len(found.trials)
    passed = tried - len(found.failures)
    run, fault = trial.run, trial.fault
    assert fault is not None
    evidence = [(say("Input"), f"{name}({', '.join(map(brief, trial.args))})")]
    if run.stopped:
        cause = slips.explain_stop(run)
        summary = say("too slow, so it was stopped after {seconds:g} seconds.", seconds=SECONDS)
        so_far = say("It was right on the {count} inputs before this one.", count=passed)
        advice = sentences([so_far if passed else "", say(_SLOW_OR_ENDLESS)])
        evidence += [(say("Stopped at"), run.where)] if run.where else []
        evidence += _printed(run)
        if cause:
            return Feedback(name, "failed", say("it does not finish."), tuple(evidence)).because(
                cause
            )
        return Feedback(name, "slow", summary, tuple(evidence), advice)
    if run.error:
        evidence.append((say("Raised"), f"{type(run.error).__name__}: {str(run.error)[:300]}"))
        evidence += [(say("At"), run.where)] if run.where else []
    else:
        evidence.append((say("Returned"), run.shown))
        if fault.kind != "changed":
            evidence.append((say("Expected"), fault.expected or brief(trial.expected)))
    evidence += _printed(run)
    summary = say(
        "not yet. Right on {passed} of {tried} inputs; this is the smallest that fails.",
        passed=passed,
        tried=tried,
    )
    return Feedback(name, "failed", summary, tuple(evidence), fault.text, picture=fault.picture)


def _like_a_mistake(exercise: Exercise, evidence: Evidence) -> Message | None:
    """Return the cause of a known wrong answer that behaves in the same way on every input."""

    def alike(trial: Trial, other: Run) -> bool:
        if not (trial.run.returned and other.returned):
            return type(trial.run.error) is type(other.error) and not other.stopped
        # Where the order of an answer does not matter, neither does the order of a wrong one.
        backwards = plain(trial.expected)[::-1] if isinstance(trial.expected, list) else None
        if backwards is not None and not exercise.judge(trial.args, backwards, trial.expected):
            if isinstance(other.value, tuple):
                return not any_order(trial.args, trial.got, other.value)
        return bool(trial.got == other.value)

    for mistake in exercise.mistakes:
        wrong = exercise.program(mistake.edits)
        trials = [evidence.first, *evidence.trials]
        if all(alike(t, call(wrong, t.args, evidence.deadline)) for t in trials):
            return mistake.message
    return None
