"""The ordinary slips of Python beginners, which can spoil any exercise."""

from types import FrameType

from .._support.messages import Message
from ..watching.values import shares_rows
from .trials import Evidence

PRINTS = Message(
    "prints",
    "The function prints, but returns None. Use `return` to hand the answer to the caller.",
)
NO_RETURN = Message(
    "no-return",
    "The function returns None for every input that was tried. Is a `return` missing, or is the "
    "result of a helper dropped instead of being passed on?",
)
SHARED_ROWS = Message(
    "shared-rows",
    "The rows are all one shared list, so writing to one row writes to them all. "
    "Make a new list for each row.",
)
CHANGES = Message(
    "changes",
    "The function changes its argument, and the caller still needs it. Work on a copy. To copy a "
    "list of lists, copy each of the inner lists.",
)
RUNAWAY = Message(
    "runaway",
    "The recursion goes 1,000 calls deep on a small input, so it never stops. Each call must get "
    "closer to a base case.",
)
TOO_DEEP = Message(
    "too-deep",
    "The recursion is right on smaller inputs, but too deep for this one: Python's limit is about "
    "1,000 waiting calls. Use a loop, or arithmetic.",
)
ENDLESS = Message(
    "endless", "An endless loop: it kept coming back to the same lines with the same values."
)
GROWING = Message(
    "growing",
    "It keeps adding to a list, which is far longer than so small an input can need. Is anything "
    "stopping it from adding the same thing again?",
)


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

    def answer() -> object:
        return evidence.probe(*evidence.failures[-1].args).value

    if cause := evidence.memory.blame(works_now) or evidence.memory.blame_change(answer):
        return cause
    if evidence.kinds == {"changed"}:
        return CHANGES
    if all(trial.run.returned and trial.got is None for trial in trials):
        return PRINTS if any(trial.run.printed for trial in trials) else None
    return SHARED_ROWS if _uses_shared_rows(evidence) else None
