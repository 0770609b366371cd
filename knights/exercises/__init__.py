"""Exercises, and a checker that says why an answer is wrong."""

from collections.abc import Callable
from typing import Any

from .._support.messages import say
from .feedback import Feedback, Hints

__all__ = ["check", "hints", "watch"]


def check(name: str, function: Callable[..., Any]) -> Feedback:
    """Try your function on an exercise's inputs, and say what is wrong and why.

    The result has `.passed`. Its text is the diagnosis, and in a notebook it draws itself.
    A function that does not finish is stopped after a few seconds.

    >>> print(check("legal_moves", lambda square, rows, cols: None))
    legal_moves: not attempted yet.
    """
    from .bank import find
    from .checking import examine

    return examine(find(name), function)


def watch(name: str, function: Callable[..., Any]) -> Any:
    """Step through your answer to a search exercise, on an input where it fails if there is one."""
    from .bank import find
    from .stepping import watch_answer

    return watch_answer(find(name), function)


def hints(name: str, solution: bool = True) -> Hints:
    """Show an exercise's hints, which open one at a time, and its folded solution."""
    from .._support.passages import code
    from .bank import find

    exercise = find(name)
    listing = code(exercise.solution if solution else "")
    shown = listing.reworded({comment: say(comment) for comment in listing.comments})
    return Hints(name, tuple(map(say, exercise.hints)), shown, say(exercise.reasoning))
