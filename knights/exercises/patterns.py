"""What all of a function's wrong answers have in common. Each is tested on every input."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import Any

from .._support.messages import Message, later, say
from ..watching.values import brief, is_square, plain
from . import causes, slips
from .conditions import exactly_when
from .trials import Evidence

GIVES_UP = Message(
    "gives-up",
    "It is wrong only where it returns None, although there is an answer. Either it does not try "
    "every possibility, or it does not notice an answer, or it loses one.",
)
ONE_SIDE = Message(
    "one-side",
    "It is right on every square board, and wrong on rectangles. Somewhere the number of rows is "
    "used for the columns, or the other way round.",
)


def _shifted(value: Any, by: int) -> Any:
    if isinstance(value, tuple):
        return tuple(_shifted(item, by) for item in value)
    return value + by if type(value) is int else value


def _turned(value: Any) -> Any:
    if is_square(value):
        return value[::-1]
    return tuple(map(_turned, value)) if isinstance(value, tuple) else value


# What would make each answer right, and what to say then.
_MENDS: list[tuple[Callable[[Any], Any], Message]] = [
    (
        lambda got: False if got is None else got,
        Message(
            "none-for-false",
            "It returns None where the answer is False. A function that reaches its end without "
            "`return` gives None.",
        ),
    ),
    (
        lambda got: True if got is None else got,
        Message(
            "none-for-true",
            "It returns None where the answer is True. A function that reaches its end without "
            "`return` gives None.",
        ),
    ),
    (
        lambda got: None if got in (False, (), -1) else got,
        Message(
            "not-none", "Where there is no answer it must return None, and not some other value."
        ),
    ),
    (lambda got: not got, Message("opposite", "Every answer is the opposite of the right one.")),
    (
        lambda got: {"True": True, "False": False}[got.title()],
        Message("text-for-truth", "It returns text. `True` and `False` have no quotes."),
    ),
    (
        lambda got: _shifted(got, -1),
        Message(
            "one-too-large",
            "Every number in its answers is 1 too large. Here counting is from 0, or one thing is "
            "counted that should not be.",
        ),
    ),
    (
        lambda got: _shifted(got, 1),
        Message("one-too-small", "Every number in its answers is 1 too small."),
    ),
    (lambda got: got * 2, Message("half", "Every answer is half of the right one.")),
    (lambda got: got / 2, Message("double", "Every answer is twice the right one.")),
    (lambda got: tuple(square for square in got if min(square) >= 0), causes.NEGATIVE),
    (
        _turned,
        Message(
            "pairs-turned",
            "Every pair in its answers is the wrong way round. A square is `(row, col)`.",
        ),
    ),
    (lambda got: got[::-1], Message("reversed", "Every answer is backwards.")),
    (
        lambda got: got[1:],
        Message("extra-first", "Every answer has one item too many, at the front."),
    ),
    (
        lambda got: got[:-1],
        Message("extra-last", "Every answer has one item too many, at the end."),
    ),
    (
        lambda got: tuple(dict.fromkeys(got)),
        Message("repeats", "Its answers would be right if no item stood in them twice."),
    ),
    (
        lambda got: got[0],
        Message("wrapped", "The right answer is there, but inside another list or tuple."),
    ),
    (
        lambda got: got.lower(),
        Message("capitals", "Its answers have capital letters, where small ones are asked for."),
    ),
]
_SHORTENED: list[tuple[slice, Message]] = [
    (slice(1, None), Message("first-missing", "Every answer lacks its first item.")),
    (
        slice(-1),
        Message(
            "last-missing", "Every answer is right as far as it goes, but lacks its last item."
        ),
    ),
    (
        slice(1),
        Message(
            "first-only",
            "Only the first item of each answer is there.",
        ),
    ),
]


_ENDS_EARLY = Message(
    "ends-early", "Each wrong answer is right as far as it goes, but the rest of it is missing."
)


def _is_beginning(part: Any, whole: Any) -> bool:
    are_lists = isinstance(part, tuple) and isinstance(whole, tuple)
    return are_lists and 0 < len(part) < len(whole) and whole[: len(part)] == part


def _is_mended(evidence: Evidence, mend: Callable[[Any], Any]) -> bool:
    try:
        return not any(
            evidence.judge(t.args, mend(t.got), t.expected)
            for t in [evidence.first, *evidence.trials]
        )
    except (TypeError, AttributeError, LookupError, OverflowError, ValueError):
        return False


def _only_on_rectangles(evidence: Evidence, names: list[str]) -> bool:
    if not {"rows", "cols"} <= set(names):
        return False
    is_oblong = {
        id(t): t.args[names.index("rows")] != t.args[names.index("cols")] for t in evidence.trials
    }
    on_squares = {repr(t.expected) for t in evidence.trials if not is_oblong[id(t)]}
    return (
        len(on_squares) > 3  # or being right there may only mean finding nothing
        and 4 * len(evidence.failures) > sum(is_oblong.values()) > 3
        and all(is_oblong[id(t)] for t in evidence.failures)
    )


def _one_way_round(evidence: Evidence, names: list[str]) -> Message | None:
    """Find a board on which it is wrong, although it is right when that is turned."""
    if names != ["rows", "cols"] or type(evidence.first.expected) not in (int, bool):
        return None

    def in_order(is_tall: bool, *sides: int) -> Any:
        return evidence.function(*sorted(sides, reverse=is_tall))

    for is_tall, condition in (False, "rows <= cols"), (True, "rows >= cols"):
        if evidence.passes(partial(in_order, is_tall)):
            template = later(
                "It is right whenever `{condition}`, and wrong on some of those boards when they "
                "are turned. So something is done for only one of the two sides."
            )
            return Message("one-way-round", template, condition=condition)
    return None


def _with_reversed(evidence: Evidence, n: int, *args: Any) -> Any:
    return evidence.function(*args[:n], args[n][::-1], *args[n + 1 :])


def _read_backwards(evidence: Evidence, names: list[str]) -> Message | None:
    for n, (name, value) in enumerate(zip(names, evidence.first.args, strict=False)):
        if isinstance(value, list) and evidence.passes(partial(_with_reversed, evidence, n)):
            template = later(
                "Its answers are the right ones for `{name}` in reverse order. It works from the "
                "wrong end of that list."
            )
            return Message("read-backwards", template, name=name)
    return None


def turned_round(evidence: Evidence, names: list[str]) -> Message | None:
    """Find two numbers of the input that the function takes for each other."""

    def exchanged(a: int, b: int, *args: Any) -> Any:
        return evidence.function(*(args[{a: b, b: a}.get(n, n)] for n in range(len(args))))

    if 4 * len(evidence.failures) < len(evidence.trials):
        return None  # an exchange may only keep a rare value away from the fault
    given = dict(enumerate(evidence.first.args[: len(names)]))
    for a, b in combinations([n for n, arg in given.items() if type(arg) is int], 2):
        if evidence.passes(partial(exchanged, a, b)):
            template = later(
                "It takes `{one}` for `{other}`, and `{other}` for `{one}`: it is right whenever "
                "those two are exchanged."
            )
            return Message("inputs-exchanged", template, one=names[a], other=names[b])
    for n in (n for n, arg in given.items() if type(arg) is tuple and is_square(arg)):
        if evidence.passes(partial(_with_reversed, evidence, n)):
            template = later(
                "It reads `{name}` as the column and then the row. A square is `(row, col)`."
            )
            return Message("square-turned", template, name=names[n])
    return None


def shared_fault(evidence: Evidence, names: list[str]) -> Message | None:
    """`names` are the exercise's parameters."""
    trials = evidence.trials
    if len(trials) > 2 and all(trial.run.returned for trial in trials):
        if all(trial.got is None for trial in trials):
            return slips.NO_RETURN
        if len({repr(trial.got) for trial in trials}) == 1:
            template = later("It returns {answer} for every input that was tried.")
            return Message("constant", template, answer=evidence.first.run.shown[:60])
        if found := next((cause for mend, cause in _MENDS if _is_mended(evidence, mend)), None):
            return found
        for part, cause in _SHORTENED if all(isinstance(t.expected, list) for t in trials) else ():
            if all(trial.got == plain(trial.expected[part]) for trial in trials):
                return cause
        if all(_is_beginning(trial.got, plain(trial.expected)) for trial in evidence.failures):
            return _ENDS_EARLY
        if backwards := _read_backwards(evidence, names):
            return backwards
    if len(evidence.failures) < len(trials) and all(
        t.run.returned and t.got is None for t in evidence.failures
    ):
        if any(trial.got and not trial.fault for trial in trials):
            return exactly_when(evidence, names) or GIVES_UP
    if _only_on_rectangles(evidence, names):
        return ONE_SIDE
    if one_way := _one_way_round(evidence, names):
        return one_way
    return slips.CHANGES if evidence.first.run.changed and evidence.kinds == {"changed"} else None


def _differences(got: Any, expected: Any, place: str) -> Iterator[str]:
    are_lists = isinstance(got, list | tuple) and isinstance(expected, list | tuple)
    if not are_lists or is_square(expected):
        if place and plain(got) != plain(expected):
            yield say(
                "Item {place} is {got}, but should be {expected}.",
                place=place,
                got=brief(got),
                expected=brief(expected),
            )
        return
    for n, (own, right) in enumerate(zip(got, expected, strict=False)):
        yield from _differences(own, right, f"{place}[{n}]")
    if len(got) != len(expected) and not place:
        yield say(
            "Its length is {count}, but should be {expected}.",
            count=len(got),
            expected=len(expected),
        )


def first_difference(got: Any, expected: Any) -> str:
    """Say where a list first differs from the right one."""
    return next(_differences(got, expected, ""), "")
