"""Edits of one operator, number, name or call."""

import ast
from collections.abc import Iterator
from copy import copy
from string import ascii_lowercase
from typing import Any

from .code import Code, Edit, method_of, names_in, owner_of

_COMPARISONS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt, ast.GtE],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.LtE],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE, ast.In, ast.Lt, ast.Gt],
    ast.NotEq: [ast.Eq, ast.NotIn],
    ast.In: [ast.NotIn, ast.Eq],
    ast.NotIn: [ast.In],
    ast.Is: [ast.Eq, ast.IsNot],
    ast.IsNot: [ast.NotEq, ast.Is],
}
_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitXor: [ast.Pow],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_PAIRS = [
    ("min", "max"),
    ("any", "all"),
    ("append", "extend"),
    ("lcm", "gcd"),
    ("pop", "popleft"),
    ("keys", "values"),
    ("remove", "discard"),
]
_RIVALS = {a: b for pair in _PAIRS for a, b in (pair, pair[::-1])}


def _with(node: Any, **parts: Any) -> str:
    changed = copy(node)
    vars(changed).update(parts)
    return ast.unparse(changed)


def _comparisons(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Compare):
        for n, old in enumerate(node.ops):
            for new in _COMPARISONS[type(old)]:
                text = _with(node, ops=[*node.ops[:n], new(), *node.ops[n + 1 :]])
                yield code.edit(
                    "comparison", node, text, likeness=(type(old), new, n, len(node.ops))
                )


def _only_one_value(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Compare):
        if len(node.ops) == 1 and isinstance(node.ops[0], ast.Lt | ast.Gt):
            step = "- 1" if isinstance(node.ops[0], ast.Lt) else "+ 1"
            text = f"({code.text(node.left)}) == ({code.text(node.comparators[0])}) {step}"
            yield code.edit("comparison", node, text)


def _operators(code: Code) -> Iterator[Edit]:
    for node in code.any_of(ast.BinOp, ast.BoolOp, ast.AugAssign):
        for new in _OPERATORS.get(type(node.op), ()):
            kind = {ast.Div: "float", ast.And: "and-or", ast.Or: "and-or"}.get(
                type(node.op), "operator"
            )
            yield code.edit(kind, node, _with(node, op=new()), likeness=(type(node.op), new))
    for pair in code.all(ast.BinOp):
        if isinstance(pair.op, ast.Sub | ast.FloorDiv | ast.Mod | ast.Add):
            yield code.edit(
                "order", pair, _with(pair, left=pair.right, right=pair.left), likeness="turned"
            )
        if isinstance(pair.op, ast.Sub):
            yield code.edit("no-abs", pair, f"abs({code.text(pair)})", likeness="abs")
    for step in code.all(ast.AugAssign):
        yield code.edit("operator", step, f"{code.text(step.target)} = {code.text(step.value)}")


def _overwrites(code: Code) -> Iterator[Edit]:
    for store in code.all(ast.Assign):
        target, value = store.targets[0], code.text(store.value)
        if isinstance(target, ast.Name | ast.Subscript):
            yield code.edit("overwrites", store, f"{code.text(target)} += {value}")
        if isinstance(target, ast.Name) and target.id not in names_in(store.value):
            yield code.edit("not-multiplied-in", store, f"{target.id} *= {value}")


def _constants(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Constant):
        parent = code.parents[node]
        if isinstance(node.value, bool):
            yield code.edit("truth", node, str(not node.value), likeness="truth")
        if isinstance(parent, ast.Return):
            for value in ("None", "False", "0", "1", "[]") if node.value is not ... else ():
                yield code.edit("returned", parent, f"return {value}")
        if isinstance(node.value, str) and len(set(node.value) & set(ascii_lowercase)) > 7:
            yield code.edit("alphabet", node, repr(ascii_lowercase))
        if type(node.value) is int:
            is_negated = isinstance(parent, ast.UnaryOp)
            whole, number = (parent, -node.value) if is_negated else (node, node.value)
            larger = (
                [9, 10**30] if isinstance(code.parents[whole], ast.Assign) and number > 2 else []
            )
            for new in dict.fromkeys(
                [number + 1, number - 1, -number, *larger, *[number + 2, number - 2] * (number > 2)]
            ):
                if new != number:
                    yield code.edit("number", whole, str(new), likeness=(number, new))
    for leaving in code.all(ast.Return):
        if leaving.value and not isinstance(leaving.value, ast.Constant):
            yield code.edit("returned", leaving, "return None")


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
            for sign in "+-":
                yield code.edit(
                    "off-by-one",
                    node,
                    f"({code.text(node)}) {sign} 1",
                    likeness=(sign, type(parent), code.text(node)[:4] == "len("),
                )
        elif (
            isinstance(parent, ast.BinOp)
            and isinstance(parent.op, ast.FloorDiv)
            and node is parent.left
        ):
            yield code.edit(
                "off-by-one", parent, f"(({code.text(node)}) + 1) // ({code.text(parent.right)})"
            )


def _orders(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Tuple):
        if len(node.elts) == 2:
            span = code.instead(node, ", ".join(map(code.text, node.elts[::-1])).join("()"))
            yield Edit("order", node.lineno, code.text(node), (span,), likeness=code.text(node))
    for call in code.all(ast.Call):
        for n in range(len(call.args) - 1):
            turned = [*call.args[:n], call.args[n + 1], call.args[n], *call.args[n + 2 :]]
            yield code.edit("order", call, _with(call, args=turned))
    for item in code.all(ast.Subscript):
        if isinstance(inner := item.value, ast.Subscript):
            text = f"{code.text(inner.value)}[{code.text(item.slice)}][{code.text(inner.slice)}]"
            yield code.edit("order", item, text, likeness=code.text(inner.value))


def _calls(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        name = method_of(call) or getattr(call.func, "id", "")
        if name in _RIVALS:
            start = code.end(call.func) - len(name)
            yield Edit("function", call.lineno, name, ((start, start + len(name), _RIVALS[name]),))
        if name == "append" and len(call.args) == 2:
            yield code.edit("two-items", call, _with(call, args=[ast.Tuple(call.args)]))
    for test in code.any_of(ast.If, ast.While, ast.IfExp):
        yield code.edit("backwards-test", test.test, f"not ({code.text(test.test)})")
    for negation in code.all(ast.UnaryOp):
        if isinstance(negation.op, ast.Not):
            yield code.edit("backwards-test", negation, code.text(negation.operand))
    for both in code.all(ast.BoolOp):
        for value in both.values:
            rest = _with(both, values=[other for other in both.values if other is not value])
            yield code.edit("needless-test", both, rest)._replace(subject=code.text(value))
    for guard in code.all(ast.If):
        if not guard.orelse:
            yield code.edit("needless-test", guard.test, "True")
    for listed in code.all(ast.List):
        if len(listed.elts) == 2:
            yield code.edit("list-for-tuple", listed, code.text(listed)[1:-1], likeness="tuple")


def _totals(code: Code) -> Iterator[Edit]:
    """A sum begins at 0 and a product at 1, so the two change together."""
    steps: list[tuple[ast.stmt, ast.expr, ast.expr]]
    steps = [(step, step.target, step.value) for step in code.all(ast.AugAssign)]
    steps += [
        (step, step.targets[0], step.value.right)
        for step in code.all(ast.Assign)
        if isinstance(step.value, ast.BinOp)
        and code.text(step.value.left) == code.text(step.targets[0])
    ]
    for step, target, added in steps:
        name, value = code.text(target), code.text(added)
        starts = (s.value for s in code.all(ast.Assign) if code.text(s.targets[0]) == name)
        for start in [each for each in starts if isinstance(each, ast.Constant)][:1]:
            for text, first in (
                (f"{name} *= {value}", 1),
                (f"{name} += {value}", 0),
                (f"{name} = __import__('math').lcm({name}, {value})", 1),
            ):
                edit = code.edit("combined", step, text)
                yield edit._replace(spans=(*edit.spans, code.instead(start, str(first))))
    for call in code.all(ast.Call):
        if (method_of(call) or getattr(call.func, "id", "")) in ("sum", "prod", "max") and len(
            call.args
        ) == 1:
            for function in "sum({})", "__import__('math').prod({})", "__import__('math').lcm(*{})":
                yield code.edit("combined", call, function.format(f"({ast.unparse(call.args[0])})"))


def _roundings(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.BinOp):
        if isinstance(node.op, ast.FloorDiv):
            text = f"int(({code.text(node.left)}) / ({code.text(node.right)}))"
            yield code.edit("rounds-down", node, text, likeness="towards-zero")


def _surprises(code: Code) -> Iterator[Edit]:
    for test in code.any_of(ast.If, ast.IfExp):
        if isinstance(test.test, ast.Name | ast.Subscript | ast.Call):
            yield code.edit("zero-is-false", test.test, f"{code.text(test.test)} is not None")
    for either in code.all(ast.BoolOp):
        if isinstance(either.op, ast.Or) and isinstance(either.values[0], ast.Call | ast.Subscript):
            value, default = code.text(either.values[0]), code.text(either.values[-1])
            text = f"{value} if {value} is not None else {default}"
            yield code.edit("zero-is-false", either, text)._replace(subject=value)
    for call in code.all(ast.Call):
        if getattr(call.func, "id", "") == "round" and len(call.args) == 1:
            yield code.edit("rounded", call, f"-(-({code.text(call.args[0])}) // 1)")
        adds = (each for each in code.all(ast.Call) if method_of(each) == "add" and each.args)
        for add in adds if method_of(call) == "pop" and not call.args else ():
            if owner_of(add) == owner_of(call):
                yield code.edit(
                    "any-item", call, f"{owner_of(call)}.remove({ast.unparse(add.args[0])})"
                )


def _directions(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if (method_of(call) or getattr(call.func, "id", "")) in ("sort", "sorted"):
            others = [keyword for keyword in call.keywords if keyword.arg != "reverse"]
            turned = [ast.keyword("reverse", ast.Constant(True))] * (others == call.keywords)
            yield code.edit("direction", call, _with(call, keywords=others + turned))
        if getattr(call.func, "id", "") in ("sorted", "reversed", "set") and len(call.args) == 1:
            yield code.edit("function", call, f"list({ast.unparse(call.args[0])})")._replace(
                subject=code.text(call.func)
            )
    for part in code.all(ast.Subscript):
        if isinstance(part.slice, ast.Slice) and isinstance(part.ctx, ast.Load):
            yield code.edit("direction", part, f"{code.text(part)}[::-1]")


def _slices(code: Code) -> Iterator[Edit]:
    for part in code.all(ast.Subscript):
        for bound in "lower", "upper":
            if getattr(part.slice, bound, None) and isinstance(part.ctx, ast.Load):
                text = f"{code.text(part.value)}[{_with(part.slice, **{bound: None})}]"
                yield code.edit("slice-bound", part, text)


def _values_for_numbers(code: Code) -> Iterator[Edit]:
    for number in code.all(ast.Constant):
        is_added = isinstance(code.parents[number], ast.AugAssign | ast.Assign | ast.BinOp)
        for name in code.variables(number) if is_added and type(number.value) is int else ():
            if name not in _being_built(code, number) and not _is_power(code, number):
                yield code.edit("fixed-value", number, name, name, (number.value, name))


def _is_power(code: Code, node: ast.AST) -> bool:
    return any(
        isinstance(getattr(each, "op", 0), ast.Pow | ast.LShift) for each in code.above(node)
    )


def _being_built(code: Code, node: ast.AST) -> set[str]:
    """A value that is built from itself can grow so fast that one line never ends."""
    calls = (each for each in code.above(node) if method_of(each))
    products = (each for each in code.above(node) if isinstance(getattr(each, "op", 0), ast.Mult))
    return {owner_of(call) for call in calls} | {n for each in products for n in names_in(each)}


def _names(code: Code) -> Iterator[Edit]:
    for name in code.all(ast.Name):
        parent, variables = code.parents[name], code.variables(name)
        is_called = isinstance(parent, ast.Call) and parent.func is name
        if not is_called and (isinstance(name.ctx, ast.Load) or isinstance(parent, ast.AugAssign)):
            for other in variables if name.id in variables else ():
                if other != name.id and other not in _being_built(code, name):
                    span = code.instead(name, other)
                    yield Edit("name", name.lineno, name.id, (span,), other, (name.id, other))


KINDS = [
    _surprises,
    _comparisons,
    _operators,
    _constants,
    _overwrites,
    _calls,
    _totals,
    _roundings,
    _directions,
    _orders,
    _off_by_one,
    _only_one_value,
    _slices,
    _names,
    _values_for_numbers,
]
