"""Runs edited copies of a student's function, to see whether they are right."""

import ast
import linecache
from collections.abc import Callable
from functools import cached_property
from textwrap import dedent
from typing import Any

from .._support import stopwatch
from ..watching.guard import Run, call
from .branches import NOTE, Branches
from .editing.code import Code, names_in
from .trials import Evidence, Trial

SECONDS_A_LINE = 5e-5  # many times what one takes, also in a browser
PAUSES = 2  # so many runs that are late get a second chance: the machine may have been busy
CHEAP = 3000  # lines; a failing input that costs more than this is not tried first
PROMISING = 12  # inputs; an edit that is right on so many may use more lines on the rest
OFTEN = 3  # failing inputs; fewer than this can be mended by luck
GIANT = 10**6
MAX_BITS = 100_000  # in a power
MAX_LINES = 200  # of source


def _source_of(function: Callable[..., Any]) -> str:
    """Return a function, and what it uses from its own file, each on the same lines as there."""
    code = function.__code__
    lines = linecache.getlines(code.co_filename)
    tree = ast.parse("".join(lines))
    definitions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    kept: list[Any] = [
        next(
            n
            for n in definitions
            if code.co_firstlineno in (n.lineno, *(d.lineno for d in n.decorator_list))
        )
    ]
    for node in kept:
        for other in tree.body:
            is_table = isinstance(other, ast.Assign) and not any(
                isinstance(n, ast.Call) for n in ast.walk(other)
            )
            names = names_in(other) if is_table else {getattr(other, "name", "")}
            if other not in kept and names & names_in(node) - {code.co_name}:
                kept.append(other)
    text = ["\n"] * len(lines)
    for node in kept:
        first = min([node.lineno, *(d.lineno for d in getattr(node, "decorator_list", ()))]) - 1
        own = dedent("".join(lines[first : node.end_lineno]))
        text[first : node.end_lineno] = [line + "\n" for line in own.splitlines()]
    return "".join(text)


def code_of(function: Callable[..., Any]) -> Code | None:
    """Return a function's code, unless that is not at hand or is too long to edit."""
    try:
        text = _source_of(function)
        return Code(text) if sum(map(bool, text.split("\n"))) <= MAX_LINES else None
    except (AttributeError, StopIteration, SyntaxError, ValueError, RecursionError):
        return None


def _power(base: Any, exponent: Any) -> Any:
    if (
        type(base) is int is type(exponent)
        and max(abs(base) - 1, 0).bit_length() * exponent > MAX_BITS
    ):
        raise OverflowError
    return base**exponent


def _with_bounded_powers(source: str) -> str:
    """An edit can make a power so large that its one line outlasts every deadline."""

    class Bounding(ast.NodeTransformer):
        def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
            self.generic_visit(node)
            bounded = ast.Call(ast.Name(_power.__name__), [node.left, node.right], [])
            return bounded if isinstance(node.op, ast.Pow) else node

    return ast.unparse(Bounding().visit(ast.parse(source))) if "**" in source else source


def _is_disguised(value: object, trial: Trial) -> bool:
    """1 passes for True, and False for 0, but either is poor advice."""
    return {type(value), type(trial.expected)} == {bool, int}


def _is_giant(trial: Trial) -> bool:
    """Such an input tests the method, which no small edit changes."""
    return any(type(arg) is int and arg >= GIANT for arg in trial.args)


class Workshop:
    """Builds edited copies of a function, and tries them."""

    def __init__(
        self, evidence: Evidence, trials: list[Trial], source: str, deadline: float
    ) -> None:
        self.evidence, self.source, self.deadline = evidence, source, deadline
        self.trials = sorted(trials, key=lambda t: (not t.fault or t.cost > CHEAP, t.cost))
        self.disguises = any(_is_disguised(t.got, t) for t in evidence.trials if not t.fault)
        self.outgrown: set[str] = set()  # sources that are too slow or deep for a giant input
        self._pauses = PAUSES
        self._judged: dict[tuple[int, str], bool] = {}

    def build(self, source: str, **more: Any) -> Callable[..., Any] | None:
        function: Any = self.evidence.function
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        try:
            names = {**function.__globals__, **{name: cell.cell_contents for name, cell in cells}}
            names |= {_power.__name__: _power, **more}
            exec(compile(_with_bounded_powers(source), "<edited>", "exec"), names)
        except Exception:
            return None
        built: Callable[..., Any] = names[function.__code__.co_name]
        return built

    def run(self, function: Callable[..., Any], trial: Trial, slack: int = 10) -> Run:
        self.evidence.memory.restore()
        allowed = 4000 + slack * max(trial.cost, trial.run.lines if trial.run.returned else 0)
        # A number that is squared again and again makes each line slower than all before it.
        deadline = min(self.deadline, stopwatch.now() + allowed * SECONDS_A_LINE)
        run = call(function, trial.args, deadline, max_lines=allowed)
        if run.limit == "time" and deadline < self.deadline and self._pauses:
            self._pauses -= 1
            return self.run(function, trial, slack)
        return run

    def is_right(self, run: Run, trial: Trial) -> bool:
        if not run.returned or run.changed:
            return False
        if _is_disguised(run.value, trial) and not self.disguises:
            return False
        key = id(trial), repr(run.value)
        if key not in self._judged:  # a judge may draw a picture, which is slow
            self._judged[key] = not self.evidence.judge(trial.args, run.value, trial.expected)
        return self._judged[key]

    def fails_often(self) -> bool:
        function = self.evidence.function
        wrong = (t for t in self.trials if t.fault or not self.is_right(self.run(function, t), t))
        answers = list({repr(trial.args): trial.expected for trial in wrong}.values())
        counts = sum(type(answer) is int and answer > 9 for answer in answers)  # hard to hit
        return len(answers) + counts >= OFTEN and len(answers) > 1

    @cached_property
    def _own_branches(self) -> Branches:
        return self._branches(self.source)

    def disables(self, source: str) -> bool:
        return self._branches(source).is_roundabout(self._own_branches)

    def _branches(self, source: str) -> Branches:
        found = Branches(source)
        if function := self.build(found.source, **{NOTE: found}):
            for trial in self.evidence.trials:
                self.run(function, trial)
        return found

    def call_on_failure(self, source: str, **more: Any) -> None:
        if function := self.build(source, **more):
            self.evidence.memory.restore()
            call(function, self.evidence.first.args, self.deadline + 0.5, max_lines=200_000)

    def passes(self, source: str) -> bool:
        function = self.build(source)
        if function is None:
            return False
        for n, trial in enumerate(self.trials):
            # A right answer may be far slower than the solution. Most wrong edits fail at once.
            run = self.run(function, trial, 10 if n < PROMISING else 200)
            if _is_giant(trial) and (run.stopped or isinstance(run.error, RecursionError)):
                self.outgrown.add(source)
            elif not self.is_right(run, trial):
                if run.lines < CHEAP:
                    self.trials.insert(0, self.trials.pop(n))  # it may well stop the next edit too
                return False
        return True
