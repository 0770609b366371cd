"""Finds the line that put a wrong part into an answer, and the values at that moment."""

import ast
import linecache
from collections.abc import Callable
from types import FrameType
from typing import Any

from .._support.messages import say
from ..watching.values import brief, is_square, plain, squares
from .reasons import wrong_cell
from .trials import Evidence, Trial

Reading = Callable[[Any], object]  # what a list has in the place that is wrong


def _wrong_part(trial: Trial) -> tuple[str, Reading] | None:
    if cell := wrong_cell(trial):
        row, col = cell
        label = say("Square {square} was last written at", square=cell)
        return label, lambda table: table[row][col]
    is_plain = trial.fault and not trial.fault.kind  # a search may have other right answers
    found = squares(trial.got) if is_plain and isinstance(trial.expected, list) else None
    if extra := next((square for square in found or () if square not in trial.expected), None):
        return say("{item} was put in at", item=extra), lambda items: extra in items or None
    return None


def _read(reading: Reading, value: object) -> object:
    try:
        return reading(value) if isinstance(value, list | set) else None
    except (LookupError, TypeError):
        return None


def _moment(frame: FrameType) -> tuple[str, int, dict[str, Any]]:
    code = frame.f_code
    own = (name for name in code.co_varnames + code.co_cellvars if name[0].isalpha())
    names = [name for name in own if name not in code.co_varnames[: code.co_argcount]]
    values = {name: frame.f_locals.get(name) for name in names or code.co_varnames}
    small = {n: v for n, v in values.items() if isinstance(v, int | float | str) or is_square(v)}
    return code.co_filename, frame.f_lineno, small


def quoted_line(file: str, line: int) -> str:
    """Return a line with its number, or nothing if its text is not at hand."""
    text = linecache.getline(file, line).strip()
    return text and say("line {line}: {code}", line=line, code=text)


def guard_of(file: str, line: int) -> str:
    """Return the innermost `if` that a line stands under."""
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except SyntaxError:
        return ""
    tests = (node for node in ast.walk(tree) if isinstance(node, ast.If))
    over = [t.lineno for t in tests if t.lineno < line <= (t.body[-1].end_lineno or 0)]
    return quoted_line(file, max(over)) if over else ""


def first_change(evidence: Evidence) -> list[tuple[str, str]]:
    """Return the line that first changes an input."""
    given: list[Any] = []
    lines: list[tuple[str, int]] = []  # those that began with the input still whole

    def watch(frame: FrameType) -> None:
        code = frame.f_code
        if not lines:
            given.extend(frame.f_locals.get(name) for name in code.co_varnames[: len(args)])
        if plain(given) == plain(args):
            lines.append((code.co_filename, frame.f_lineno))

    args = evidence.first.args
    where = quoted_line(*lines[-1]) if evidence.repeats(watch) and lines else ""
    return [(say("The input was changed at"), where)] if where else []


def origin(evidence: Evidence) -> list[tuple[str, str]]:
    """Return lines of evidence, if the answer is a list that is changed in place."""
    if not (part := _wrong_part(evidence.first)):
        return []
    (label, reading), is_item = part, not wrong_cell(evidence.first)
    seen: dict[int, tuple[Any, object]] = {}  # each list by its id, with what was read in it
    changes: dict[int, tuple[str, int, dict[str, Any]]] = {}
    before: dict[FrameType, tuple[str, int, dict[str, Any]]] = {}

    def watch(frame: FrameType) -> None:
        for value in (each for each in frame.f_locals.values() if isinstance(each, list | set)):
            now = _read(reading, value)
            if frame in before and id(value) in seen and seen[id(value)][1] != now:
                changes[id(value)] = before[frame]
            seen[id(value)] = value, now
        before[frame] = _moment(frame)

    if not evidence.repeats(watch):
        return []
    for key, (file, line, values) in changes.items():
        where = quoted_line(file, line)
        if where and plain(seen[key][0]) == evidence.first.got:
            shown = ", ".join(f"{name} = {brief(value)}" for name, value in values.items())
            rows = (
                (label, where),
                (say("After the test on"), guard_of(file, line) if is_item else ""),
                (say("Values there"), shown),
            )
            return [row for row in rows if row[1]]
    return []
