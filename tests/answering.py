"""Checks an answer that is kept in a file."""

from knights import check
from knights.exercises import checking
from knights.exercises.bank import everything
from knights.exercises.diagnosing import diagnose


def feedback_on(path, name):
    return check(name, loaded(path)[name])


def kind_of_slip(path, name):
    """Return the id of the cause, or else of the edit that is given as a clue."""
    exercise = everything()[name]
    evidence = checking.run_cases(loaded(path)[name], exercise.answers, exercise.judge)
    found = diagnose(exercise, evidence)
    return found.repair.edit.kind if found.repair and found.repair.is_clue else found.cause.id


def loaded(path):
    names = {}
    exec(compile(path.read_text(encoding="utf-8"), str(path), "exec"), names)
    return names
