"""Chess names of squares. After z the letters go on as in a spreadsheet: aa, ab, ..."""

import re

from .messages import later, say

_NAME = re.compile(r"([a-z]{1,14})([0-9]{1,19})")


def letters(col: int) -> str:
    """Return the letters of a column.

    >>> letters(0), letters(25), letters(26)
    ('a', 'z', 'aa')
    """
    ahead, last = divmod(col, 26)
    return (letters(ahead - 1) if ahead else "") + chr(ord("a") + last)


def name_of(square: tuple[int, int], rows: int) -> str:
    """Return the name of a square, on a board with this many rows."""
    return f"{letters(square[1])}{rows - square[0]}"


def parse_name(name: str, rows: int) -> tuple[int, int]:
    """Return the (row, col) that a name stands for, on a board with this many rows.

    >>> parse_name("A1", 8)
    (7, 0)
    """
    match = _NAME.fullmatch(name.strip().lower())
    if not match:
        refusal = later(
            "{name!r} is not the name of a square. Write a letter and a number, such as 'a1', "
            "or a (row, col) pair without quotes, such as (0, 0)."
        )
        raise ValueError(say(refusal, name=name))
    col = 0
    for letter in match[1]:
        col = 26 * col + ord(letter) - ord("a") + 1
    return rows - int(match[2]), col - 1
