"""Edits that make up a further part for an expression. They are many, so they come last."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise, permutations, product

from .code import Code, Edit, as_one, assigned_in, method_of, names_in, owner_of, rewritten
from .values import exchanges, is_power

_SUMS = ast.Add | ast.Sub | ast.Mult | ast.FloorDiv | ast.Mod | ast.Div
_TOTALS = "sum", "any", "all", "len", "min", "max"
_BEGINNINGS = "{}[0]", "{}[-1]", "list({})", "set({})", "len({})", "next(iter({}))"
_FIRST_VALUES = "['']", "[[]]", "[0]", "[1]"
_PARTS = "len({})", "{}[0]", "{}[1]", "{}[-1]"
_HOLDERS = ast.Compare | ast.Return | ast.Assign | ast.AugAssign | ast.Tuple | ast.Call


def _tests(code: Code) -> Iterator[ast.expr]:
    for node in code.any_of(ast.If, ast.IfExp, ast.While):
        yield node.test
    for node in code.any_of(ast.ListComp, ast.SetComp, ast.GeneratorExp):
        yield from (test for loop in node.generators for test in loop.ifs)
    for leaving in code.all(ast.Return):
        if isinstance(leaving.value, ast.Compare | ast.BoolOp):
            yield leaving.value


def _values_in(code: Code, test: ast.expr) -> list[str]:
    """Return the variables and the items that a test compares or works with."""
    holders = ast.Compare | ast.BinOp | ast.Tuple
    parts = (node for node in ast.walk(test) if isinstance(node, ast.Name | ast.Subscript))
    return list(dict.fromkeys(code.text(p) for p in parts if isinstance(code.parents[p], holders)))


def _further_conditions(code: Code) -> Iterator[Edit]:
    texts = (
        n.value for n in code.all(ast.Constant) if isinstance(n.value, str) and len(n.value) < 4
    )
    constants = ["0", "1", *dict.fromkeys(repr(letter) for text in texts for letter in text)]
    for test in _tests(code):
        own = code.text(test)
        for value in _values_in(code, test)[:4]:
            for other in [*constants, *(name for name in code.parameters(test) if name != value)]:
                for kind, more in (
                    ("too-wide", f"and {value} == {other}"),
                    ("too-wide", f"and {value} != {other}"),
                    ("too-narrow", f"or {value} == {other}"),
                ):
                    text = ast.unparse(ast.parse(f"({own}) {more}"))
                    yield code.edit(kind, test, text, text)


def _borrowed_conditions(code: Code) -> Iterator[Edit]:
    """Join a test with a comparison that stands elsewhere, or ask only for a remainder."""
    others = dict.fromkeys(map(ast.unparse, code.all(ast.Compare)))
    for test in _tests(code):
        own = ast.unparse(test)
        for other in [each for each in others if each not in own][:12]:
            for kind, word in ("too-wide", "and"), ("too-narrow", "or"):
                text = ast.unparse(ast.parse(f"({own}) {word} {other}"))
                yield code.edit(kind, test, text, text)
    for side in code.any_of(ast.Name, ast.Call):
        if isinstance(code.parents[side], ast.Compare):
            yield code.in_context("name", side, f"{code.text(side)} % 2", None)


def _other_operators(code: Code) -> Iterator[Edit]:
    for node in code.any_of(ast.BinOp, ast.AugAssign):
        for op in (ast.Add, ast.Sub, ast.FloorDiv, ast.Mod) if isinstance(node.op, _SUMS) else ():
            text = rewritten(node, op=op())
            yield code.edit("operator", node, text, text)
    for test in code.all(ast.Compare):
        for relation in (ast.Lt, ast.Gt, ast.Eq, ast.NotEq) if len(test.ops) == 1 else ():
            text = rewritten(test, ops=[relation()])
            yield code.edit("comparison", test, text, text)


def _exchanged_in_a_loop(code: Code) -> Iterator[Edit]:
    for loop in code.any_of(ast.For, ast.While):
        if loop.end_lineno - loop.lineno < 5:
            yield from exchanges(code, "exchanged-in-loop", loop)


def _missing_factors(code: Code) -> Iterator[Edit]:
    for item in code.all(ast.Subscript):
        names = [node for node in ast.walk(item.slice) if isinstance(node, ast.Name)]
        for name in dict.fromkeys(node.id for node in names):
            others = [other for other in code.variables(item) if other != name]
            for other, sign in product(others[:12], ["*", "%", "//"]):
                text = re.sub(rf"\b{name}\b", f"{name} {sign} {other}", code.text(item))
                yield code.edit("missing-factor", item, text, text)


def _other_totals(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if (name := code.text(call.func)) in (*_TOTALS, "bool") and len(call.args) == 1:
            for other in _TOTALS:
                if other != name:
                    yield code.edit("function", call.func, other, other)
        if method_of(call) == "values":
            table = owner_of(call)
            yield code.edit("insertion-order", call, f"[{table}[_] for _ in sorted({table})]")
        if method_of(call) == "items":
            yield code.edit("insertion-order", call, f"sorted({code.text(call)})")


def _other_values(code: Code) -> Iterator[Edit]:
    """Put something that is made from a variable in the place of a name or a first value."""
    for node in code.any_of(ast.Name, ast.Constant):
        is_read = not isinstance(getattr(node, "ctx", None), ast.Store)
        if not is_read or not isinstance(code.parents[node], _HOLDERS):
            continue
        own, names = code.text(node), code.variables(node)[:8]
        if own in names or not (isinstance(node, ast.Name) or own in ("True", "False")):
            forms = [] if own in names else [*names, *(f"{name} + 1" for name in names)]
            if own in names and isinstance(code.parents[node], ast.Compare):  # so it cannot grow
                forms += [f"{own} * {name}" for name in names]
            if own in names and isinstance(code.parents[node], ast.Compare | ast.Call):
                forms += [f"{name}[-1]" for name in names if name != own]
                around = code.text(code.parents[node])
                forms += [f"len({name})" for name in names if f"len({name})" not in around]
            parts = [own] if own in names else code.parameters(node)
            forms += [form.format(part) for part in parts for form in _PARTS]
            yield from (code.in_context("name", node, text, (own, text)) for text in forms)


def _limits_together(code: Code) -> Iterator[Edit]:
    """The last row and the last column are often wrong in the same way."""
    for node in code.all(ast.Constant):
        if type(node.value) is int and node.value > 2:
            for step in 1, -1:
                yield code.in_context("number", node, str(node.value + step), step)


def _is_borrowable(code: Code, node: ast.expr) -> bool:
    """A power can grow so fast that one line never ends, and a call may be a whole search."""
    parts = list(ast.walk(node))
    is_risky = any(isinstance(part, ast.Pow | ast.LShift | ast.Store) for part in parts)
    calls = (code.text(part.func) for part in parts if isinstance(part, ast.Call))
    return not is_risky and len(parts) < 20 and set(calls) <= {*_TOTALS, "abs"}


def _borrowed_values(code: Code) -> Iterator[Edit]:
    """Put in the place of a value one that stands elsewhere, a variable, or a first value."""
    worked_out = code.any_of(ast.BinOp, ast.Subscript, ast.Call, ast.Tuple)
    pool = dict.fromkeys(ast.unparse(node) for node in worked_out if _is_borrowable(code, node))
    for node in code.all(ast.expr):
        holder = code.parents[node]
        is_whole = isinstance(holder, ast.stmt) and node is getattr(holder, "value", None)
        is_index = node is getattr(holder, "slice", None) and not isinstance(node, ast.Slice)
        is_item = node in (getattr(holder, "elt", None), getattr(holder, "iter", None))
        is_item |= (
            isinstance(node, ast.List | ast.Tuple | ast.Subscript) and type(holder) is ast.Call
        )
        is_item |= isinstance(node, ast.Call | ast.Subscript) and isinstance(holder, ast.List)
        if (is_whole or is_index or is_item) and node.lineno == node.end_lineno:
            names = code.variables(node)[:12] + sorted(names_in(holder) if is_item else ())
            texts = [*names, *list(pool)[:25]]
            if (is_whole or isinstance(holder, ast.List)) and not code.is_in_loop(holder):
                texts += [form.format(n) for n in code.parameters(node) for form in _BEGINNINGS]
                texts += _FIRST_VALUES
            elif isinstance(node, ast.Constant | ast.Name):
                texts += [f"{a}[{b}]" for a, b in permutations(names, 2) if f"{a}[" in str(pool)]
            for text in dict.fromkeys(texts) if not isinstance(holder, ast.Expr) else ():
                yield code.in_context("name", node, text, None)


def _borrowed_operands(code: Code) -> Iterator[Edit]:
    """Put in the place of an operand or an argument a value that stands elsewhere."""
    parts = code.any_of(ast.Subscript, ast.Call)
    pool = dict.fromkeys(ast.unparse(node) for node in parts if _is_borrowable(code, node))
    for node in code.any_of(ast.Name, ast.Subscript, ast.Constant):
        if isinstance(code.parents[node], ast.BinOp) and not is_power(code, node):
            sizes = [f"len({name}[0])" for name in code.parameters(node)]
            for text in [*list(pool)[:15], *sizes]:
                yield code.in_context("name", node, text, None)
        elif isinstance(code.parents[node], ast.Call) and code.is_in_loop(node):
            for text in [each for each in pool if each.endswith("]")][:8]:
                yield code.in_context("name", node, text, None)


def _quotient_for_remainder(code: Code) -> Iterator[Edit]:
    """Exchange `//` and `%`, where the code has one of each."""
    parts = [n for n in code.all(ast.BinOp) if isinstance(n.op, ast.FloorDiv | ast.Mod)]
    if len({type(part.op) for part in parts}) == len(parts) == 2:
        other: dict[type, ast.operator] = {ast.FloorDiv: ast.Mod(), ast.Mod: ast.FloorDiv()}
        turned = [rewritten(part, op=other[type(part.op)]) for part in parts]
        yield as_one(
            tuple(code.edit("operator", p, t, t) for p, t in zip(parts, turned, strict=True))
        )


def _limits_exchanged(code: Code) -> Iterator[Edit]:
    """The test of the row and that of the column may be on two lines, with each other's limit."""
    sides = (side for test in code.all(ast.Compare) for side in test.comparators)
    for one, other in pairwise(side for side in sides if isinstance(side, ast.Name)):
        if one.id != other.id and one.lineno != other.lineno:
            ways = (one, other.id), (other, one.id)
            yield as_one(tuple(code.in_context("name", name, text, None) for name, text in ways))


def _variable_for_two(code: Code) -> Iterator[Edit]:
    """A square or a double may stand where the product of two variables should."""
    for node in code.all(ast.BinOp):
        if isinstance(node.op, ast.Pow | ast.Mult) and code.text(node.right) == "2":
            for name in code.variables(node)[:12] if not is_power(code, node) else ():
                text = ast.unparse(ast.BinOp(node.left, ast.Mult(), ast.Name(name)))
                if name not in assigned_in(code.step_of(node)):  # or it could grow without end
                    yield code.edit("name", node, text, text)


KINDS = [
    _limits_together,
    _other_totals,
    _other_operators,
    _exchanged_in_a_loop,
    _borrowed_conditions,
    _further_conditions,
    _missing_factors,
    _other_values,
    _borrowed_values,
    _borrowed_operands,
    _quotient_for_remainder,
    _limits_exchanged,
    _variable_for_two,
]
