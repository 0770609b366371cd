"""Edits that add a part to an expression, or take one away."""

import ast
from collections.abc import Iterator
from itertools import product

from .code import Code, Edit, assigned_in, method_of, names_in, rewritten

_CONVERSIONS = "sorted({})", "len({})", "list({})", "tuple({})", "''.join({})"


def _is_sum(node: ast.AST) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub)


def _needless_part(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.BinOp):
        ways = [(node.left, node.right), (node.right, node.left)]
        for kept, dropped in ways if isinstance(node.op, ast.Add | ast.Mult) else ways[:1]:
            text = ast.unparse(kept)
            yield code.edit("needless-part", node, text, text, (code.text(dropped), type(node.op)))
    for call in code.all(ast.Call):
        if getattr(call.func, "id", "") in ("abs", "len", "sum") and len(call.args) == 1:
            text = ast.unparse(call.args[0])
            yield code.edit("needless-part", call, text, text, code.text(call.func))


def _needless_comparison(code: Code) -> Iterator[Edit]:
    for test in code.all(ast.Compare):
        if isinstance(code.parents[test], ast.Return | ast.Assign):
            yield code.edit("needless-part", test, code.text(test.left), code.text(test.left))


def _once_for_twice(code: Code) -> Iterator[Edit]:
    for name in code.all(ast.Name):
        holder = code.parents[name]
        if _is_sum(holder) or isinstance(holder, ast.AugAssign) and name is holder.value:
            yield code.in_context("missing-factor", name, f"2 * {name.id}", None)


def _needless_item(code: Code) -> Iterator[Edit]:
    for node in code.any_of(ast.List, ast.Set, ast.Tuple):
        is_searched = isinstance(code.parents[node], ast.Compare | ast.For | ast.comprehension)
        for item in node.elts if is_searched and 1 < len(node.elts) < 6 else ():
            text = rewritten(node, elts=[other for other in node.elts if other is not item])
            yield code.edit("needless-item", node, text, code.text(item))


def _is_item_read(code: Code, items: ast.expr) -> bool:
    """Return False for a loop that only repeats, whatever the items are."""
    loop = code.parents[items]
    return not isinstance(loop, ast.For) or any(
        names_in(loop.target) & names_in(s) for s in loop.body
    )


def _stops_before(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if code.text(call.func) == "range" and call.args and _is_item_read(code, call):
            if isinstance(stop := call.args[len(call.args) > 1], ast.Name):
                yield code.in_context("stops-before", stop, f"{stop.id} + 1", "stop")
            elif code.text(stop).endswith(" - 1") and len(call.args) < 3:
                yield code.in_context("stops-before", stop, code.text(stop)[:-4], "stop")
            elif isinstance(stop, ast.Constant) and isinstance(code.parents[call], ast.Compare):
                yield code.in_context("stops-before", stop, f"{code.text(stop)} + 1", "stop")


def _part_for_whole(code: Code) -> Iterator[Edit]:
    for node in code.any_of(ast.Subscript, ast.List):
        part = node.elts[0] if isinstance(node, ast.List) and node.elts else node
        if isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Load):
            whole = code.text(part.value)
            if part is not node:
                rest = "".join(f", {code.text(item)}" for item in node.elts[1:])
                yield code.edit("only-a-part", node, f"[*{whole}{rest}]", whole)
            elif isinstance(part.slice, ast.Slice) and (part.slice.lower or part.slice.upper):
                yield code.edit("only-a-part", node, whole, whole)
            elif isinstance(code.parents[node], ast.Return):
                for items in whole, f"{whole}.values()":
                    yield code.edit("only-a-part", node, f"sum({items})", whole)


def _whole_for_part(code: Code) -> Iterator[Edit]:
    for loop in code.all(ast.For):
        if isinstance(loop.iter, ast.Name):
            for part in f"{loop.iter.id}[:-1]", f"{loop.iter.id}[1:]":
                yield code.edit("too-much", loop.iter, part, part)
    for test in code.all(ast.Compare):
        whole, loops = test.comparators[0], (n for n in code.above(test) if isinstance(n, ast.For))
        if isinstance(test.ops[0], ast.In | ast.NotIn) and isinstance(whole, ast.Name):
            for index in (name for loop in loops for name in assigned_in(loop.target)):
                for part in f"{whole.id}[:{index}]", f"{whole.id}[:{index} + 1]":
                    yield code.edit("too-much", whole, part, part)


def _not_called(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Attribute):
        is_called = getattr(code.parents[node], "func", None) is node
        if not is_called and any(hasattr(kind, node.attr) for kind in (list, dict, set)):
            yield code.edit("not-called", node, f"{code.text(node)}()", likeness="called")
    plain = {function.name for function in code.all(ast.FunctionDef) if not function.args.args}
    for name in (each for each in code.all(ast.Name) if each.id in plain):
        if getattr(code.parents[name], "func", None) is not name:
            yield code.edit("not-called", name, f"{name.id}()", likeness=name.id)


def _doubled(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.BinOp):
        sides = (node.left, node.right), (node.right, node.left)
        for two, other in sides if isinstance(node.op, ast.Mult) else ():
            if code.text(two) == "2":
                last = other if _is_sum(other) else getattr(other, "right", other)
                text = f"({code.text(other)}) * ({code.text(last)})"
                yield code.edit("doubled", node, text, code.text(last), "doubled")


def _inexact(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        share = call.args[0] if code.text(call.func).endswith("ceil") and call.args else None
        if isinstance(share, ast.BinOp) and isinstance(share.op, ast.Div):
            below = ast.BinOp(ast.UnaryOp(ast.USub(), share.left), ast.FloorDiv(), share.right)
            text = ast.unparse(ast.UnaryOp(ast.USub(), below))
            yield code.edit("float", call, text, text)


def _other_end(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if method_of(call) == "index":
            length = f"len({code.text(call.func).removesuffix('.index')})"
            yield code.edit("other-end", call, f"{length} - 1 - {code.text(call)}")


def _not_converted(code: Code) -> Iterator[Edit]:
    for leaving in code.all(ast.Return):
        if leaving.value and not isinstance(leaving.value, ast.Constant | ast.Compare | ast.BoolOp):
            for form in _CONVERSIONS:
                text = form.format(f"({code.text(leaving.value)})")
                yield code.edit("not-converted", leaving.value, text, form.format("..."))


def _signs(code: Code) -> Iterator[Edit]:
    for pair in code.all(ast.Tuple):
        for part in pair.elts if isinstance(pair.ctx, ast.Load) else ():
            if isinstance(part, ast.Name | ast.UnaryOp):
                yield code.edit("sign", part, f"-({code.text(part)})", code.text(pair))


def _missing_term(code: Code) -> Iterator[Edit]:
    """Add a variable to a sum, or take one from it."""
    holders = ast.Assign | ast.Return | ast.Tuple | ast.Compare
    for node in code.any_of(ast.Name, ast.BinOp):
        parent = code.parents[node]
        is_term = _is_sum(parent) and node is getattr(parent, "right", None)
        if is_term if isinstance(node, ast.Name) else isinstance(parent, holders):
            for name, sign in product(code.variables(node), (ast.Add(), ast.Sub())):
                text = ast.unparse(ast.BinOp(node, sign, ast.Name(name)))
                yield code.edit("missing-term", node, text, text, (name, type(sign)))


KINDS = [
    _not_called,
    _doubled,
    _inexact,
    _stops_before,
    _part_for_whole,
    _needless_part,
    _needless_comparison,
    _needless_item,
]
# These can often make up for a slip of another kind, so all others are tried before them.
LAST_KINDS = [_once_for_twice, _whole_for_part, _other_end, _signs, _not_converted, _missing_term]
