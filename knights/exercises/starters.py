"""Recognises a starter that has not been touched."""

import dis
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

_FILLER = ("RESUME", "NOP", "CACHE", "EXTENDED_ARG", "NOT_TAKEN")


def _instructions(code: CodeType) -> list[tuple[str, Any]]:
    """Return what the code does, apart from its layout and comments."""
    found: list[tuple[str, Any]] = []
    for step in dis.get_instructions(code):
        if isinstance(step.argval, CodeType):
            found += _instructions(step.argval)
        elif step.opname not in _FILLER:
            found.append((step.opname, None if step.opcode in dis.hasjrel else step.argval))
    return found


def is_blank(function: Callable[..., Any], blanks: int = 0) -> bool:
    """Return whether a function is empty, or still has all of its starter's `blanks`."""
    code = getattr(function, "__code__", None)
    if code is None:
        return False
    steps = _instructions(code)
    empty = all(
        name in ("LOAD_CONST", "RETURN_VALUE", "RETURN_CONST") and v in (None, ...)
        for name, v in steps
    )
    return empty or 0 < blanks <= len(blanks_in(function))


def blanks_in(function: Callable[..., Any]) -> list[int]:
    """Return the line of each `...` that is used as a value."""

    def lines(code: CodeType) -> Iterator[int]:
        for step in dis.get_instructions(code):
            if isinstance(step.argval, CodeType):
                yield from lines(step.argval)
            elif step.argval is Ellipsis and step.positions:
                yield step.positions.lineno or 0

    return list(lines(function.__code__)) if hasattr(function, "__code__") else []


def is_copy(function: Callable[..., Any], starter: Callable[..., Any]) -> bool:
    """Return whether a function is the starter of a bug hunt, unchanged."""
    code = getattr(function, "__code__", None)
    return code is not None and _instructions(code) == _instructions(starter.__code__)
