"""State that one call leaves behind for the next."""

import inspect
from collections.abc import Callable, Iterator
from copy import deepcopy
from types import CodeType
from typing import Any

from .._support.messages import Message
from ..watching.guard import is_students

MUTABLE_DEFAULT = Message(
    "mutable-default",
    "A mutable default argument remembers earlier calls: Python makes a default list or set once, "
    "not on each call. Use None as the default, and make a new one inside.",
)
GLOBAL_STATE = Message(
    "global-state",
    "A global variable still holds what an earlier call left in it. Make it afresh inside the "
    "function.",
)


def _names_in(code: CodeType) -> Iterator[str]:
    """Yield the global names and attributes that some code mentions."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


class Memory:
    """The lists, sets and dicts that outlive a call: default arguments and global variables."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._stores: dict[int, tuple[Any, Any, Message]] = {}
        functions = [function]
        for found in functions:
            if not inspect.isfunction(found) or not is_students(found.__code__.co_filename):
                continue
            for value in [*(found.__defaults__ or ()), *(found.__kwdefaults__ or {}).values()]:
                self._keep(value, MUTABLE_DEFAULT)
            outer = [found.__globals__.get(name) for name in _names_in(found.__code__)]
            for cell in found.__closure__ or ():
                try:
                    outer.append(cell.cell_contents)
                except ValueError:  # not assigned yet
                    continue
            for value in outer:
                self._keep(value, GLOBAL_STATE)
                if inspect.isfunction(value) and value not in functions:
                    functions.append(value)

    def _keep(self, value: Any, cause: Message) -> None:
        if type(value) in (list, set, dict) and len(value) < 10_000:
            try:
                self._stores[id(value)] = value, deepcopy(value), cause
            except Exception:  # it holds something that cannot be copied, so it is not a board
                return

    def blame(self, works_now: Callable[[], bool]) -> Message | None:
        """Return a cause if a failure goes away when the function's memory is wiped."""
        used = [
            (store, old, cause)
            for store, old, cause in self._stores.values()
            if (cause == MUTABLE_DEFAULT and store) or repr(store) != repr(old)
        ]
        if not used:
            return None
        for empty in False, True:
            for store, old, _ in used:
                _refill(store, type(old)() if empty else old)
            cured = works_now()
            for store, old, _ in used:
                _refill(store, old)
            if cured:
                return used[0][2]
        return None


def _refill(store: Any, contents: Any) -> None:
    store.clear()
    (store.extend if isinstance(store, list) else store.update)(deepcopy(contents))
