"""Reading what a student's function returned, whether lists, tuples, sets or arrays."""

import reprlib
from collections.abc import Iterable, Mapping
from copy import deepcopy
from itertools import islice
from typing import Any

from ..board import Board, Square

Args = tuple[Any, ...]

MAX_ITEMS = 100_000

_repr = reprlib.Repr()
_repr.maxlist = _repr.maxtuple = _repr.maxset = _repr.maxdict = 26
_repr.maxstring = _repr.maxother = 200


def brief(value: object) -> str:
    """Return a repr of bounded length."""
    text = _repr.repr(value)
    return text if len(text) <= 600 else text[:600] + " ..."


def fresh(args: Args) -> Args:
    """Return a copy of the arguments for a function that might change them."""
    return deepcopy(args)


def plain(value: Any, depth: int = 0) -> Any:
    """Return a snapshot in which every collection is a tuple or a dict, for comparing."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, str | bytes | Board) or not isinstance(value, Iterable) or depth > 5:
        return value
    if isinstance(value, Mapping):
        return {key: plain(item, depth + 1) for key, item in value.items()}
    items = [plain(item, depth + 1) for item in islice(value, MAX_ITEMS)]
    return tuple(sorted(items, key=repr) if isinstance(value, set | frozenset) else items)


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
