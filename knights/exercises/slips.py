"""The ordinary slips of Python beginners, which can spoil any exercise."""

from types import FrameType

from .._support.messages import Message
from ..watching.guard import Run
from ..watching.values import shares_rows
from .trials import Evidence

PRINTS = Message(
    "prints",
    "The function prints, but returns None. Use `return` to hand the answer to the caller.",
)
NO_RETURN = Message(
    "no-return",
    "The function always returns None. Is a `return` missing, or is the result of a helper "
    "dropped instead of being passed on?",
)
SHARED_ROWS = Message(
    "shared-rows",
    "The rows are all one shared list, so writing to one row writes to them all. "
    "`[row] * n` repeats the same row: make a new list for each.",
)
CHANGES = Message(
    "changes", "The function changes its argument, and the caller still needs it. Work on a copy."
)
RUNAWAY = Message(
    "runaway",
    "The recursion never stops. Each call must get closer to a base case: is every square marked "
    "as visited before the next call?",
)
TOO_DEEP = Message(
    "too-deep",
    "The recursion is correct but too deep: Python's limit is about 1,000 waiting calls. "
    "Keep the choices in a list, and use a loop.",
)
ENDLESS = Message(
    "endless", "An endless loop: it kept coming back to the same lines with the same values."
)
GROWING = Message(
    "growing",
    "An endless loop that keeps adding to a list. Is anything stopping it from going back?",
)

_NONE_VALUE = Message(
    "none-value",
    "A value is None where you did not expect it. A function without `return` gives None, "
    "and so do `append` and `sort`.",
)
_BAD_INDEX = Message(
    "bad-index",
    "An index is out of bounds. A row must satisfy `0 <= row < rows`, and a column "
    "`0 <= col < cols`, tested before you index. Is the list empty, or a bound off by one?",
)
_EMPTY_POP = Message("empty-pop", "Something is undone that was never placed.")
_EMPTY_MIN = Message(
    "empty-min", "`min` or `max` was given nothing. Handle the case with no candidates."
)
_UNSET = Message(
    "unset-variable", "A variable is used before it is given a value in this function."
)
_UNKNOWN_NAME = Message(
    "unknown-name", "A name is misspelt, or the cell that defines it has not been run."
)
_UNHASHABLE = Message("unhashable", "A set or dict cannot hold a list. Write squares as tuples.")
_NONE_OBJECT = Message(
    "none-object", "A value is None. `append` and `sort` return None, not the list."
)
_APPEND = Message("append-two", "`append` takes one item. A square needs its own brackets.")

# An exception, a part of Python's own message for it, and the usual cause.
_ERRORS: list[tuple[type[BaseException], str, Message]] = [
    (IndexError, "pop from empty", _EMPTY_POP),
    (IndexError, "", _BAD_INDEX),
    (ValueError, "empty", _EMPTY_MIN),
    (UnboundLocalError, "", _UNSET),
    (NameError, "", _UNKNOWN_NAME),
    (TypeError, "unhashable", _UNHASHABLE),
    (TypeError, "NoneType", _NONE_VALUE),
    (AttributeError, "NoneType", _NONE_OBJECT),
    (TypeError, "append() takes", _APPEND),
]


def explain_error(run: Run) -> Message | None:
    """Return the usual cause of an exception, if it has one."""
    error = run.error
    if isinstance(error, RecursionError):
        return RUNAWAY
    return next(
        (c for kind, words, c in _ERRORS if isinstance(error, kind) and words in str(error)), None
    )


def explain_stop(run: Run) -> Message | None:
    """Return a cause only if there are signs that the function would never have finished."""
    return GROWING if run.grown else ENDLESS if run.circling else None


def _uses_shared_rows(evidence: Evidence) -> bool:
    """Return whether the function keeps a grid whose rows are all the same list."""
    seen = []

    def watch(frame: FrameType) -> None:
        for value in frame.f_locals.values():
            if shares_rows(value) and all(row is value[0] for row in value) and value[0]:
                if not isinstance(value[0][0], tuple | list):
                    seen.append(True)

    evidence.probe(*evidence.first.args, watch=watch)
    return bool(seen)


def ordinary_slip(evidence: Evidence) -> Message | None:
    """Return the cause if it has nothing to do with knights."""
    trials, first = evidence.trials, evidence.first

    def works_now() -> bool:
        run = evidence.probe(*first.args)
        return run.returned and not evidence.judge(first.args, run.value, first.expected)

    if cause := evidence.memory.blame(works_now):
        return cause
    if evidence.kinds == {"changed"}:
        return CHANGES
    if all(trial.run.returned and trial.got is None for trial in trials):
        return PRINTS if any(trial.run.printed for trial in trials) else None
    return SHARED_ROWS if _uses_shared_rows(evidence) else None


def last_resort(evidence: Evidence) -> Message | None:
    """Return a general cause, for when the exercise knows nothing better."""
    run = evidence.first.run
    if run.error:
        return explain_error(run)
    if all(trial.run.returned and trial.got is None for trial in evidence.trials):
        return NO_RETURN
    return CHANGES if run.changed else None
