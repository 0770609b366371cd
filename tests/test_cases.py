"""Every exercise's inputs: their answers are right, and they are hard to fool."""

import time
import warnings
from itertools import accumulate

import pytest

from knights.exercises.bank import everything
from knights.exercises.editing import Code, edits_of
from knights.watching.guard import call
from knights.watching.values import fresh, plain

from .oracles import ORACLES

EXERCISES = everything()
SAMPLE = 300  # inputs
LINES = 250_000  # that the solution may run on those which the mutants get


def sample(exercise):
    """Return inputs that the check does not use, with their answers."""
    solve = exercise.program({})
    inputs = {repr(args): args for args in exercise.drawn(SAMPLE, seed=1)}
    return [(args, solve(*fresh(args))) for args in inputs.values()]


@pytest.mark.parametrize("name", EXERCISES)
def test_something_other_than_the_solution_confirms_each_answer(name):
    exercise = EXERCISES[name]
    assert exercise.drawn(5) == exercise.drawn(5) != exercise.drawn(5, seed=1)
    for args, answer in [*exercise.answers, *sample(exercise)[:60]]:
        assert ORACLES[name](answer, *args), args


def with_budgets(exercise, answers):
    solve = exercise.program({})
    return [
        (args, answer, call(solve, args, time.monotonic() + 60).lines) for args, answer in answers
    ]


def fails(exercise, function, answers, is_patient):
    """Return an input on which a function is wrong. One that runs on for long is only slow."""
    for n, (args, answer, lines) in enumerate(answers):
        run = call(function, args, time.monotonic() + 60, max_lines=2000 + 5 * lines)
        is_same = run.returned and run.value == plain(answer)
        if not (run.stopped and is_patient):
            if run.changed or not (
                is_same or run.returned and not exercise.judge(args, run.value, answer)
            ):
                answers.insert(0, answers.pop(n))  # it may well catch the next one too
                return args
    return None


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.long
def test_every_mutant_that_a_large_sample_catches_fails_the_check(name):
    exercise = EXERCISES[name]
    code = Code(exercise.solution)
    checked, others = (
        with_budgets(exercise, some) for some in (exercise.answers, sample(exercise))
    )
    spent = accumulate(lines for _, _, lines in others)
    others = [each for each, total in zip(others, spent, strict=True) if total < LINES]
    caught, missed = 0, []
    for source in dict.fromkeys(map(code.edited, edits_of(code))):
        names = {}
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                exec(source, names)
            except SyntaxError:
                continue
        if fails(exercise, names[name], checked, is_patient=False):
            caught += 1
        elif args := fails(exercise, names[name], others, is_patient=True):
            missed.append((set(source.splitlines()) - set(exercise.solution.splitlines()), args))
    assert caught >= 10 and missed == []
