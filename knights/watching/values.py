"""Reading what a student's function returned, whether lists, tuples, sets or arrays."""

import math
import reprlib
from collections.abc import Iterable, Mapping
from copy import deepcopy
from itertools import islice
from typing import Any

from ..board import Board, Square

Args = tuple[Any, ...]

MAX_ITEMS = 100_000  # in one collection
# A list that holds itself has no end, so only so much of any value is read or shown.
_DEPTH, _READ, _SHOWN = 5, 3 * MAX_ITEMS, 3000
_MAX_BITS = 10_000
_SMALL = 10**9
_ATOMS = (int, bool, str, float, type(None))


def _is_small(value: Any) -> bool:
    """Most items are a small number or a square, which need neither copying nor shortening."""
    if type(value) is tuple and len(value) == 2 and type(value[0]) is int is type(value[1]):
        return -_SMALL < value[0] < _SMALL > value[1] > -_SMALL
    return type(value) is int and -_SMALL < value < _SMALL


class _Brief(reprlib.Repr):
    """Leaves out the middle of a long list, since its last item may be the one that matters."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = 26
        self.maxstring = self.maxother = 200
        self.left = _SHOWN

    def repr1(self, value: Any, level: int) -> str:
        self.left -= 1
        level = level if self.left > 0 else 0
        return repr(value) if level > 0 and _is_small(value) else super().repr1(value, level)

    def repr_list(self, value: list[Any], level: int) -> str:
        if len(value) <= self.maxlist or level <= 0:
            return super().repr_list(value, level)
        head, tail = (
            super(_Brief, self).repr_list(part, level) for part in (value[:16], value[-6:])
        )
        return f"{head[:-1]}, ..., {tail[1:]}"

    def repr_dict(self, value: dict[Any, Any], level: int) -> str:
        """`reprlib` sorts the keys, but a failure may depend on their order."""
        items = islice(value.items(), self.maxdict if level > 0 else 0)
        parts = [f"{self.repr1(k, level - 1)}: {self.repr1(v, level - 1)}" for k, v in items]
        return "{" + ", ".join(parts + ["..."] * (len(value) > len(parts))) + "}"

    def repr_int(self, value: int, level: int) -> str:
        return super().repr_int(value, level) if value.bit_length() <= _MAX_BITS else "<int>"


def brief(value: object, width: int = 600) -> str:
    """Return a repr of bounded length."""
    text = _Brief().repr(value)
    return text if len(text) <= width else f"{text[: width * 3 // 4]} ... {text[10 - width // 4 :]}"


def magnitude(value: Any) -> int:
    """Return a rough measure of how large an input is: its items, and the numbers among them."""
    if isinstance(value, Board):
        return value.size
    if isinstance(value, Mapping):
        return sum(1 + magnitude(item) for item in value.values())
    if isinstance(value, list | tuple | set | frozenset):
        return sum(2 + magnitude(item) for item in value)
    return abs(value) if isinstance(value, int) else 1


def fresh(args: Args) -> Args:
    """Return a copy of the arguments for a function that might change them."""
    copied: Args = _copy(args)
    return copied


def _copy(value: Any) -> Any:
    """Like `deepcopy`, but quick for the plain lists that most inputs are."""
    kind = type(value)
    if kind in _ATOMS or _is_small(value):
        return value
    return kind(map(_copy, value)) if kind in (list, tuple) else deepcopy(value)


def plain(value: Any) -> Any:
    """Return a snapshot in which every collection is a tuple or a dict, for comparing."""
    left = _READ

    def read(value: Any, depth: int) -> Any:
        nonlocal left
        if type(value) is int and value.bit_length() > _MAX_BITS:  # Python refuses to print it
            return math.inf
        if type(value) in _ATOMS:
            return value
        if type(value) not in (list, tuple):
            value = value.tolist() if hasattr(value, "tolist") else value
            if isinstance(value, str | bytes | Board) or not isinstance(value, Iterable):
                return value
        if depth > _DEPTH or left < 0:
            return ...
        if isinstance(value, Mapping):
            left -= len(value)
            return {key: read(item, depth + 1) for key, item in value.items()}
        some = list(islice(value, MAX_ITEMS))
        left -= len(some)
        items = [item if _is_small(item) else read(item, depth + 1) for item in some]
        return tuple(sorted(items, key=repr) if isinstance(value, set | frozenset) else items)

    return read(value, 0)


def is_square(value: object) -> bool:
    return (
        isinstance(value, tuple | list) and len(value) == 2 and all(type(n) is int for n in value)
    )


def squares(value: Any) -> list[Square] | None:
    """Return a plain value as a list of squares, or None if it is something else."""
    return list(value) if isinstance(value, tuple) and all(map(is_square, value)) else None


def is_table(value: Any, rows: int, cols: int) -> bool:
    """Return whether this is a list of rows of numbers, of the given shape."""
    return (
        isinstance(value, tuple | list)
        and len(value) == rows
        and all(isinstance(row, tuple | list) and len(row) == cols for row in value)
        and all(cell is None or isinstance(cell, int | float) for row in value for cell in row)
    )


def shares_rows(value: object) -> bool:
    """Return whether one inner list stands in this list more than once."""
    if not isinstance(value, list):
        return False
    inner = [id(item) for item in value[:50] if isinstance(item, list)]
    return len(set(inner)) < len(inner)
