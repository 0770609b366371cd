"""Four ways of not finishing: too deep, endless, too much memory, and too slow."""

from collections import Counter
from traceback import walk_stack
from types import FrameType

from .._support.messages import Message, later, say
from ..watching.values import brief, magnitude
from . import slips
from .trials import Evidence

LARGE = 60  # an input's magnitude, above which a right answer could need 1,000 calls or much time
VAST = 10**6
REPEATS = 10  # of one call
WATCHED, CHAIN = 200, 5  # calls that are followed, and that are shown

TOO_MUCH_MEMORY = Message(
    "too-much-memory",
    "It takes too much memory. Does it store what it could work out, or add to a list without end?",
)
SLOW_ON_SMALL = Message(
    "slow-on-small",
    "It may be correct but slow, or a loop may never end. This input is small, so look for work "
    "that is repeated, or a loop whose condition never changes.",
)
SLOW_ON_LARGE = Message(
    "slow-on-large",
    "This input is too large for its method. Look for a way that does not go through every case.",
)


def _arguments(frame: FrameType) -> list[object]:
    code = frame.f_code
    return [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]


def _repeated_call(evidence: Evidence) -> str:
    """Return a call, of whole numbers alone, that goes on making the very same call."""
    calls: dict[FrameType, str] = {}

    def watch(frame: FrameType) -> None:
        if frame not in calls:
            args = _arguments(frame)
            is_plain = args and all(type(arg) is int for arg in args)
            calls[frame] = f"{frame.f_code.co_name}({brief(args)[1:-1]})" if is_plain else ""

    evidence.probe(*evidence.first.args, watch=watch)
    last = list(calls.values())[-50:]
    return last[0] if len(last) == 50 and len(set(last)) == 1 else ""


def chain_of_calls(evidence: Evidence) -> list[tuple[str, str]]:
    """Return the first of the calls that were all waiting when it went too deep."""
    shown: dict[FrameType, str] = {}
    latest: list[FrameType] = []

    def watch(frame: FrameType) -> None:
        if frame not in shown and len(shown) < WATCHED:
            args = ", ".join(brief(arg, 40) for arg in _arguments(frame))
            shown[frame] = f"{frame.f_code.co_name}({args})"
            latest[:] = [each for each, _ in walk_stack(frame) if each in shown][::-1]

    evidence.probe(*evidence.first.args, watch=watch)
    calls = [shown[frame] for frame in latest if frame.f_code.co_name.isidentifier()]
    return [(say("Waiting calls"), "\n".join([*calls[:CHAIN], "..."]))] * (len(calls) > 4 * CHAIN)


def why_deep(evidence: Evidence) -> Message:
    """A recursion that ended on all the smaller inputs is only too deep for a large one."""
    first = evidence.first
    is_large = magnitude(first.args) > LARGE and evidence.trials.index(first) > 2
    if is_large and (again := _repeated_call(evidence)):
        template = later("`{call}` calls itself with the same arguments, so it never stops.")
        return Message("same-call", template, call=again)
    return slips.TOO_DEEP if is_large else slips.RUNAWAY


def why_stopped(evidence: Evidence) -> Message | None:
    """Return a cause only if there are signs that more time would not have helped."""
    run, size = evidence.first.run, magnitude(evidence.first.args)
    if run.limit == "memory" or (run.grown and size > VAST):
        return TOO_MUCH_MEMORY
    if run.grown and size < LARGE:
        return slips.GROWING
    return slips.ENDLESS if run.circling else None


def repeated_work(evidence: Evidence) -> Message | None:
    """Find a recursive call that is worked out again and again, on the very same values."""
    calls: dict[FrameType, tuple[str, str]] = {}  # each as it is written, with all that it reads
    branching: set[FrameType] = set()

    def watch(frame: FrameType) -> None:
        if frame not in calls:
            code = frame.f_code
            reads = [frame.f_locals, *map(frame.f_globals.get, code.co_names)]
            calls[frame] = f"{code.co_name}({brief(_arguments(frame))[1:-1]})", repr(reads)
            if frame.f_back in calls and frame.f_back.f_code is code:
                branching.add(frame.f_back)

    evidence.probe(*evidence.first.args, watch=watch)
    for (again, _), times in Counter(calls[f] for f in calls if f in branching).most_common(1):
        if times > REPEATS:
            template = later(
                "It works out the same calls again and again, such as `{call}`. If the answer to "
                "such a call depends only on its arguments, keep it in a dictionary, and look "
                "there first."
            )
            return Message("repeated-work", template, call=again)
    return None


def why_slow(evidence: Evidence) -> Message:
    is_large = magnitude(evidence.first.args) > 30 and evidence.trials.index(evidence.first) > 2
    return SLOW_ON_LARGE if is_large else SLOW_ON_SMALL
