"""Answers of the wrong form: the right one is inside them, or they are another kind of thing."""

from collections.abc import Callable
from typing import Any

from .._support.messages import Message
from ..watching.values import is_square, plain
from .trials import Evidence, Trial

# What would make each answer right, and what to say then.
_FORMS: list[tuple[Callable[[Trial], Any], Message]] = [
    (
        lambda t: sum(t.got.values() if isinstance(t.got, dict) else t.got),
        Message("not-added", "It returns several counts. The answer is their total."),
    ),
    (
        lambda t: next(value for value in t.got.values() if value == plain(t.expected)),
        Message("in-a-dict", "It returns a dictionary. The answer is only one value of that."),
    ),
    (
        lambda t: tuple(next(part for part in item if is_square(part)) for item in t.got),
        Message("whole-items", "Each item holds a right square, but also more. Keep the square."),
    ),
    (
        lambda t: tuple(item for item in t.got if item is not None),
        Message(
            "none-kept", "The right items are there, but also None. Leave the unused places out."
        ),
    ),
    (
        lambda t: tuple(zip(*[iter(t.got)] * len(t.expected[0]), strict=True)),
        Message("flat", "The numbers are right, but in one long list. Make a list for each row."),
    ),
    (
        lambda t: t.got[len(t.args[0]) :] if t.got[: len(t.args[0])] == plain(t.args[0]) else None,
        Message("input-kept", "It returns its input, and after that the answer. Begin empty."),
    ),
    (
        lambda t: tuple((t.args[0][0] + dr, t.args[0][1] + dc) for dr, dc in t.got),
        Message("not-landed", "These are offsets. Add each to the square, to get where it lands."),
    ),
    (
        lambda t: (t.args[0][0] + t.got[0], t.args[0][1] + t.got[1]),
        Message("start-not-added", "That is how far it moves in all. Add it to the start."),
    ),
]
_A_FUNCTION = Message(
    "not-a-call",
    "It returns a function, and does not call it. A call has brackets, with arguments.",
)
_A_LIST = Message("list-for-value", "It returns several values, where the answer is only one.")
_A_DICT = Message("dict-for-list", "It returns a dictionary, where the answer is a list.")
_ONE_VALUE = Message("value-for-list", "It returns one value, where the answer has several parts.")


def _is_mended(evidence: Evidence, mend: Callable[[Trial], Any]) -> bool:
    try:
        return not any(evidence.judge(t.args, mend(t), t.expected) for t in evidence.trials)
    except (TypeError, AttributeError, LookupError, ValueError, StopIteration, RuntimeError):
        return False


def wrong_form(evidence: Evidence) -> Message | None:
    if len(evidence.trials) < 3 or not all(trial.run.returned for trial in evidence.trials):
        return None
    return next((cause for mend, cause in _FORMS if _is_mended(evidence, mend)), None)


def has_lists_for_pairs(trials: list[Trial]) -> bool:
    """Return whether a right answer writes as a list what the solution writes as a tuple."""

    def first_pair(value: Any) -> Any:
        while isinstance(value, list | tuple) and value and not is_square(value):
            value = value[-1]
        return value

    pairs = ((first_pair(t.run.as_written), first_pair(t.expected)) for t in trials[-5:])
    return any(is_square(own) and (type(own), type(right)) == (list, tuple) for own, right in pairs)


def wrong_kind(evidence: Evidence) -> Message | None:
    """Find a single value in the place of a list, or the other way round."""
    if callable(evidence.first.got):
        return _A_FUNCTION
    if isinstance(evidence.first.got, dict) and isinstance(evidence.first.expected, list):
        return _A_DICT
    trials = [trial for trial in evidence.trials if trial.got is not None and trial.expected]
    kinds = {(isinstance(t.got, tuple), isinstance(t.expected, list | tuple)) for t in trials}
    if len(trials) < 3 or kinds not in ({(True, False)}, {(False, True)}):
        return None
    return _A_LIST if kinds == {(True, False)} else _ONE_VALUE
