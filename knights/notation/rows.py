"""Splits one line of text into the cells of a table."""

import re
from collections.abc import Sequence
from itertools import pairwise

Cell = int | str  # a number, or: "" (an empty field), one of the other MARKS, or a word

BLANK, HOLE, CROSS = ".", "#", "x"  # some cross out a hole, and some an unvisited square
MARKS = ("", BLANK, HOLE, CROSS)
_BLANKS = re.compile(r"(?i)[-._*?x·•□■○]{1,2}|\.\.\.|___|none|null|nil|nan?|n/a")
_NUMBER = re.compile(
    r"[*_=+]{0,2}(-?\d{1,18}(?:\.\d{0,20})?(?:[eE][-+]?\d{1,2})?)[*_]{0,2}|-+(\d{1,18})-+", re.ASCII
)
_RULE = re.compile(r"[-+=_*#~:.\\/]+")
_SHORT = re.compile(r"(?i)\w|\W|kn|row|start|end")
_ARROW = re.compile(r"[-=]+>|→")
_LABEL = re.compile(r".{0,160}[^\W\d][^:=]{0,40}[:=](?![-=])")  # a title, or several prompts
_BARS = "|│┃║┆┊╎¦"
_DELIMITERS = re.compile(f"[{_BARS}\t;,&]")
_TOKEN = re.compile(f"[^\\s{_BARS};,&()\\[\\]{{}}<>\"'`:\\\\\u2500-\u257f]+")
_GROUP = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")


def _cell(token: str) -> Cell:
    if token.isascii() and token.isdigit() and len(token) < 19:
        return int(token)
    if match := _NUMBER.fullmatch(token):
        value = float(match[1] or match[2])
        return int(value) if value.is_integer() else token
    if token in ("#", "##", "###"):
        return HOLE
    if token.lower() in ("x", "xx", "xxx", "■"):
        return CROSS
    return BLANK if _BLANKS.fullmatch(token) else token.lower()


def _cells(text: str) -> list[Cell]:
    """Split a line into cells. Nothing between two delimiters is an empty field."""
    text = _ARROW.sub(" ", text) if ">" in text or "→" in text else text
    if ";" in text or "\t" in text:
        text = re.sub(r"(?<=\d),0+(?=\"?(?:[;\t]|$))", "", text)  # a decimal comma
    return [
        cell
        for part in _DELIMITERS.split(text)
        for cell in [*map(_cell, _TOKEN.findall(part))] or [""]
    ]


def is_word(cell: Cell) -> bool:
    return isinstance(cell, str) and cell not in MARKS


def rows_in(line: str) -> list[list[Cell]] | None:
    """Return the rows on a line: none if it is only decoration, or None if it is prose."""
    if not line.strip(" "):
        return []
    groups = [_cells(group.strip(" ,")) for group in _GROUP.findall(line) if ":" not in group]
    rows = [cells for cells in groups if len(cells) > 2]
    if not rows and len(groups) > 2 and all(len(cells) == 1 for cells in groups):
        rows = [[cells[0] for cells in groups]]  # a box round each cell
    if not rows:
        label = _LABEL.match(line)
        rows = [_cells(line[label.end() if label else 0 :])]
    kept = []
    for cells in rows:
        cells = [c for c in cells if not (is_word(c) and _RULE.fullmatch(str(c)))]
        numbers = sum(isinstance(cell, int) for cell in cells)
        filled = [cell for cell in cells if cell != ""]
        words = [cell for cell in filled if is_word(cell)]
        # A row may have a letter at each end as its label, and a word or two for the knight.
        long = [word for word in words if not _SHORT.fullmatch(str(word))]
        marked = len(filled) - len(words)
        if len(long) > 1 or (words and marked < 2 + bool(long)) or len(words) > 3:
            return None
        if numbers or marked > 2 or (len(cells) > 2 and not filled):
            kept.append(cells)
    return kept


def is_axis(cells: Sequence[Cell], beside: Sequence[Cell] = ()) -> bool:
    """Return whether these count up or down from 0 or 1. No row of a tour can do that.

    But if the cells `beside` them go on counting, both are a board that is filled in order.
    """
    numbers = [cell for cell in cells if cell not in MARKS]
    blanks = cells.count(BLANK) + cells.count(CROSS)
    if len(numbers) < 3 or blanks > 1 or not all(isinstance(n, int) for n in numbers):
        return False
    if list(beside) == [int(n) + len(numbers) for n in numbers]:
        return False
    steps = {int(b) - int(a) for a, b in pairwise(numbers)}
    return steps in ({1}, {-1}) and min(map(int, numbers)) in (0, 1)
