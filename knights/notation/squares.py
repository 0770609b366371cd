"""Finds the squares on one line of text: chess names, or pairs of coordinates."""

import re
from dataclasses import dataclass

from .._support.names import parse_name

Item = tuple[int, int]  # a name is (its number, its column from 0); a pair is as it was written

_NUMBER = r"(?:[a-z]{1,6} ?[=:] ?|\"[a-z]{1,6}\": ?)?(-?\d{1,18})(?:\.0*(?![\d]))?"
_BRACKETED = re.compile(
    rf"[(\[{{<] {{0,9}}{_NUMBER}(?: {{0,9}}[,;\t] {{0,9}}| \. | {{1,9}}){_NUMBER} {{0,9}}[)\]}}>]",
    re.IGNORECASE | re.ASCII,
)
_BARE = re.compile(r"(?<![\d.,/-])(\d{1,18})[,/-](\d{1,18})(?![.,/-]?\d)", re.ASCII)
_LABELLED = re.compile(
    r"\b(?:row|r|x) ?[=: ] ?(-?\d{1,18})[,; \t]{1,9}(?:column|col|c|y) ?[=: ] ?(-?\d{1,18})\b",
    re.IGNORECASE | re.ASCII,
)
_INDEXED = re.compile(r"(?<![\]\w])\[(-?\d{1,18})\]\[(-?\d{1,18})\](?!\[)", re.ASCII)  # [2][3]
_CHINESE = (  # 第2行第3列, and 行=2, 列=3
    re.compile(r"第? ?(-?\d{1,18}) ?行[,; \t]{0,9}第? ?(-?\d{1,18}) ?列"),
    re.compile(r"行[号数]? ?[=:]? ?(-?\d{1,18})[,; \t]{0,9}列[号数]? ?[=:]? ?(-?\d{1,18})"),
)
_DIGITS = re.compile(r"\d+")
_WORD_OF_NAMES = re.compile(r"(?<![A-Za-z\d])(?:[A-Za-z]{1,3}\d{1,9})+(?![A-Za-z\d])", re.ASCII)
_NAME = re.compile(r"(?:Nx?(?=[a-z]))?([A-Za-z]+\d+)", re.ASCII)
WORDS = re.compile(r"[^\W\d_]{2,}")


@dataclass
class Squares:
    """What one line holds."""

    line: int
    named: bool
    items: list[Item]
    words: frozenset[str] = frozenset()  # around the items
    numbers: tuple[int, ...] = ()  # likewise
    gap: int = 0  # blank lines above it
    remarks: int = 0  # lines above it with words but no square


def is_leap(a: Item, b: Item) -> bool:
    """Return whether this is a knight's move. Names and pairs, from 0 or 1, all agree on that."""
    return abs((a[0] - b[0]) * (a[1] - b[1])) == 2


def _name(text: str) -> Item:
    row, col = parse_name(text, 0)
    return -row, col


def _bare_pairs(line: str) -> list[Item]:
    """Return pairs that have no brackets, unless they are more likely a row of a grid."""
    pairs = [(int(a), int(b)) for a, b in _BARE.findall(line)]
    rest = _BARE.sub(" ", line)
    others = len(_DIGITS.findall(rest))
    if len(pairs) == 1:
        is_square = bool(re.search(r"\d,\d", line)) and not re.search(r",\d{3}", line)
        return pairs if is_square and WORDS.search(rest) and others < 2 else []
    if (len(pairs) > 2 and not any(b for _, b in pairs)) or others not in (
        0,
        1,
        len(pairs),
    ):  # decimal commas, at first
        return []
    is_row = "," in rest and not WORDS.search(rest)
    return (
        [] if is_row and (others or 2 * sum(map(is_leap, pairs, pairs[1:])) < len(pairs)) else pairs
    )


def _items(line: str) -> tuple[bool, list[Item], str]:
    """Return whether a line's squares are names, the squares, and the rest of the line."""
    line = re.sub(r"(?<=\d),(?=\d+[/-]\d)", " ", line)  # commas between such pairs as 1-1
    for pattern in _BRACKETED, _LABELLED, _INDEXED, *_CHINESE:
        if pairs := pattern.findall(line):
            return False, [(int(a), int(b)) for a, b in pairs], pattern.sub(" ", line)
    if bare := _bare_pairs(line):
        return False, bare, _BARE.sub(" ", line)
    names = [name for word in _WORD_OF_NAMES.findall(line) for name in _NAME.findall(word)]
    rest = _WORD_OF_NAMES.sub(" ", line)
    if names and not WORDS.search(rest) and len(_DIGITS.findall(rest)) > len(names) + 2:
        return True, [], line  # a row of a grid, with a slip of the finger in it
    return True, list(map(_name, names)), rest


def _found(number: int, named: bool, items: list[Item], rest: str) -> Squares:
    if len(items) == 4 and items[:2] == items[2:]:  # a table's row may give its move twice
        items = items[:2]
    numbers = tuple(int(digits) for digits in _DIGITS.findall(rest) if len(digits) < 19)
    if len(numbers) == len(items) > 3 and len(set(numbers)) == max(numbers) + 1 - min(
        numbers
    ) == len(items):
        items, numbers = (
            [item for _, item in sorted(zip(numbers, items, strict=True))],
            (min(numbers),),
        )  # each has its step
    return Squares(number, named, items, frozenset(WORDS.findall(rest.lower())), numbers)


def squares_on(line: str, number: int) -> list[Squares]:
    """Return a line's squares. One in a label, as in "From a1: b3 c5", stands by itself."""
    label, _, after = line.partition(":")
    named, items, rest = _items(after) if line.count(":") == 1 else (True, [], "")
    if not items:
        return [_found(number, *_items(line))]
    in_label = _items(label)
    own = _found(number, named, items, f"{in_label[2]} {rest}")
    is_announced = len(in_label[1]) == 1 and len(items) > 2
    return [_found(number, *in_label), own] if is_announced else [own]
