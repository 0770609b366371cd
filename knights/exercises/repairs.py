"""Finds a slip by mending it: if one small edit makes an answer pass, the fault is there."""

import ast
import linecache
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile
from textwrap import dedent
from typing import Any

from .._support.messages import Message, later, say
from ..watching.guard import Run, call
from .editing import Code, Edit, edits_of
from .editing.code import names_in
from .trials import Evidence, Trial

SECONDS = 3.0
CHEAP = 3000  # lines; a failing input that costs more than this is not tried first
MAX_LINES = 200  # of source

# Slips that say more than an exercise's own diagnosis does, which sees only their symptoms.
_SLIPS = {
    "none-from-method": later(
        "Line {line} uses what `{other}` returns, which is None. `{other}` changes its list or "
        "set in place, and does not return it."
    ),
    "outer-name": later(
        "Line {line} reads `{subject}`, which is not one of the function's own names, so it does "
        "not change with the input. Use `{other}`."
    ),
    "fixed-number": later(
        "Line {line} has the fixed number {subject}, so it does not change with the input. Use "
        "`{other}`."
    ),
    "hidden": later(
        "Line {line} assigns to `{subject}`, which makes a new variable for this function alone. "
        "The other code goes on using the outer `{subject}`. Pass it as an argument, or declare "
        "it `{other}`."
    ),
    "precedence": later(
        "On line {line}, `{subject}` needs brackets. Python does `*`, `/` and `%` before `+` and "
        "`-`, and `not` before `and` before `or`."
    ),
    "half-a-test": later(
        "On line {line}, `{subject}` does not compare both values. Each side of `and` or `or` "
        "must be a whole test."
    ),
    "joined": later(
        "On line {line}, `{subject}` joins two tuples into a longer one. To add squares, add "
        "their rows and add their columns."
    ),
    "changed-in-loop": later(
        "The loop on line {line} goes over `{subject}` while that is being changed, so it misses "
        "items. Loop over a copy, or build a new list."
    ),
    "not-copied": later(
        "Line {line} makes no copy of `{subject}`. Both names stand for one list, so a later "
        "change shows in both."
    ),
    "shallow-copy": later(
        "On line {line}, `{subject}` copies only the outer list. The rows are still shared, so "
        "copy each row."
    ),
    "already-changed": later(
        "Line {line} needs the old value of `{subject}`, but the line before has just replaced "
        "it. Assign both at once, as in `a, b = b, a`."
    ),
    "changes-a-copy": later(
        "On line {line}, the slice is a new list, so `{subject}` changes only that copy."
    ),
    "replaced": later(
        "Line {line} replaces the parameter `{other}`, so the value that was passed in is lost."
    ),
    "falls-off": later(
        "`{subject}` can reach its end, on line {line}, without a `return`, and then it gives "
        "None. Is an `else` or a last `return` missing?"
    ),
    "no-else": later(
        "Line {line} runs whether or not the `if` above it was true. With an `else` there, it "
        "passes."
    ),
    "elif": later(
        "The `elif` on line {line} is skipped whenever the test before it is true. Both tests "
        "must be made."
    ),
    "too-far-in": later(
        "Line {line}, `{subject}`, is indented too far: it passes if that runs after the block "
        "that it is now inside."
    ),
    "too-far-out": later(
        "Line {line}, `{subject}`, is outside the block above it. Indented into that block, it "
        "passes."
    ),
    "reset-in-loop": later(
        "Line {line}, `{subject}`, runs on every pass of the loop, and throws away what the "
        "earlier passes found. It belongs before the loop."
    ),
    "break": later(
        "The `break` on line {line} ends the whole loop, so the later passes never run. With "
        "`continue`, which skips only this pass, it passes."
    ),
    "continue": later(
        "The `continue` on line {line} skips only this pass, but the whole loop should end there."
    ),
    "returns-in-loop": later(
        "Line {line}, `{subject}`, returns from inside a loop, before the rest has been tried."
    ),
    "drift": later(
        "Line {line} changes `{subject}` inside a loop, so each pass starts from where the last "
        "one ended. Keep the first values, and put the new ones in other variables."
    ),
    "not-reset": later(
        "`{subject}` is not reset for each pass of the loop on line {line}, so it still holds "
        "what the last pass left."
    ),
    "dropped": later("Line {line} throws away the result of `{subject}`."),
    "printed": later("Line {line} prints the answer. Use `return` to hand it to the caller."),
}
# These say only what was tested. Such an edit may mend a function by another way than was meant.
_SMALL = {
    "comparison": later("It passes with another comparison in `{subject}`, on line {line}."),
    "operator": later("It passes with another operator in `{subject}`, on line {line}."),
    "and-or": later("It passes if `and` and `or` are exchanged on line {line}."),
    "float": later("On line {line}, `{subject}` makes a float. For whole numbers, use `//`."),
    "no-abs": later("On line {line}, `{subject}` can be negative. Only its size matters here."),
    "overwrites": later(
        "Line {line}, `{subject}`, replaces the old value. It passes if that line adds to it."
    ),
    "truth": later("It passes with the opposite of `{subject}` on line {line}."),
    "returned": later("It passes if line {line}, `{subject}`, returns another value."),
    "number": later("It passes with another number in place of {subject} on line {line}."),
    "alphabet": later("On line {line}, the letters are not the whole alphabet in order."),
    "combined": later(
        "It passes if `{subject}`, on line {line}, combines the values in another way."
    ),
    "rounds-down": later(
        "On line {line}, `{subject}` rounds down also when it is negative: `-1 // 2` is -1, and "
        "not 0."
    ),
    "direction": later(
        "It passes if `{subject}`, on line {line}, has its items the other way round."
    ),
    "no-test": later("It passes if line {line} leaves out each `{subject}` that is in `{other}`."),
    "no-low-bound": later(
        "On line {line}, `{subject}` tests only the high end. Negative numbers get through."
    ),
    "not-undone": later(
        "Line {line}, `{subject}`, is not undone when the call after it leads nowhere."
    ),
    "not-marked": later(
        "Line {line} finds that `{subject}` is not in `{other}`. It passes if that is then put "
        "there at once."
    ),
    "starts-empty": later(
        "On line {line}, `{subject}` begins empty. It passes if that begins with `{other}` in it."
    ),
    "empty-case": later(
        "It passes if the function on line {line} first handles the case where `{subject}` is "
        "empty, or 0."
    ),
    "below-zero": later("Line {line}, `{subject}`, runs even when that number is 0 already."),
    "off-by-one": later("It passes if `{subject}`, on line {line}, is changed by one."),
    "order": later("It passes if two parts of `{subject}`, on line {line}, change places."),
    "function": later("It passes with another function in place of `{subject}` on line {line}."),
    "which-end": later(
        "It passes if `{subject}`, on line {line}, takes from the other end of the list."
    ),
    "two-items": later("On line {line}, `append` takes one item. A square needs its own brackets."),
    "backwards-test": later("It passes with the opposite of the test `{subject}` on line {line}."),
    "needless-test": later("It passes without the test `{subject}` on line {line}."),
    "list-for-tuple": later(
        "On line {line}, `{subject}` is a list. A square is a tuple, and a list never equals a "
        "tuple."
    ),
    "name": later("It passes with `{other}` in place of `{subject}` on line {line}."),
    "if-for-while": later(
        "The `if` on line {line} runs once. It passes if that runs for as long as its test is true."
    ),
    "too-soon": later(
        "It passes if line {line}, `{subject}`, comes after the statement that follows it."
    ),
    "needless": later("It passes without line {line}, `{subject}`."),
    "zero-is-false": later(
        "On line {line}, the test `{subject}` is false for 0 as well as for None."
    ),
    "rounded": later(
        "On line {line}, `round` takes a half to the nearest even number, and so sometimes down."
    ),
    "any-item": later(
        "On line {line}, `{subject}` takes any item out of the set, and not the one that was added."
    ),
}


_REARRANGING = {
    "too-far-in",
    "too-far-out",
    "no-else",
    "elif",
    "not-reset",
    "drift",
    "reset-in-loop",
}
_REARRANGING |= {"too-soon", "needless", "if-for-while"}


@dataclass(frozen=True)
class Repair:
    edit: Edit
    filename: str

    @property
    def is_slip(self) -> bool:
        return self.edit.kind in _SLIPS

    @property
    def is_roundabout(self) -> bool:
        """Whether it rearranges statements, and so may only happen to avoid the fault."""
        return self.edit.kind in _REARRANGING

    @property
    def message(self) -> Message:
        edit = self.edit
        template = (_SLIPS | _SMALL)[edit.kind]
        return Message(
            edit.kind, template, line=edit.line, subject=edit.subject[:70], other=edit.other
        )

    @property
    def where(self) -> str:
        code = linecache.getline(self.filename, self.edit.line).strip()
        return say("line {line}: {code}", line=self.edit.line, code=code)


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


class _Workshop:
    """Builds edited copies of a function, and tries them."""

    def __init__(self, evidence: Evidence, trials: list[Trial]) -> None:
        self.evidence, self.deadline = evidence, time.monotonic() + SECONDS
        self.trials = sorted(trials, key=lambda t: (not t.fault or t.cost > CHEAP, t.cost))
        self._judged: dict[tuple[int, str], bool] = {}

    def build(self, source: str) -> Callable[..., Any] | None:
        function: Any = self.evidence.function
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        try:
            names = {**function.__globals__, **{name: cell.cell_contents for name, cell in cells}}
            exec(compile(source, "<edited>", "exec"), names)
        except Exception:
            return None
        built: Callable[..., Any] = names[function.__code__.co_name]
        return built

    def run(self, function: Callable[..., Any], trial: Trial) -> Run:
        self.evidence.memory.restore()
        allowed = 4000 + 10 * max(trial.cost, trial.run.lines if trial.run.returned else 0)
        return call(function, trial.args, self.deadline, max_lines=allowed)

    def is_right(self, run: Run, trial: Trial) -> bool:
        if not run.returned or run.changed:
            return False
        key = id(trial), repr(run.value)
        if key not in self._judged:  # a judge may draw a picture, which is slow
            self._judged[key] = not self.evidence.judge(trial.args, run.value, trial.expected)
        return self._judged[key]

    def passes(self, source: str) -> bool:
        function = self.build(source)
        for n, trial in enumerate(self.trials if function else ()):
            if function and not self.is_right(self.run(function, trial), trial):
                self.trials.insert(0, self.trials.pop(n))  # it may well stop the next edit too
                return False
        return function is not None


def find_repair(evidence: Evidence, trials: list[Trial], given: str = "") -> Repair | None:
    """Return an edit to the function's own file after which it is right on all these trials.

    Lines that are also in the `given` solution are tried last.
    """
    try:
        code = Code(_source_of(evidence.function))
    except (AttributeError, StopIteration, SyntaxError, ValueError, RecursionError):
        return None  # it has no source at hand
    workshop, text = _Workshop(evidence, trials), code.data.decode()
    lines, known = text.split("\n"), set(given.split("\n"))
    if sum(map(bool, lines)) > MAX_LINES or workshop.passes(text):  # then the fault is elsewhere
        return None
    edits = sorted(
        edits_of(code), key=lambda e: e.kind not in _SLIPS and lines[e.line - 1] in known
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python's own doubts about an edit
        in_time = takewhile(lambda _: time.monotonic() < workshop.deadline, edits)
        found = next((edit for edit in in_time if workshop.passes(code.edited(edit))), None)
    evidence.memory.restore()
    return found and Repair(found, evidence.function.__code__.co_filename)
