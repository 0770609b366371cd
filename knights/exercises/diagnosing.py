"""Looks for the cause of a failure. Each source of causes must confirm what it says."""

import dis
import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace

from .._support import stopwatch
from .._support.messages import Message, later, verbatim
from ..watching.guard import Run, call
from ..watching.values import Args, fresh, magnitude, plain
from . import conditions, errors, patterns, shapes, slips, stops
from .editing.wording import MOVING, REARRANGING, REMOVING, SLIPS
from .exercise import Diagnose, Exercise
from .idleness import idle_code
from .judges import any_order
from .repairs import Repair, find_repair
from .rerunning import Rerun
from .starters import blanks_in
from .trials import Evidence, Trial

# An edit must be right on further inputs too: on so many, and then on more while they are cheap.
FURTHER, AT_MOST, CHEAP_LINES = 60, 300, 40_000

RARELY = 6  # a line that stands in the wrong place spoils more than one input in so many

# What the record of a search shows at its root. An edit may mend these in a roundabout way.
_ROOTS = (
    "no-undo",
    "stays-marked",
    "wrong-undo",
    "not-always-undone",
    "never-backs-up",
    "start-unmarked",
)
# Such an edit can cancel a fault that lies elsewhere, so a known cause is better without it.
_OFFSETTING = "order", "number", *MOVING
# Small changes whose words say more than a known mistake's would.
_TELLING = {
    *("boundary", "list-for-tuple", "which-end", "only-a-part"),
    *("shortcut", "float", "overwrites", "and-or"),
}


@dataclass(frozen=True)
class Diagnosis:
    cause: Message | None
    repair: Repair | None = None  # an edit that makes it pass, and so shows where the fault is


def parameters_of(function: Callable[..., object]) -> list[str]:
    try:
        return list(inspect.signature(function).parameters)
    except ValueError:  # some built-in functions do not say what they take
        return []


def wrong_parameters(names: list[str]) -> Message:
    template = later("It must take these parameters, in this order: `{names}`.")
    return Message("wrong-parameters", template, names=", ".join(names))


def _like_a_mistake(exercise: Exercise, evidence: Evidence) -> Message | None:
    """Return the cause of a known wrong answer that behaves in the same way on every input."""

    def alike(trial: Trial, other: Run) -> bool:
        if not (trial.run.returned and other.returned):
            return type(trial.run.error) is type(other.error) and not other.stopped
        if not trial.fault:  # there may be several right answers
            return not exercise.judge(trial.args, other.value, trial.expected)
        # Where the order of an answer does not matter, neither does the order of a wrong one.
        backwards = plain(trial.expected)[::-1] if isinstance(trial.expected, list) else None
        if backwards is not None and not exercise.judge(trial.args, backwards, trial.expected):
            if isinstance(other.value, tuple):
                return not any_order(trial.args, trial.got, other.value)
        return bool(trial.got == other.value)

    # Many different programs always raise, or always give one answer, so that confirms nothing.
    if len({repr(trial.got) for trial in evidence.trials}) == 1:
        return None
    ways: list[Callable[[Args], Args]] = [lambda args: args]
    if (
        parameters_of(exercise.program({})) == ["rows", "cols"]
        and type(evidence.first.expected) is int
    ):
        ways.append(lambda args: (max(args), min(args)))  # many turn the board, to make it narrow
    for mistake in exercise.mistakes:
        wrong = exercise.program(mistake.edits)
        trials = [evidence.first, *evidence.trials]
        for way in ways:
            if all(alike(t, call(wrong, way(t.args), evidence.deadline)) for t in trials):
                return mistake.message
    return None


def _in_another_order(evidence: Evidence, names: list[str]) -> Message | None:
    own = parameters_of(evidence.function)[: len(names)]
    if own != names and sorted(own) == sorted(names):
        order = [names.index(name) for name in own]
        if evidence.passes(lambda *args: evidence.function(*(args[n] for n in order))):
            return wrong_parameters(names)
    return None


def _is_monotonous(evidence: Evidence) -> bool:
    """Return whether one wrong answer stands for many different right ones."""
    failures = evidence.failures
    wrong, right = {repr(t.got) for t in failures}, {repr(t.expected) for t in failures}
    return len(wrong) == 1 and len(right) > 2 and evidence.first.run.returned


def _unused_parameter(exercise: Exercise, evidence: Evidence) -> Message | None:
    """Return a parameter that is never read, although the right answer changes with it."""
    code, solution = getattr(evidence.function, "__code__", None), exercise.program({})
    if code is None or code.co_argcount < len(evidence.first.args):
        return None
    read = {
        n
        for step in dis.get_instructions(code)
        if "LOAD" in step.opname
        for n in (step.argval if isinstance(step.argval, tuple) else [step.argval])
        if isinstance(n, str)
    }
    for n, name in enumerate(code.co_varnames[: len(evidence.first.args)]):
        largest = max((t.args[n] for t in evidence.trials), key=magnitude)
        for trial in evidence.failures[:5] if name not in read else ():
            other = call(
                solution,
                (*trial.args[:n], largest, *trial.args[n + 1 :]),
                evidence.deadline,
                max_lines=50_000,
            )
            if other.returned and exercise.judge(trial.args, other.value, trial.expected):
                template = later(
                    "The parameter `{name}` is never used, but the right answer depends on it."
                )
                return Message("unused-parameter", template, name=name)
    return None


def _general(evidence: Evidence) -> Message | None:
    if lines := blanks_in(evidence.function):
        template = later("Line {line} still has a `...` to fill in.")
        return Message("blank-left", template, line=lines[0])
    return slips.ordinary_slip(evidence)


def _from_error(evidence: Evidence) -> Message | None:
    run = evidence.first.run
    return (
        stops.why_deep(evidence)
        if isinstance(run.error, RecursionError)
        else errors.certain_cause(run)
    )


def diagnose_simply(evidence: Evidence, own: Diagnose) -> Diagnosis:
    """Return a cause without editing the function, as for a graded answer."""
    cause = _general(evidence) or own(evidence) or _from_error(evidence)
    is_none = all(trial.run.returned and trial.got is None for trial in evidence.trials)
    return Diagnosis(verbatim(cause) if cause else slips.NO_RETURN if is_none else None)


def _all_trials(exercise: Exercise, evidence: Evidence) -> list[Trial]:
    """Return a trial for every input, reached or not, with what the solution spends on it."""
    tried = {id(trial.args): trial for trial in evidence.trials}
    solution, deadline = exercise.program({}), stopwatch.now() + 2
    trials = [
        replace(
            tried.get(id(args), Trial(args, expected, Run(), None)),
            cost=call(solution, args, deadline).lines,
        )
        for args, expected in exercise.answers
    ]
    spent = 0
    for n, args in enumerate(exercise.drawn(AT_MOST, seed=1)):
        if n >= FURTHER and (spent > CHEAP_LINES or stopwatch.now() > deadline):
            break
        cost = call(solution, args, deadline).lines
        trials.append(Trial(args, solution(*fresh(args)), Run(), None, cost))
        spent += cost
    return trials


def _repair(exercise: Exercise, evidence: Evidence) -> Repair | None:
    return find_repair(evidence, lambda: _all_trials(exercise, evidence), exercise.solution)


def _known_cause(exercise: Exercise, evidence: Evidence) -> Message | None:
    """Return what the exercise itself knows of this failure."""
    if not exercise.diagnose:
        return _like_a_mistake(exercise, evidence)
    cause = exercise.diagnose(evidence)
    return verbatim(cause) if cause else None


def _of_stopped(evidence: Evidence, repair: Repair | None) -> Diagnosis:
    if repair and repair.edit.kind != "needless":  # that only says where the time goes
        return Diagnosis(stops.why_stopped(evidence) if repair.is_clue else repair.message, repair)
    return Diagnosis(stops.why_stopped(evidence))


def _of_shared_rows(exercise: Exercise, evidence: Evidence) -> Diagnosis:
    """That they were seen does not say why: a row may also have been added too often."""
    if not (repair := _repair(exercise, evidence)) or repair.is_clue:
        return Diagnosis(slips.SHARED_ROWS)
    return Diagnosis(
        slips.SHARED_ROWS if repair.edit.kind == "one-for-all" else repair.message, repair
    )


def _with_repair(
    exercise: Exercise,
    evidence: Evidence,
    repair: Repair,
    known: Message | None,
    unused: Message | None,
) -> Diagnosis:
    """Choose between what an edit shows and what is known otherwise."""
    kind, run = repair.edit.kind, evidence.first.run
    is_root = known and known.id in _ROOTS
    is_symptom = exercise.diagnose and known and not is_root
    is_elsewhere = run.place != (repair.filename, repair.edit.line)
    surer = known or (errors.certain_cause(run) if is_elsewhere else None)
    is_rare = RARELY * len(evidence.failures) < len(evidence.trials)
    is_doubtful = (
        repair.is_roundabout
        or (kind == "other-form" and not known)
        or (kind in _OFFSETTING and known)
        or (kind in REARRANGING and (is_root or is_rare))
    )
    if surer and is_doubtful and not is_symptom:
        return Diagnosis(surer)
    if known and repair.is_clue:
        return Diagnosis(known)
    if unused and not known and not repair.edit.brings_in(str(unused.fields["name"])):
        return Diagnosis(unused)
    if repair.is_clue:
        return Diagnosis(known or _from_error(evidence) or unused, repair)
    is_vague = not exercise.diagnose and _is_monotonous(evidence)
    if known and (is_vague and kind in REMOVING - {"shortcut"} or is_root and kind == "name"):
        return Diagnosis(known)  # such an edit mostly goes round the fault
    # Other faults give a known mistake's answers too, so an edit that names its slip comes first.
    is_thin = not exercise.diagnose and len(evidence.failures) == 1
    is_named = kind in SLIPS or kind in _TELLING or is_vague or is_thin
    return Diagnosis(known if known and not is_named else repair.message, repair)


def diagnose(exercise: Exercise, evidence: Evidence) -> Diagnosis:
    names = parameters_of(exercise.program({}))
    if cause := _general(evidence) or _in_another_order(evidence, names):
        return (
            _of_shared_rows(exercise, evidence) if cause == slips.SHARED_ROWS else Diagnosis(cause)
        )
    if evidence.first.run.stopped:
        return _of_stopped(evidence, _repair(exercise, evidence))
    # These probe the function, so they come before the search for an edit uses up the time.
    known, unused = _known_cause(exercise, evidence), _unused_parameter(exercise, evidence)
    step = Rerun(evidence).wrong_step(exercise.program({}))
    turned = patterns.turned_round(evidence, names)
    known = known or shapes.wrong_form(evidence)
    repair = _repair(exercise, evidence)
    if repair and not (turned and repair.is_clue):
        return _with_repair(exercise, evidence, repair, known, unused)
    return Diagnosis(
        known
        or turned
        or _from_error(evidence)
        or unused
        or idle_code(evidence)
        or patterns.shared_fault(evidence, names)
        or shapes.wrong_kind(evidence)
        or step
        or conditions.right_only_when(evidence, names)
        or conditions.exactly_when(evidence, names)
    )
