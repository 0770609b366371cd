"""Edits that put another value in the place of one."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations, takewhile
from typing import Any

from .code import Code, Edit, method_of, names_in, owner_of, rewritten

_ROW, _COLUMN = re.compile(r"row|hang|\bn?r\d?\b"), re.compile(r"col|lie|\bn?c\d?\b")


def _orders(code: Code) -> Iterator[Edit]:
    for node in sorted(code.all(ast.Tuple), key=lambda n: isinstance(n.ctx, ast.Store)):
        if len(node.elts) == 2:
            text = rewritten(node, elts=node.elts[::-1])
            yield code.edit("order", node, text, text, code.text(node))
    for call in code.all(ast.Call):
        for n in range(len(call.args) - 1):
            turned = [*call.args[:n], call.args[n + 1], call.args[n], *call.args[n + 2 :]]
            text = rewritten(call, args=turned)
            yield code.edit("order", call, text, text)
    for item in code.all(ast.Subscript):
        if isinstance(inner := item.value, ast.Subscript):
            text = f"{code.text(inner.value)}[{code.text(item.slice)}][{code.text(inner.slice)}]"
            first, second = code.text(inner.slice), code.text(item.slice)
            if not (_ROW.search(first) and _COLUMN.search(second)):  # or the fault is further back
                kind = "order" if first.isdigit() or second.isdigit() else "axes"
                yield code.edit(kind, item, text, text, code.text(inner.value))


def _is_count(code: Code, node: ast.expr) -> bool:
    """Return whether a node stands where a whole number does."""
    parent = code.parents[node]
    if isinstance(parent, ast.Call):
        return getattr(parent.func, "id", "") in ("range", "str", "chr") and node in parent.args
    if isinstance(parent, ast.Subscript):
        return node is parent.slice and not isinstance(node, ast.Slice | ast.Tuple)
    is_number = (
        isinstance(node, ast.BinOp | ast.Name)
        or code.text(node).startswith("len(")
        or method_of(node) == "index"
    )
    holders = ast.Slice | ast.Compare | ast.Return | ast.Assign | ast.Tuple | ast.Call
    return (
        is_number
        and isinstance(parent, holders)
        and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    )


def _off_by_one(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.expr):
        parent = code.parents[node]
        is_argument = (
            isinstance(parent, ast.Call) and node in parent.args and isinstance(node, ast.Name)
        )
        if (is_argument or _is_count(code, node)) and not isinstance(node, ast.Constant):
            for sign, step in ("+", ast.Add()), ("-", ast.Sub()):
                text = ast.unparse(ast.BinOp(node, step, ast.Constant(1)))
                text = text.removesuffix(" - 1 + 1").removesuffix(" + 1 - 1")
                if text.endswith(f" {sign} 1" * 2):  # that is another number, not a new term
                    continue
                likeness = sign, type(parent), code.text(node)[:4] == "len("
                yield code.in_context("off-by-one", node, text, likeness)
        elif (
            isinstance(parent, ast.BinOp)
            and isinstance(parent.op, ast.FloorDiv)
            and node is parent.left
        ):
            text = rewritten(parent, left=ast.BinOp(node, ast.Add(), ast.Constant(1)))
            yield code.edit("off-by-one", parent, text, text)


def _limits(code: Code) -> Iterator[Edit]:
    for loop in code.all(ast.For):
        if isinstance(span := loop.iter, ast.Call) and code.text(span.func) == "range":
            if 0 < len(span.args) < 3:
                edit = code.edit("too-low", span.args[-1], f"3 * ({code.text(span.args[-1])}) + 9")
                yield edit._replace(subject=code.text(span))


def _only_one_value(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Compare):
        if len(node.ops) == 1 and isinstance(node.ops[0], ast.Lt | ast.Gt):
            if type(bound := getattr(node.comparators[0], "value", None)) is int:
                nearest = ast.Constant(bound + (-1 if isinstance(node.ops[0], ast.Lt) else 1))
                text = rewritten(node, ops=[ast.Eq()], comparators=[nearest])
                yield code.edit("only-one-value", node, text, ast.unparse(nearest))


def _slices(code: Code) -> Iterator[Edit]:
    for part in code.all(ast.Subscript):
        for bound in "lower", "upper":
            if getattr(part.slice, bound, None) and isinstance(part.ctx, ast.Load):
                text = f"{code.text(part.value)}[{rewritten(part.slice, **{bound: None})}]"
                yield code.edit("slice-bound", part, text)


def _numbers_for_values(code: Code) -> Iterator[Edit]:
    limits = (side for test in code.all(ast.Compare) for side in test.comparators)
    numbers = ["0", "1", "-1", "None", *filter(str.isdigit, map(code.text, limits))]
    for store in code.all(ast.Assign):
        for number in dict.fromkeys(numbers) if not isinstance(store.value, ast.Constant) else ():
            text = f"{code.text(store.targets[0])} = {number}"
            yield code.edit("plain-number", store, text, text)
    for step in code.all(ast.AugAssign):
        if not isinstance(step.value, ast.Constant):
            yield code.in_context("plain-number", step.value, "1", None)


def is_power(code: Code, node: ast.AST) -> bool:
    return any(
        isinstance(getattr(each, "op", 0), ast.Pow | ast.LShift) for each in code.above(node)
    )


def _factors(node: ast.AST) -> set[str]:
    """Return the names in a product, but for those that are only passed to a call."""
    parts = () if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
    return {node.id} if isinstance(node, ast.Name) else {n for p in parts for n in _factors(p)}


def _being_built(code: Code, node: ast.AST) -> set[str]:
    """A value that is built from itself can grow so fast that one line never ends."""
    calls = (each for each in code.above(node) if method_of(each))
    around = list(takewhile(lambda each: not isinstance(each, ast.Call), code.above(node)))
    products = (each for each in around if isinstance(getattr(each, "op", 0), ast.Mult))
    return {owner_of(call) for call in calls} | {n for each in products for n in _factors(each)}


def _names(code: Code) -> Iterator[Edit]:
    for name in code.all(ast.Name):
        parent, variables = code.parents[name], code.variables(name)
        is_called = isinstance(parent, ast.Call) and parent.func is name
        if not is_called and (isinstance(name.ctx, ast.Load) or isinstance(parent, ast.AugAssign)):
            for other in variables if name.id in variables else ():
                if other != name.id and other not in _being_built(code, name):
                    yield code.in_context("name", name, other, (name.id, other))


def _other_side(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Attribute):
        if other := {"rows": "cols", "cols": "rows"}.get(node.attr):
            yield code.in_context("name", node, rewritten(node, attr=other), node.attr)


def _other_square(code: Code) -> Iterator[Edit]:
    """Put the row and the column of one square in the place of another's."""
    pairs: list[tuple[ast.expr, list[ast.expr]]] = [(n, n.elts) for n in code.all(ast.Tuple)]
    for item in code.all(ast.Subscript):
        pairs += [(item, [item.value.slice, item.slice])] if hasattr(item.value, "slice") else []
    pairs = [(n, parts) for n, parts in pairs if [type(p) for p in parts] == [ast.Name] * 2]
    squares = dict.fromkeys(tuple(map(code.text, parts)) for _, parts in pairs)
    for node, parts in (p for p in pairs if isinstance(getattr(p[1][0], "ctx", 0), ast.Load)):
        for names in (square for square in squares if not set(square) & names_in(node)):
            spans = tuple(map(code.instead, parts, names))
            other = ", ".join(names)
            yield Edit("other-square", node.lineno, code.text(node), spans, other, (other,))


def _names_exchanged(code: Code) -> Iterator[Edit]:
    steps = code.any_of(ast.Return, ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.While)
    for step in steps:
        is_item = isinstance(getattr(step, "targets", [0])[0], ast.Subscript)
        value = step if is_item else getattr(step, "test", None) or step.value
        if value and value.lineno == value.end_lineno:
            yield from exchanges(code, "exchanged", value)


def exchanges(code: Code, kind: str, node: Any) -> Iterator[Edit]:
    """Yield the edits that let two variables change places all through a node."""
    names = [n for n in ast.walk(node) if isinstance(n, ast.Name)]
    own = [name for name in code.variables(node) if name in names_in(node)]
    for a, b in combinations(own[:5], 2):
        spans = tuple(code.instead(n, a if n.id == b else b) for n in names if n.id in (a, b))
        yield Edit(kind, node.lineno, a, spans, b)


def _values_for_numbers(code: Code) -> Iterator[Edit]:
    for number in code.all(ast.Constant):
        is_added = isinstance(code.parents[number], ast.AugAssign | ast.Assign | ast.BinOp)
        for name in code.variables(number) if is_added and type(number.value) is int else ():
            if name not in _being_built(code, number) and not is_power(code, number):
                for value in name, f"len({name})":
                    yield code.in_context("fixed-value", number, value, (number.value, value))


def _last_for_index(code: Code) -> Iterator[Edit]:
    for item in (each for each in code.all(ast.Subscript) if code.text(each.slice) == "-1"):
        for name in code.parameters(item):
            yield code.in_context("name", item.slice, name, None)


KINDS = [
    _orders,
    _off_by_one,
    _limits,
    _only_one_value,
    _slices,
    _names,
    _other_side,
    _other_square,
    _names_exchanged,
    _values_for_numbers,
    _numbers_for_values,
    _last_for_index,
]
