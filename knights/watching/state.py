"""What outlives a call of a student's function: its globals, closure, defaults and object."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from types import CodeType
from typing import Any

from .limits import is_students

_SIMPLE = (int, bool, float, str, tuple, type(None))


@dataclass(frozen=True)
class Store:
    """A list, set or dict, and a copy of what it held."""

    name: str
    value: Any
    held: Any
    is_default: bool

    @property
    def has_changed(self) -> bool:
        return repr(self.value) != repr(self.held)

    def refill(self, contents: Any) -> None:
        self.value.clear()
        (self.value.extend if isinstance(self.value, list) else self.value.update)(
            deepcopy(contents)
        )


def names_in(code: CodeType) -> Iterator[str]:
    """Yield the global names and attributes that some code mentions."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)


class State:
    """Notes all that a function, and the student's functions that it names, could change."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.stores: dict[int, Store] = {}
        self.variables: list[tuple[dict[str, Any], str, Any]] = []
        self.functions: list[Any] = []
        self._visit("", function)

    def _visit(self, name: str, value: Any, is_default: bool = False) -> None:
        if type(value) in (list, set, dict):
            with suppress(Exception):  # it holds something that cannot be copied
                if len(value) < 10_000 and id(value) not in self.stores:
                    self.stores[id(value)] = Store(name, value, deepcopy(value), is_default)
        elif inspect.ismethod(value):
            self._visit_variables(getattr(value.__self__, "__dict__", {}))
            self._visit(name, value.__func__)
        elif inspect.isfunction(value) and is_students(value.__code__.co_filename):
            if value not in self.functions:
                self.functions.append(value)
                self._visit_function(value)

    def _visit_variables(self, space: dict[str, Any], names: Any = None) -> None:
        for name in [name for name in names or space if name in space]:
            if type(space[name]) in (*_SIMPLE, list, set, dict):
                self.variables.append((space, name, space[name]))
            self._visit(name, space[name])

    def _visit_function(self, function: Any) -> None:
        for name, parameter in inspect.signature(function, follow_wrapped=False).parameters.items():
            self._visit(name, parameter.default, is_default=True)
        self._visit_variables(
            function.__globals__, [*dict.fromkeys(names_in(function.__code__)), ""]
        )
        for name, cell in zip(
            function.__code__.co_freevars, function.__closure__ or (), strict=True
        ):
            with suppress(ValueError):  # not assigned yet
                self._visit(name, cell.cell_contents)

    def restore(self) -> None:
        for store in self.stores.values():
            if store.has_changed:
                store.refill(store.held)
        for space, name, value in self.variables:
            space[name] = value
