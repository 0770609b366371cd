"""Edits of one operator or constant."""

import ast
from collections.abc import Iterator
from string import ascii_lowercase

from .code import Code, Edit, method_of, owner_of, rewritten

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
_ONLY_AT_EQUAL = {ast.Lt, ast.LtE}, {ast.Gt, ast.GtE}
_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Pow: [ast.Mult],
    ast.Div: [ast.FloorDiv],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitXor: [ast.Pow, ast.BitOr],
    ast.BitAnd: [ast.Sub, ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_KNOWN_FOR: dict[tuple[type, type], str] = {
    (ast.Div, ast.FloorDiv): "float",
    (ast.And, ast.Or): "and-or",
    (ast.Or, ast.And): "and-or",
    (ast.BitXor, ast.Pow): "not-a-power",
}


def _surprises(code: Code) -> Iterator[Edit]:
    for test in code.any_of(ast.If, ast.IfExp):
        if isinstance(test.test, ast.Name | ast.Subscript | ast.Call):
            yield code.edit("zero-is-false", test.test, f"{code.text(test.test)} is not None")
    for negation in (each for each in code.all(ast.UnaryOp) if isinstance(each.op, ast.Not)):
        if isinstance(value := negation.operand, ast.Name | ast.Subscript | ast.Call):
            edit = code.edit("zero-is-false", negation, f"{code.text(value)} is None")
            yield edit._replace(subject=code.text(value))
    for either in code.all(ast.BoolOp):
        if isinstance(either.op, ast.Or) and isinstance(either.values[0], ast.Call | ast.Subscript):
            own, default = code.text(either.values[0]), code.text(either.values[-1])
            text = f"{own} if {own} is not None else {default}"
            yield code.edit("zero-is-false", either, text)._replace(subject=own)
    for call in code.all(ast.Call):
        if getattr(call.func, "id", "") == "round" and len(call.args) == 1:
            yield code.edit("rounded", call, f"-(-({code.text(call.args[0])}) // 1)")
        adds = (each for each in code.all(ast.Call) if method_of(each) == "add" and each.args)
        for add in adds if method_of(call) == "pop" and not call.args else ():
            if owner_of(add) == owner_of(call):
                yield code.edit(
                    "any-item", call, f"{owner_of(call)}.remove({ast.unparse(add.args[0])})"
                )


def _comparisons(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Compare):
        for n, old in enumerate(node.ops):
            for new in _COMPARISONS[type(old)]:
                text = rewritten(node, ops=[*node.ops[:n], new(), *node.ops[n + 1 :]])
                edit = code.edit("comparison", node, text, text, (type(old), new, n, len(node.ops)))
                if {type(old), new} in _ONLY_AT_EQUAL:  # of a chain, it is about only one link
                    left, right = [node.left, *node.comparators][n : n + 2]
                    link = [ast.unparse(ast.Compare(left, [op], [right])) for op in (old, new())]
                    edit = edit._replace(kind="boundary", subject=link[0], other=link[1])
                elif isinstance(old, ast.Is | ast.IsNot) and new in (ast.Eq, ast.NotEq):
                    edit = edit._replace(kind="is-for-equal")
                yield edit


def _operators(code: Code) -> Iterator[Edit]:
    for node in code.any_of(ast.BinOp, ast.BoolOp, ast.AugAssign):
        for new in _OPERATORS.get(type(node.op), ()):
            change, text = (type(node.op), new), rewritten(node, op=new())
            if not text.endswith(("* 1", "% 1", "// 1")):  # that only drops a part
                yield code.edit(_KNOWN_FOR.get(change, "operator"), node, text, text, change)
    for pair in code.all(ast.BinOp):
        if isinstance(pair.op, ast.Sub | ast.FloorDiv | ast.Mod | ast.Add | ast.Pow):
            text = rewritten(pair, left=pair.right, right=pair.left)
            yield code.edit("order", pair, text, text, "turned")
        if isinstance(pair.op, ast.Div):
            text = f"int({code.text(pair)})"
            yield code.edit("float", pair, text, text, "whole")
        if isinstance(pair.op, ast.Sub):
            yield code.edit("no-abs", pair, f"abs({code.text(pair)})", likeness="abs")


def _taken_from(code: Code) -> Iterator[Edit]:
    for step in (each for each in code.all(ast.AugAssign) if isinstance(each.op, ast.Sub)):
        text = (
            f"{code.text(step.target)} = {ast.unparse(ast.BinOp(step.value, step.op, step.target))}"
        )
        yield code.edit("order", step, text, text)


def _constants(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Constant):
        parent = code.parents[node]
        if isinstance(node.value, bool):
            yield code.edit("truth", node, str(not node.value), likeness="truth")
        if isinstance(parent, ast.Return):
            is_count = type(node.value) is int
            values = ("0", "1", "None", "False") if is_count else ("None", "False", "0", "1")
            for value in (*values, "[]") if node.value is not ... else ():
                yield code.edit("returned", parent, f"return {value}", value)
        if isinstance(node.value, str) and len(set(node.value) & set(ascii_lowercase)) > 7:
            yield code.edit("alphabet", node, repr(ascii_lowercase))
        if type(node.value) is int:
            is_negated = isinstance(parent, ast.UnaryOp)
            whole, number = (parent, -node.value) if is_negated else (node, node.value)
            # A counter that begins below 0 mostly makes up for being raised too soon.
            is_first = isinstance(getattr(parent, "targets", [None])[0], ast.Name)
            steps = (-1, 1) if number == 1 else (1, -1)
            larger = (
                [9, 10**30] if isinstance(code.parents[whole], ast.Assign) and number > 2 else []
            )
            for new in dict.fromkeys(
                [
                    *(number + step for step in steps),
                    -number,
                    *larger,
                    *[number + 2, number - 2] * (number > 2),
                ]
            ):
                if new != number and (new > 0 or not isinstance(code.parents[whole], ast.BinOp)):
                    kind = "off-by-one" if is_first and new < 0 <= number else "number"
                    yield code.in_context(kind, whole, str(new), (number, new))
    for leaving in code.all(ast.Return):
        if leaving.value and not isinstance(leaving.value, ast.Constant):
            empty_items = ("['']", "[[]]", "[()]") if code.text(leaving.value) == "[]" else ()
            for value in "None", "True", "False", "0", "1", *empty_items:
                yield code.edit("returned", leaving, f"return {value}", value)
        elif type(getattr(leaving.value, "value", None)) is int and code.is_in_loop(leaving):
            for name in code.variables(leaving):
                yield code.edit("returned", leaving, f"return {name}", name)


def _is_truth(value: ast.expr) -> bool:
    is_fixed = ast.unparse(value).startswith(("True", "False", "None", "all(", "any(", "not "))
    return is_fixed or isinstance(value, ast.Compare | ast.BoolOp)


def _overwrites_many(code: Code) -> Iterator[Edit]:
    for call in (each for each in code.all(ast.Call) if method_of(each) == "update"):
        for new in call.args:
            pairs = f"dict({ast.unparse(new)}).items()"
            text = f"{{_k: {owner_of(call)}.get(_k, 0) + _v for _k, _v in {pairs}}}"
            yield code.edit("overwrites", new, text)._replace(subject=code.text(call))


def _overwrites(code: Code) -> Iterator[Edit]:
    for store in code.all(ast.Assign):
        target, value = store.targets[0], code.text(store.value)
        if code.text(target) in map(ast.unparse, ast.walk(store.value)) or ".get(" in value:
            continue  # it builds on an old value already
        if isinstance(target, ast.Name | ast.Subscript) and value not in ("True", "False"):
            yield code.edit("overwrites", store, f"{code.text(target)} += {value}")
        if isinstance(target, ast.Tuple) and isinstance(store.value, ast.Tuple):
            parts = zip(target.elts, store.value.elts, strict=False)
            text = "; ".join(f"{code.text(old)} += {code.text(new)}" for old, new in parts)
            yield code.edit("overwrites", store, text)
        if isinstance(target, ast.Subscript) and not isinstance(target.slice, ast.Slice):
            for nothing in "0", "[]":
                old = f"{code.text(target.value)}.get(({code.text(target.slice)}), {nothing})"
                yield code.edit("overwrites", store, f"{code.text(target)} = {old} + ({value})")
        if isinstance(target, ast.Name):
            yield code.edit("overwrites", store, f"{target.id} |= {value}")
            others = (
                v for t, v in code.stores() if code.text(t) == target.id and v is not store.value
            )
            is_test = not isinstance(store.value, ast.Constant | ast.BinOp) and any(
                map(_is_truth, others)
            )
            around = code.loop_or_function(store)
            earlier = (
                t
                for t, v in code.stores()
                if getattr(around, "lineno", 0) < v.lineno < store.lineno
            )
            is_carried = code.is_in_loop(store) and target.id not in map(code.text, earlier)
            kind = "last-pass-only" if is_carried else "earlier-test-lost"
            for word in (ast.And(), ast.Or()) if is_test else ():
                text = rewritten(store, value=ast.BoolOp(word, [target, store.value]))
                yield code.edit(kind, store, text, text)
            yield code.edit("not-multiplied-in", store, f"{target.id} *= {value}")


KINDS = [
    _surprises,
    _comparisons,
    _constants,
    _operators,
    _taken_from,
    _overwrites,
    _overwrites_many,
]
