"""Finds a line that is meant to change something, and makes no difference to any answer."""

import ast
from collections.abc import Iterator

from .._support import stopwatch
from .._support.messages import Message, later
from .editing import Code
from .editing.code import names_in
from .ranking import unused_in
from .trials import Evidence
from .workshop import Workshop, code_of

SECONDS = 0.5
DIFFERENT = 2  # answers; a function with fewer ignores most of its lines


def _steps(code: Code) -> Iterator[ast.stmt]:
    """Yield the updates and the calls whose only purpose is to change something."""
    for step in code.any_of(ast.AugAssign, ast.Expr):
        is_call = isinstance(step.value, ast.Call) and "print" not in names_in(step)
        if is_call or isinstance(step, ast.AugAssign):
            yield step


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


def idle_line(evidence: Evidence) -> Message | None:
    """Return the one statement without which every answer stays the same."""
    if not (code := code_of(evidence.function)):
        return None
    if found := _never_called(code, evidence.function.__code__.co_name):
        return found
    trials = evidence.trials
    if not all(t.run.returned for t in trials) or len({repr(t.got) for t in trials}) < DIFFERENT:
        return None
    workshop = Workshop(evidence, trials, code.data.decode(), stopwatch.now() + SECONDS)

    def is_idle(step: ast.stmt) -> bool:
        function = workshop.build(code.edited(code.edit("needless", step, "pass")))
        runs = ((workshop.run(function, trial), trial) for trial in workshop.trials if function)
        return bool(function) and all(run.returned and run.value == t.got for run, t in runs)

    idle = list(filter(is_idle, _steps(code)))
    evidence.memory.restore()
    if len(idle) != 1 or stopwatch.now() > workshop.deadline:
        return _never_read(code)
    template = later(
        "Line {line}, `{code}`, has no effect: every answer is the same without it. Whatever it "
        "changes does not reach the answer. The line itself may be right, so look also at where "
        "its values come from, and where they go."
    )
    return Message(
        "no-effect", template, line=idle[0].lineno, code=code.text(idle[0]).split("\n")[0]
    )
