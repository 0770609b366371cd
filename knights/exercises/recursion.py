"""Sees whether a right answer does without the recursion that its exercise asks for."""

import inspect
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

_LOOPS = {"<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"}


def _inner(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _inner(constant)


def cannot_recurse(function: Callable[..., Any]) -> bool:
    """Return whether it defines no function, and names none but Python's own."""
    if not inspect.isfunction(function) or function.__closure__:
        return False
    inner = list(_inner(function.__code__))
    names = (name for code in [function.__code__, *inner] for name in code.co_names)
    has_helper = any(callable(function.__globals__.get(name)) for name in names)
    return not has_helper and all(code.co_name in _LOOPS for code in inner)
