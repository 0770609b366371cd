"""Why the expected answer is right, worked out for the input that failed.

An exercise's `why` is one of the `of_` functions round its own words. These pick what to explain.
"""

from collections.abc import Callable
from itertools import product

from .._support import stopwatch
from ..board import Square
from ..watching.guard import call
from ..watching.values import is_table, plain, squares
from .trials import Trial

SECONDS = 0.5

Tell = Callable[..., str]
Why = Callable[[Trial], str]


def wrong_cell(trial: Trial) -> Square | None:
    """Return where the answer first differs from the expected one, if both are tables."""
    got, expected = trial.got, trial.expected
    if not (isinstance(expected, list) and expected and isinstance(expected[0], list)):
        return None
    rows, cols = len(expected), len(expected[0])
    if not (is_table(expected, rows, cols) and is_table(got, rows, cols)):
        return None
    cells = product(range(rows), range(cols))
    return next(((row, col) for row, col in cells if got[row][col] != expected[row][col]), None)


def of_input(tell: Tell) -> Why:
    """Explain the whole answer, with `tell(*args)`."""
    return lambda trial: tell(*trial.args)


def of_square(tell: Tell) -> Why:
    """Explain a square that is in only one of the two answers, with `tell(square, *args)`."""

    def why(trial: Trial) -> str:
        found, expected = squares(trial.got) or [], trial.expected
        disputed = (s for s in [*found, *expected] if (s in found) != (s in expected))
        return next((tell(square, *trial.args) for square in disputed), "")

    return why


def of_cell(tell: Tell) -> Why:
    """Explain the first square at which two tables differ, with `tell(square, *args)`."""

    return lambda trial: tell(cell, *trial.args) if (cell := wrong_cell(trial)) else ""


def of_position(tell: Tell) -> Why:
    """Explain the first index at which two lists differ, with `tell(index, *args)`."""

    def why(trial: Trial) -> str:
        got, expected = trial.got if isinstance(trial.got, tuple) else (), plain(trial.expected)
        wrong = (n for n, item in enumerate(expected) if got[n : n + 1] != (item,))
        return next((tell(index, *trial.args) for index in wrong), "")

    return why


def reason_for(why: Why | None, trial: Trial) -> str:
    """Return the working for a wrong answer, unless the input is too large for that."""
    if why is None or not trial.run.returned or (trial.fault and trial.fault.kind == "changed"):
        return ""
    run = call(lambda: why(trial), (), stopwatch.now() + SECONDS)
    return str(run.value) if run.returned else ""
