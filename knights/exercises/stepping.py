"""Steps through an answer to a search exercise."""

from collections.abc import Callable
from typing import Any

from .._support.messages import Message, later, say
from ..board import Board
from ..view.debugger import Report
from ..view.widgets import stepper
from ..watching.debugging import debug_python
from ..watching.recording.programs import Calling
from ..watching.state import State
from ..watching.values import Args, brief
from .checking import run_cases
from .exercise import Exercise


def _board(args: Args) -> Board | None:
    if isinstance(args[0], Board):
        return args[0]
    return Board(*args[:2]) if all(type(side) is int for side in (*args, None)[:2]) else None


def watch_answer(exercise: Exercise, function: Callable[..., Any]) -> Any:
    if exercise.watched is None:
        refusal = later("{name} is not a search. To step through it, use widgets.stepper.")
        raise ValueError(say(refusal, name=exercise.name))
    state = State(function)
    failures = run_cases(function, exercise.answers, exercise.judge).failures
    state.restore()
    large = (t.args for t in failures if (board := _board(t.args)) is None or board.size >= 12)
    if not exercise.watched.has_board:
        return stepper(function, *next((t.args for t in failures), exercise.watched.args))
    args = next(large, exercise.watched.args)
    if not exercise.watched.finds_tour:
        return stepper(function, *args, board=_board(args))
    inquiry = debug_python(Calling(function, args), board=_board(args))
    call = f"{exercise.name}({', '.join(map(brief, args))})"
    only = Message(
        "one-call",
        "This is about the search in one call, `{call}`, and not about what that returns.",
        call=call,
    )
    inquiry.finding = inquiry.finding.adding(only)
    return Report(inquiry)
