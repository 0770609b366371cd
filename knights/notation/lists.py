"""Finds lists of squares in text: chess names, or pairs of coordinates."""

import re
from dataclasses import dataclass, field

from .._support.names import parse_name

Item = tuple[int, int]  # a name is (its number, its column from 0); a pair is as it was written

_NUMBER = r"(?:[a-z]{1,6} ?[=:] ?|\"[a-z]{1,6}\": ?)?(-?\d{1,18})(?:\.0*(?![\d]))?"
_BRACKETED = re.compile(
    rf"[(\[{{<] {{0,9}}{_NUMBER}(?: {{0,9}}[,;\t] {{0,9}}| \. | {{1,9}}){_NUMBER} {{0,9}}[)\]}}>]",
    re.IGNORECASE | re.ASCII,
)
_BARE = re.compile(r"(?<![\d.,])(\d{1,18}),(\d{1,18})(?![.,]?\d)", re.ASCII)
_LABELLED = re.compile(
    r"\b(?:row|r|x) ?[=: ] ?(-?\d{1,18})[,; \t]{1,9}(?:column|col|c|y) ?[=: ] ?(-?\d{1,18})\b",
    re.IGNORECASE | re.ASCII,
)
_DIGITS = re.compile(r"\d+")
_WORD_OF_NAMES = re.compile(r"(?<![A-Za-z\d])(?:[A-Za-z]{1,3}\d{1,9})+(?![A-Za-z\d])", re.ASCII)
_NAME = re.compile(r"(?:Nx?(?=[a-z]))?([A-Za-z]+\d+)", re.ASCII)
_WORDS = re.compile(r"[^\W\d_]{2,}")


@dataclass
class SquareList:
    line: int
    named: bool
    items: list[Item] = field(default_factory=list)
    words: frozenset[str] = frozenset()  # around the items of its latest line


def _name(text: str) -> Item:
    row, col = parse_name(text, 0)
    return -row, col


def _items(line: str) -> tuple[bool, list[Item], str]:
    """Return whether a line's squares are names, the squares, and the rest of the line."""
    for pattern in _BRACKETED, _LABELLED:
        if pairs := pattern.findall(line):
            return False, [(int(a), int(b)) for a, b in pairs], pattern.sub(" ", line)
    if len(pairs := [(int(a), int(b)) for a, b in _BARE.findall(line)]) > 1:
        rest = _BARE.sub(" ", line)
        decimal_commas = not any(b for _, b in pairs)
        if not decimal_commas and len(_DIGITS.findall(rest)) in (0, 1, len(pairs)):
            return False, pairs, rest
    names = [name for word in _WORD_OF_NAMES.findall(line) for name in _NAME.findall(word)]
    rest = _WORD_OF_NAMES.sub(" ", line)
    if names and not _WORDS.search(rest) and len(_DIGITS.findall(rest)) > len(names) + 2:
        return True, [], line  # a row of a grid, with a slip of the finger in it
    return True, list(map(_name, names)), rest


def find_lists(lines: list[str]) -> tuple[list[SquareList], set[int]]:
    """Return the lists, and the numbers of the lines that hold them.

    Lines belong together if the same words stand around their squares, as in "Step 3: c5", or
    none do. So a title such as "From c7" is a list of its own.
    """
    found: list[SquareList] = []
    used = set()
    for number, line in enumerate(lines, start=1):
        if not line:
            continue
        label, _, after = line.partition(":")
        named, items, rest = _items(after) if line.count(":") == 1 else (True, [], "")
        if items:
            rest += " " + _WORD_OF_NAMES.sub(" ", label)
        else:
            named, items, rest = _items(line)
        words = frozenset(_WORDS.findall(rest.lower()))
        if not items:
            if words and found and len(found[-1].items) > 2:
                found.append(SquareList(number, named))  # other text ends a list
            continue
        used.add(number)
        last = found[-1] if found else None
        if not (
            last
            and last.items
            and last.named == named
            and (words == last.words or (not words and len(last.items) > 2))
        ):
            found.append(last := SquareList(number, named))
        last.items += items
        last.words = words
    return _with_starts([each for each in found if each.items]), used


def _with_starts(found: list[SquareList]) -> list[SquareList]:
    """A lone square announced just before a list, and missing from it, is that list's start."""
    for lone, following in zip(found, found[1:], strict=False):
        is_start = len(lone.items) == 1 and lone.words & {"start", "starting", "from", "begin"}
        if is_start and lone.named == following.named and lone.items[0] not in following.items:
            following.items.insert(0, lone.items[0])
    return [each for each in found if len(each.items) > 1]
