"""What an exception tells of a program: where it was raised, and whether at a grid's edge."""

import ast
import linecache
from collections import Counter
from itertools import islice
from types import TracebackType
from typing import Any

from ..limits import is_students
from ..records import Ending, Line
from ..values import is_square

_CHANGE_NOTHING = (ast.Name, ast.Attribute, ast.Subscript, ast.Tuple, ast.Constant, ast.BinOp)


def _line_of(entry: TracebackType) -> Line:
    return entry.tb_frame.f_code.co_filename, entry.tb_lineno


def last_own(error: BaseException) -> TracebackType | None:
    """Return the innermost entry of a traceback that is in the student's code.

    Where a recursion went too deep, the last call had hardly begun, and so tells nothing. Then
    only the line at which most calls wait counts.
    """
    own, entry = [], error.__traceback__
    while entry:
        own += [entry] * is_students(entry.tb_frame.f_code.co_filename)
        entry = entry.tb_next
    if own and isinstance(error, RecursionError):
        [(busiest, _)] = Counter(map(_line_of, own)).most_common(1)
        own = [entry for entry in own if _line_of(entry) == busiest]
    return own[-1] if own else None


def failing_expression(entry: TracebackType) -> ast.expr | None:
    """Return the expression that raised, if the source is at hand and it lies on one line."""
    code = entry.tb_frame.f_code
    line, end, left, right = next(islice(code.co_positions(), entry.tb_lasti // 2, None))
    text = linecache.getline(code.co_filename, line or 0).encode()[left:right]
    try:
        return ast.parse(text, mode="eval").body if line == end else None
    except (SyntaxError, ValueError):
        return None


def value_of(node: ast.expr, entry: TracebackType) -> Any:
    """Work out an expression again in the frame that failed, or return None if that is unsafe."""
    parts = (part for part in ast.walk(node) if isinstance(part, ast.expr))
    if not all(isinstance(part, (*_CHANGE_NOTHING, ast.UnaryOp)) for part in parts):
        return None
    try:
        frame = entry.tb_frame
        return eval(ast.unparse(node), frame.f_globals, dict(frame.f_locals))
    except Exception:
        return None


def _is_grid(value: Any) -> bool:
    if isinstance(value, dict):
        return len(value) >= 9 and all(map(is_square, value))
    rows = value.tolist() if hasattr(value, "tolist") else value
    return (
        isinstance(rows, list)
        and len(rows) >= 3
        and all(isinstance(row, list) and len(row) == len(rows[0]) >= 3 for row in rows)
    )


def _is_past_edge(error: BaseException, entry: TracebackType) -> bool:
    node = failing_expression(entry) if isinstance(error, LookupError) else None
    if not isinstance(node, ast.Subscript):
        return False
    indexed = value_of(node.value, entry)
    if isinstance(indexed, dict) and not is_square(value_of(node.slice, entry)):
        return False
    outer = value_of(node.value.value, entry) if isinstance(node.value, ast.Subscript) else None
    is_flat_board = isinstance(indexed, list) and len(indexed) in {n * n for n in range(4, 13)}
    return _is_grid(indexed) or _is_grid(outer) or is_flat_board


def ending_of(error: BaseException, moment: int) -> Ending:
    entry = last_own(error)
    line = entry and _line_of(entry)
    if isinstance(error, RecursionError) and entry:
        words = " ".join(str(error).split()[:4])  # without where in Python itself
        return Ending("raised", moment, line, "RecursionError", words)
    if isinstance(error, MemoryError):
        return Ending("memory", moment, line)
    if isinstance(error, SyntaxError) and not entry:
        line = error.filename or "", error.lineno or 1
        return Ending("raised", moment, line, type(error).__name__, error.msg)
    past_edge = entry is not None and _is_past_edge(error, entry)
    return Ending("raised", moment, line, type(error).__name__, str(error)[:300], past_edge)
