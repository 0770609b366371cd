"""What can be watched: a learner's script, or one call of a function. Each can be run again."""

import ast
import linecache
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from types import ModuleType
from typing import Any

from ..limits import is_students
from ..state import State
from ..values import Args, fresh
from .surroundings import replaced, unattended

_LANGUAGES = {
    "java": r"\bSystem\.out\b|\bstatic\s+void\s+main\b|^\s*(public\s+)?class\s+\w+\s*\{",
    "c++": r"\bstd::|\bcout\s*<<|\busing\s+namespace\b|#\s*include\s*<(iostream|bits/)",
    "javascript": r"\bconsole\.log\b|\bfunction\s*\w*\s*\(|^\s*(let|const|var)\s+\w+\s*=",
    "c": r"#\s*include\s*[<\"]|\b(int|void|bool)\s+\w+\s*\([^)]*\)\s*\{",
    "other": r"(?s)(?:[;{]\s*$.*?){4}|\bfunc\s+main\b|\bfn\s+main\b|^\s*end\s*$",
}


def language_of(source: str) -> str:
    """Return "python", unless it is not Python and has the look of something else."""
    try:
        ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        if not re.search(r"(?m)^\s*def \w+\(.*\)", source):
            found = (
                name for name, sign in _LANGUAGES.items() if re.search(sign, source[:20_000], re.M)
            )
            return next(found, "python")
    return "python"


def _new_seed() -> int:
    return int.from_bytes(os.urandom(4))


@dataclass(frozen=True)
class Calling:
    """One call of a function. Afterwards its global variables are as they were."""

    function: Callable[..., Any]
    args: Args
    typed: str = ""
    is_rerun: bool = False
    seed: int = field(default_factory=_new_seed)
    state: State = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "state", State(self.function))

    def __call__(self) -> None:
        try:
            with unattended(self.typed, self.seed, self.is_rerun):
                value = self.function(*fresh(self.args))
                for _ in (
                    value if hasattr(value, "__next__") else ()
                ):  # a generator works as it is read
                    pass
        finally:
            sys.settrace(None)
            self.state.restore()


@dataclass(frozen=True)
class Program:
    """A script, run as `python script.py` would run it."""

    source: str
    typed: str = ""  # what `input()` reads
    filename: str = "<your program>"
    is_rerun: bool = False  # so whatever it writes to files is thrown away
    seed: int = field(default_factory=_new_seed)

    def __call__(self) -> None:
        self.execute(self.source, {})

    def execute(self, tree: ast.Module | str, names: dict[str, Any]) -> None:
        lines = self.source.splitlines(keepends=True)
        linecache.cache[self.filename] = len(self.source), None, lines, self.filename
        main, modules, ours = ModuleType("__main__"), set(sys.modules), sys.modules["__main__"]
        vars(main).update(names, __file__=self.filename, exit=sys.exit, quit=sys.exit)
        code = compile(tree, self.filename, "exec", dont_inherit=True)
        sys.modules["__main__"] = main
        try:
            with (
                unattended(self.typed, self.seed, self.is_rerun),
                replaced((sys, "argv", [self.filename])),
            ):
                exec(code, vars(main))
        finally:
            sys.modules["__main__"] = ours
            for name in set(sys.modules) - modules:  # the next run imports the student's afresh
                if is_students(getattr(sys.modules[name], "__file__", None) or "<frozen>"):
                    del sys.modules[name]

    def resized(self, rows: int, cols: int, side: int) -> "Program | None":
        """Return the program with another board, if it names its size or asks for it.

        A size that stands inside `range(...)` or a comparison is left, as 8 also counts the moves.
        """
        size, lines = rows * cols, self.source.encode().splitlines(keepends=True)
        counts: dict[object, int] = {size + n: side * side + n for n in (-1, 0, 1)}
        tree, sizes = ast.parse(self.source), []
        for node in ast.walk(tree):
            if isinstance(node, ast.Assign | ast.AnnAssign | ast.keyword) and node.value:
                sizes += node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]
            elif isinstance(node, ast.arguments):
                sizes += node.defaults
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") != "range":
                sizes += node.args
        numbers = [
            n for n in ast.walk(tree) if isinstance(n, ast.Constant) and type(n.value) is int
        ]
        for node in sorted(numbers, key=lambda node: -node.col_offset):
            is_side = node in sizes and node.value in (rows, cols)
            if new := side if is_side else counts.get(node.value):
                line = lines[node.lineno - 1]
                lines[node.lineno - 1] = b"%b%d%b" % (
                    line[: node.col_offset],
                    new,
                    line[node.end_col_offset :],
                )
        typed = re.sub(rf"\b({rows}|{cols})\b", str(side), self.typed)
        changed = replace(self, source=b"".join(lines).decode(), typed=typed)
        return None if changed == self else replace(changed, is_rerun=True)
