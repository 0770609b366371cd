"""Sizes, squares and pieces, as people type them into a command or a form."""

import re
import unicodedata

from .._support.messages import later, say
from ..advanced.leapers import leaper
from ..board import Move, SquareLike


def _numbers(text: str, between: str) -> list[int]:
    parts = re.split(between, unicodedata.normalize("NFKC", text).strip("() "))
    ok = all(re.fullmatch(r"\s*-?[0-9]{1,30}\s*", part) for part in parts)
    return [int(part) for part in parts] if ok else []


def positive(text: str) -> int:
    numbers = _numbers(text.replace("_", ""), ",")
    if len(numbers) != 1 or numbers[0] < 1:
        raise ValueError(say("expected a whole number above 0, not {text!r}", text=text))
    return numbers[0]


def size(text: str) -> tuple[int, int]:
    sides = _numbers(text, "[xX×*,]|by")
    if len(sides) not in (1, 2) or min(sides) < 1:
        refusal = later("expected a size such as 8 or 5x6 (rows first), not {text!r}")
        raise ValueError(say(refusal, text=text))
    return sides[0], sides[-1]


def square(text: str) -> SquareLike:
    numbers = _numbers(text, ",")
    return tuple(numbers) if len(numbers) == 2 else unicodedata.normalize("NFKC", text)


def piece(text: str) -> tuple[Move, ...]:
    leap = _numbers(text, "[,xX]")
    if len(leap) != 2 or min(leap) < 0 or max(leap) == 0:
        raise ValueError(say("expected a leap such as 2,3, not {text!r}", text=text))
    return leaper(*leap)
