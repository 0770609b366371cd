"""Sizes, squares and pieces, as people type them into a command or a form."""

import re
import unicodedata

from .._support.messages import later, say
from ..advanced.leapers import leaper
from ..board import Move, SquareLike

_SUPERSCRIPT = re.compile("[⁰¹²³⁴-⁹]+")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[, '’][0-9]{3})+")
_POWER = re.compile(r"([0-9]{1,9}) ?(\^|[eE]\+?) ?([0-9]{1,2})")
_MAX_DIGITS = 30


def _plain(text: str) -> str:
    text = _SUPERSCRIPT.sub(r"^\g<0>", text)  # or else 10⁹ would become 109
    return unicodedata.normalize("NFKC", text).replace("**", "^").replace("_", "").strip("() ")


def _number(text: str) -> int | None:
    """Read 1000000, 1,000,000, 10^6 or 1e6."""
    text = text.strip()
    if _GROUPED.fullmatch(text):
        text = re.sub(r"\D", "", text)
    elif power := _POWER.fullmatch(text):
        base, exponent = int(power[1]), int(power[3])
        text = str(base**exponent if power[2] == "^" else base * 10**exponent)
    return int(text) if re.fullmatch(f"-?[0-9]{{1,{_MAX_DIGITS}}}", text) else None


def _numbers(text: str, between: str) -> list[int]:
    found = [_number(part) for part in re.split(between, _plain(text))]
    return [number for number in found if number is not None] if None not in found else []


def positive(text: str) -> int:
    number = _number(_plain(text))
    if number is None or number < 1:
        raise ValueError(say("expected a whole number above 0, not {text!r}", text=text))
    return number


def size(text: str, doubt: bool = False) -> tuple[int, int]:
    """Read a side, or rows and columns. `100,200` is the latter, unless there is to be `doubt`.

    >>> size("5,6"), size("10,001"), size("3 x 10^9")
    ((5, 6), (10001, 10001), (3, 1000000000))
    """
    two_sides = re.fullmatch(r"([0-9]{1,30})(?: *, *| +)([1-9][0-9]{0,29})", _plain(text))
    sides = list(map(int, two_sides.groups())) if two_sides else _numbers(text, "[xX×*]|by")
    if two_sides and doubt and _GROUPED.fullmatch(_plain(text)):
        refusal = later("{text} could be one side or two. Write {one}, or {two}.")
        one, two = "".join(two_sides.groups()), "x".join(two_sides.groups())
        raise ValueError(say(refusal, text=text, one=one, two=two))
    if len(sides) not in (1, 2) or min(sides) < 1:
        refusal = later(
            "expected a size such as 8, 5x6 (rows first) or 10^9, with sides from 1 up to "
            "{digits} digits, not {text!r}"
        )
        raise ValueError(say(refusal, text=text, digits=_MAX_DIGITS))
    return sides[0], sides[-1]


def square(text: str) -> SquareLike:
    numbers = _numbers(text, ",")
    if len(numbers) > 2:
        raise ValueError(say("expected a square such as a1 or 2,3, not {text!r}", text=text))
    return tuple(numbers) if len(numbers) == 2 else unicodedata.normalize("NFKC", text)


def piece(text: str) -> tuple[Move, ...]:
    leap = _numbers(text, "[,xX]")
    if len(leap) != 2 or min(leap) < 0 or max(leap) == 0:
        raise ValueError(say("expected a leap such as 2,3, not {text!r}", text=text))
    return leaper(*leap)
