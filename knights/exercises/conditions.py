"""What the inputs have in common on which a function is wrong."""

import re
from collections.abc import Iterator
from itertools import combinations, permutations
from typing import Any

from .._support.messages import Message, later, say
from ..watching.values import brief, is_square
from .trials import Evidence, Trial

CHANCE = 0.0005  # that the failures would all meet a condition, if it had nothing to do with them
_EASILY_MET = re.compile(r"%|== \D")  # by luck: a remainder, or two parts that are equal
_A_CASE = re.compile(r" == |len\(set")  # one value, or repeated items
_LOOSE = re.compile(r"%|(>|<=) -?\d")  # a remainder or a threshold


def _values(trial: Trial, names: list[str]) -> dict[str, Any]:
    """Return the parts of an input, each under the code that stands for it."""
    found = dict(zip(names, trial.args, strict=False))
    for name, value in list(found.items()):
        if is_square(value) and isinstance(value, tuple):
            found |= {f"{name}[0]": value[0], f"{name}[1]": value[1]}
        elif isinstance(value, list | dict):
            found[f"len({name})"] = len(value)
    return found


def _conditions(inputs: list[dict[str, Any]]) -> Iterator[tuple[str, list[bool]]]:
    """Yield simple conditions as code, the most natural first, and the inputs that meet each."""
    columns = {
        name: [each[name] for each in inputs]
        for name in inputs[0]
        if all(name in each for each in inputs)
    }
    numbers = {name: c for name, c in columns.items() if all(type(value) is int for value in c)}
    for (a, one), (b, two) in combinations(columns.items(), 2):
        yield f"{a} == {b}", [x == y for x, y in zip(one, two, strict=True)]
    for name, column in numbers.items():
        for special in dict.fromkeys([min(column), 0]):
            yield f"{name} == {special}", [value == special for value in column]
        for divisor, rest in (2, 0), (2, 1), (3, 0), (6, 0):
            yield f"{name} % {divisor} == {rest}", [value % divisor == rest for value in column]
    for name, column in columns.items():
        if all(isinstance(value, list | str) for value in column):
            has_repeats = [len(set(map(repr, value))) < len(value) for value in column]
            yield f"len(set({name})) < len({name})", has_repeats
    for (a, one), (b, two) in permutations(numbers.items(), 2):
        for rest in (0, 1) if a < b else ():
            met = [x * y % 2 == rest for x, y in zip(one, two, strict=True)]
            yield f"{a} * {b} % 2 == {rest}", met
        yield f"{a} > {b}", [x > y for x, y in zip(one, two, strict=True)]
        yield f"{a} != {b}", [x != y for x, y in zip(one, two, strict=True)]
    for (a, one), (b, two) in combinations(numbers.items(), 2):
        least = min(one), min(two)
        met = [pair == least for pair in zip(one, two, strict=True)]
        yield f"{a} == {least[0]} and {b} == {least[1]}", met
    for name, column in numbers.items():
        for edge in sorted(set(column))[:-1]:
            yield f"{name} > {edge}", [value > edge for value in column]
            yield f"{name} <= {edge}", [value <= edge for value in column]


def _shared(evidence: Evidence, names: list[str]) -> Iterator[tuple[float, str, bool]]:
    """Yield each condition that all failures meet: its chance, and whether only they meet it."""
    failing = [bool(trial.fault) for trial in evidence.trials]
    for code, met in _conditions([_values(trial, names) for trial in evidence.trials]):
        if all(is_met for is_met, fails in zip(met, failing, strict=True) if fails):
            yield (sum(met) / len(met)) ** sum(failing), code, met == failing


def exactly_when(evidence: Evidence, names: list[str]) -> Message | None:
    """Find a case that is not handled. A mere threshold may come from the choice of inputs."""
    is_enough = len(evidence.trials) - len(evidence.failures) > 5
    for chance, code, is_exact in _shared(evidence, names) if is_enough else ():
        if is_exact and _A_CASE.search(code) and (chance < CHANCE or not _EASILY_MET.search(code)):
            if name := re.fullmatch(r"len\(set\((\w+).*", code):
                template = later(
                    "It is wrong on just those inputs in which `{name}` has an item twice. A set, "
                    "the keys of a dict, `index` and `remove` cannot tell equal items apart."
                )
                return Message("equal-items", template, name=name[1])
            template = later(
                "Of the inputs that were tried, it is wrong on just those with `{condition}`. "
                "Look at what it does there."
            )
            return Message("exactly-when", template, condition=code)
    return None


def right_only_when(evidence: Evidence, names: list[str]) -> Message | None:
    """Find an answer that is fitted to one value. 0, 1 or an empty one shows a base case."""
    trials = [trial for trial in evidence.trials if trial.expected != []]  # any code may get those
    inputs = [(_values(trial, names), not trial.fault) for trial in trials]
    passing = [values for values, is_right in inputs if is_right]
    for name, value in passing[0].items() if len(passing) > 2 < len(evidence.failures) else ():
        is_exact = all((values.get(name) == value) == right for values, right in inputs)
        if is_exact and value and value != 1:
            template = later(
                "Of the inputs that were tried, it is right on just those where `{name}` is "
                "{value}. It fits only that one value."
            )
            return Message("right-only-when", template, name=name, value=brief(value))
    return None


def only_when(evidence: Evidence, names: list[str]) -> str:
    """A threshold or a remainder that passing inputs meet too is mostly an accident."""
    shared = _shared(evidence, names)
    telling = [(p, code) for p, code, is_exact in shared if is_exact or not _LOOSE.search(code)]
    chance, code = min(telling, key=lambda found: found[0], default=(1, ""))
    return (
        say("Every input on which it is wrong has `{condition}`.", condition=code)
        if chance < CHANCE
        else ""
    )
