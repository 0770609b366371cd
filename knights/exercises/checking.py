"""Tries a function on an exercise's cases, and turns what happens into feedback."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from .._support import stopwatch
from .._support.messages import later, say, sentences
from ..watching.guard import Run
from ..watching.values import Args, brief
from . import errors, stops
from .conditions import only_when
from .diagnosing import Diagnosis, diagnose, diagnose_simply, parameters_of, wrong_parameters
from .exercise import Diagnose, Exercise
from .feedback import Feedback
from .judges import Judge
from .memory import Memory
from .origins import first_change, origin
from .patterns import first_difference
from .reasons import reason_for
from .recursion import cannot_recurse
from .rerunning import Rerun
from .shapes import has_lists_for_pairs
from .starters import is_blank, is_copy
from .trials import Evidence, Trial, try_case

SECONDS = 5.0  # for all the cases together
SECONDS_TO_DIAGNOSE = 2.5
SECONDS_TO_RERUN = 1.0
_SYMPTOMS = "gives-up", "constant", "exactly-when"  # causes that leave the place to be found


def examine(exercise: Exercise, function: Callable[..., Any]) -> Feedback:
    """Return the feedback on a function."""
    name = exercise.name
    if not callable(function):
        refusal = later(
            "check needs the function itself, without brackets: check({name!r}, {name})."
        )
        raise TypeError(say(refusal, name=name))
    wanted = parameters_of(exercise.program({}))
    if not _accepts(function, len(wanted)):
        refused = Feedback(name, "failed", say("the function cannot be called."))
        return refused.because(wrong_parameters(wanted))

    evidence = run_cases(function, exercise.answers, exercise.judge, may_glance=True)
    if evidence.failures and exercise.bug and is_copy(function, exercise.program(exercise.bug)):
        summary = say("not attempted yet. The symptom:")
        return replace(_report(name, evidence), status="not attempted", summary=summary)
    feedback = _explain(name, evidence, partial(diagnose, exercise), exercise.blanks, wanted)
    if feedback.passed and exercise.is_recursive and cannot_recurse(function):
        note = say("But it never calls itself, and this exercise asks for recursion.")
        return replace(feedback, note=note)
    if feedback.passed and has_lists_for_pairs(evidence.trials):
        template = later(
            "It writes a pair as a list, where the book has a tuple. The check accepts that, but "
            "in Python `[1, 2] == (1, 2)` is False."
        )
        return replace(feedback, note=say(template))
    if feedback.status == "failed":
        if not feedback.note and feedback.diagnosis in [m.message for m in exercise.mistakes]:
            template = later(
                "Your function gives the same answers as a program with that fault. It may come to "
                "them in another way."
            )
            feedback = replace(feedback, note=say(template))
        why = reason_for(exercise.why, evidence.first)
        return replace(feedback, fault=sentences([feedback.fault, why]))
    return feedback


def run_cases(
    function: Callable[..., Any],
    answers: Sequence[tuple[Args, Any]],
    judge: Judge,
    may_glance: bool = False,
) -> Evidence:
    """Try each case in turn. After a failure, go on only briefly, to gather evidence."""
    memory = Memory(function)
    deadline = stopwatch.now() + SECONDS
    trials: list[Trial] = []
    failed = False
    for args, expected in answers:
        trial = try_case(function, args, expected, judge, deadline, failed, may_glance)
        if not (failed and trial.run.stopped):
            trials.append(trial)
        if trial.run.stopped:
            break
        if trial.fault and not failed:
            failed, deadline = True, min(deadline, stopwatch.now() + 1.5)
    return Evidence(function, judge, trials, stopwatch.now() + SECONDS_TO_DIAGNOSE, memory)


def explain(name: str, evidence: Evidence, diagnose: Diagnose) -> Feedback:
    """Return the feedback that some evidence calls for, with no exercise to compare it with."""

    def find(evidence: Evidence) -> Diagnosis:
        if evidence.first.run.stopped:
            return Diagnosis(stops.why_stopped(evidence))
        return diagnose_simply(evidence, diagnose)

    return _explain(name, evidence, find, 0, [])


def _explain(
    name: str,
    evidence: Evidence,
    find: Callable[[Evidence], Diagnosis],
    blanks: int,
    wanted: list[str],
) -> Feedback:
    if not evidence.failures:
        printed = next((lines for t in evidence.trials if (lines := _printed(t.run))), ())
        summary = say("passed, on all {count} inputs.", count=len(evidence.trials))
        return Feedback(name, "passed", summary, printed)
    run = evidence.first.run
    if is_blank(evidence.function, blanks) or isinstance(run.error, NotImplementedError):
        return Feedback(name, "not attempted", say("not attempted yet."))
    report = replace(_report(name, evidence), place=run.place)
    found = find(evidence)
    report = replace(report, evidence=(*report.evidence, *_seen_again(evidence, found)))
    if (repair := found.repair) and not repair.is_clue:
        lines = (*report.evidence, (repair.label, repair.where))
        report = replace(report, evidence=lines, place=(repair.filename, repair.edit.line))
    if run.stopped:
        if not found.cause:
            return _as_slow(report, evidence)
        noted = replace(report, note=sentences(_besides(found, run)))
        return _as_stopped(noted, evidence).because(found.cause)
    notes = (
        _besides(found, run)
        if found.cause or found.repair
        else [say("The cause is not known."), _usually(run), only_when(evidence, wanted)]
    )
    own = parameters_of(evidence.function)
    if run.error and wanted and len(set(wanted) - set(own)) > 1 and not found.repair:
        given = ", ".join(
            f"{n} = {brief(v)}" for n, v in zip(own, evidence.first.args, strict=False)
        )
        template = later(
            "The check passes `{wanted}`, in that order, so your parameters get {given}."
        )
        notes.append(say(template, wanted=", ".join(wanted), given=given))
    return replace(report, note=sentences(notes)).because(found.cause)


def _afresh(evidence: Evidence) -> Evidence:
    evidence.memory.restore()
    return replace(evidence, deadline=stopwatch.now() + SECONDS_TO_RERUN)


def _seen_again(evidence: Evidence, found: Diagnosis) -> list[tuple[str, str]]:
    """Return what a second run of the failing input shows."""
    run, again = evidence.first.run, _afresh(evidence)
    if isinstance(run.error, RecursionError):
        return stops.chain_of_calls(again)
    if not run.returned or (found.repair and not found.repair.rivals):
        return []
    is_open = not found.cause or found.cause.id in _SYMPTOMS
    if evidence.kinds == {"changed"}:
        return first_change(again)
    return origin(again) or (Rerun(again).as_evidence() if is_open else [])


def _besides(found: Diagnosis, run: Run) -> list[str]:
    """Where an edit mends it, say also what the exception proves, and what the edit is."""
    if not (repair := found.repair):
        return []
    if repair.rivals:
        return [repair.rivals]
    more = errors.certain_cause(run), repair.message
    notes = [str(message) for message in more if message and message != found.cause]
    notes += [*repair.further_places, repair.effect]
    if repair.is_outgrown:
        notes.append(say("That holds for all but the largest inputs, which need a quicker method."))
    if repair.bypassed:
        template = later(
            "After that change nothing reads `{name}`, so the fault may be in how that is set."
        )
        return [*notes, say(template, name=repair.bypassed)]
    if repair.is_clue:
        warning = say(
            "That is only a clue: such a change can also make up for a fault on another line."
        )
        return [*notes, warning]
    return notes


def _usually(run: Run) -> str:
    meaning = errors.usual_meaning(run)
    return meaning and sentences([say("This error usually means the following."), meaning])


def _as_stopped(report: Feedback, evidence: Evidence) -> Feedback:
    is_memory = stops.why_stopped(evidence) == stops.TOO_MUCH_MEMORY
    summary = say("it needs too much memory.") if is_memory else say("it does not finish.")
    return replace(report, summary=summary)


def _as_slow(report: Feedback, evidence: Evidence) -> Feedback:
    summary = say("too slow, so it was stopped after {seconds:g} seconds.", seconds=SECONDS)
    why, report = stops.why_slow(evidence), replace(report, status="slow", summary=summary)
    if why != stops.SLOW_ON_LARGE:
        return replace(report, note=str(why))
    return report.because(stops.repeated_work(_afresh(evidence)) or why)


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
    """Return the facts about the first failure."""
    trial, tried = found.first, len(found.trials)
    passed = tried - len(found.failures)
    run, fault = trial.run, trial.fault
    assert fault is not None
    text = fault.text
    evidence = [(say("Input"), f"{name}({', '.join(map(brief, trial.args))})")]
    if run.stopped:
        evidence.append((say("Stopped at"), run.where))
        text = (
            say("It was right on the {count} inputs before this one.", count=passed)
            if passed
            else ""
        )
    elif run.error:
        evidence.append((say("Raised"), f"{type(run.error).__name__}: {str(run.error)[:300]}"))
        evidence += [(say("At"), run.where), (say("Values there"), errors.variables_at_fault(run))]
    else:
        evidence.append((say("Returned"), run.shown))
        if fault.kind != "changed":
            evidence.append((say("Expected"), fault.expected or brief(trial.expected)))
        text = text or ("" if fault.expected else first_difference(run.as_written, trial.expected))
    summary = say(
        "not yet. Right on {passed} of {tried} inputs; this is the smallest that fails.",
        passed=passed,
        tried=tried,
    )
    shown = tuple(line for line in [*evidence, *_printed(run)] if line[1])
    return Feedback(name, "failed", summary, shown, text, picture=fault.picture)
