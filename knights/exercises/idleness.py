"""Finds code that can make no difference: a function, a value or a line that nothing uses."""

import ast
from itertools import pairwise

from .._support.messages import Message, later
from .editing import Code
from .ranking import unused_in
from .trials import Evidence
from .workshop import code_of


def _never_called(code: Code, own: str) -> Message | None:
    for function in code.all(ast.FunctionDef):
        uses = (name for name in code.all(ast.Name) if name.id == function.name)
        if function.name != own and all(function in code.above(name) for name in uses):
            template = later("`{name}` is defined on line {line}, but nothing calls it.")
            return Message("never-called", template, name=function.name, line=function.lineno)
    return None


def _never_read(code: Code) -> Message | None:
    unused = unused_in(code.data.decode())
    stores = [s for s in code.all(ast.Assign) if code.text(s.targets[0]) in unused]
    if len(stores) != 1:
        return None
    template = later("Line {line} gives `{name}` a value, but nothing reads it.")
    return Message(
        "never-read", template, line=stores[0].lineno, name=code.text(stores[0].targets[0])
    )


def _never_reached(code: Code) -> Message | None:
    for _, block in code.blocks():
        for leaving, following in pairwise(block):
            if isinstance(leaving, ast.Return):
                template = later(
                    "Line {line} never runs, because the `return` on line {other} comes first."
                )
                return Message(
                    "never-reached", template, line=following.lineno, other=leaving.lineno
                )
    return None


def idle_code(evidence: Evidence) -> Message | None:
    if not (code := code_of(evidence.function)):
        return None
    own = evidence.function.__code__.co_name
    return _never_called(code, own) or _never_reached(code) or _never_read(code)
