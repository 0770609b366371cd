"""Turns values and errors into what the page shows, as a notebook would show them."""

import traceback
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from .._support.lookalikes import advice_on
from .._support.messages import later, say, sentences
from .needs import Cell
from .workspace import filename

Bundle = dict[str, Any]  # by MIME type

WIDTH = 79
MAX_ITEMS = 1000
MAX_TEXT = 20_000  # characters of one value, or of all that one cell prints
_BRACKETS: dict[type, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    dict: ("{", "}"),
    Counter: ("Counter({", "})"),
}


def _items(value: Any) -> Iterator[tuple[str, Any]]:
    """Yield each item of a collection, with what is written before it."""
    if isinstance(value, dict):
        pairs = value.most_common() if isinstance(value, Counter) else value.items()
        yield from ((f"{key!r}: ", item) for key, item in pairs)
        return
    try:
        ordered = sorted(value) if isinstance(value, set) else value
    except TypeError:
        ordered = sorted(value, key=str)
    yield from (("", item) for item in ordered)


def pretty(value: Any, indent: int = 0, room: int = WIDTH, within: tuple[int, ...] = ()) -> str:
    """Return a value's repr, with one item to a line if it is too long for one.

    >>> print(pretty([(0, 0), (2, 1)], room=10))
    [(0, 0),
     (2, 1)]
    """
    kind = type(value)
    if kind not in _BRACKETS or not value:
        return repr(value)
    left, right = _BRACKETS[kind]
    if id(value) in within:
        return f"{left}...{right}"
    items, within = list(islice(_items(value), MAX_ITEMS)), (*within, id(value))
    right = ",)" if kind is tuple and len(items) == 1 else right
    more = ["..."] * (len(value) > MAX_ITEMS)
    flat = [key + pretty(item, 0, MAX_TEXT, within) for key, item in items] + more
    if len(text := left + ", ".join(flat) + right) <= room:
        return text
    indent += len(left)
    lines = [key + pretty(v, indent, WIDTH - indent - len(key) - 1, within) for key, v in items]
    return left + (",\n" + " " * indent).join(lines + more) + right


def cut_mark() -> str:
    return say("[The rest is not shown: the limit is {limit:,} characters.]", limit=MAX_TEXT)


def bundle(value: Any) -> Bundle:
    """Return the richest form of a value that the page can show."""
    if not isinstance(value, type):
        if hasattr(value, "_repr_mimebundle_"):
            return dict(value._repr_mimebundle_())
        if hasattr(value, "_repr_html_"):
            return {"text/html": value._repr_html_()}
    text = pretty(value)
    return {"text/plain": text if len(text) <= MAX_TEXT else f"{text[:MAX_TEXT]}\n{cut_mark()}"}


def failure(error: BaseException, cells: list[Cell], here: Cell) -> tuple[str, dict[str, int]]:
    """Describe an error in terms of the page's cells. Also return the line to mark in each."""
    if hasattr(error, "_render_traceback_"):  # it has said how a notebook should show it
        return "\n".join(error._render_traceback_()), {}
    by_file = {filename(cell): cell for cell in cells}
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in by_file]
    marks = {by_file[frame.filename].id: frame.lineno or 1 for frame in frames}
    lines = []
    for frame in frames if len(frames) <= 4 else [frames[0], *frames[-2:]]:
        elsewhere = by_file[frame.filename] is not here
        place = later("In an earlier cell, line {line}:") if elsewhere else later("Line {line}:")
        lines += [say(place, line=frame.lineno), f"    {frame.line}"]
    if len(frames) > 4:
        lines.insert(2, say("[{count:,} more calls]", count=len(frames) - 3))
    told = traceback.format_exception(error, chain=False)[
        -1 - len(getattr(error, "__notes__", [])) :
    ]
    if isinstance(error, SyntaxError) and error.filename in by_file:
        marks[by_file[error.filename].id] = error.lineno or 1
        lines.append(say("Line {line}:", line=error.lineno or 1))
        told = [*traceback.format_exception_only(error)[1:], sentences([advice_on(error.msg)])]
    elif isinstance(error, ModuleNotFoundError):
        missing = later(
            "This page has only Python's standard library and the knights package. "
            "For {module}, use a notebook."
        )
        told = [f"ModuleNotFoundError: {say(missing, module=error.name)}"]
    return "\n".join([*lines, "".join(told).rstrip()[:2000]]), marks
