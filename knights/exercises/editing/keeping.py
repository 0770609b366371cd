"""Edits for a value that should be kept for later, or should not."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from .code import Code, Edit, Function, Loop, assigned_in, changed_in, method_of, names_in, owner_of

_ORDERS = ast.Lt | ast.LtE | ast.Gt | ast.GtE
_FIRST_VALUES = "-1", "[]", "{}", "set()"


def _contests(code: Code) -> Iterator[tuple[ast.If, str, str]]:
    """Yield each test that may compare a best value so far with a new one."""
    for test in (each for each in code.all(ast.If) if each.body[0].lineno > each.lineno):
        for part in (n for n in ast.walk(code.spelt_out(test.test)) if isinstance(n, ast.Compare)):
            for sides, op in zip(pairwise([part.left, *part.comparators]), part.ops, strict=True):
                for best, new in (sides, sides[::-1]) if isinstance(op, _ORDERS) else ():
                    if isinstance(best, ast.Name):
                        yield test, best.id, code.text(new)


def _best_not_kept(code: Code) -> Iterator[Edit]:
    for test, best, new in _contests(code):
        text = f"{best} = {new}"
        if best not in assigned_in(test):
            yield Edit("best-not-kept", test.lineno, best, (code.before(test.body[0], text),), new)
        for step in (each for each in test.body if isinstance(each, ast.Assign | ast.AugAssign)):
            if assigned_in(step) == [best] and not new.isdigit():
                yield code.edit("other-kept", step, text, text)


def _beaten_from_the_start(code: Code) -> Iterator[Edit]:
    """Let a best value so far begin where any other beats it."""
    firsts = [
        value
        for test, best, _ in _contests(code)
        for target, value in code.stores()
        if code.text(target) == best in assigned_in(test) and value.lineno < test.lineno
        if not isinstance(value, ast.Subscript)  # a real item is a sound beginning
    ]
    for call in (each for each in code.all(ast.Call) if code.text(each.func) in ("min", "max")):
        for function in (f for f in code.all(ast.FunctionDef) if f.name in names_in(call)):
            values = (n.value for n in ast.walk(function) if isinstance(n, ast.Return))
            firsts += [v for v in values if isinstance(v, ast.Constant)]
    for value in dict.fromkeys(firsts):
        for kind, far in ("lowest-begins-low", "10**30"), ("highest-begins-high", "-(10**30)"):
            named = kind if code.text(value).lstrip("-").isdigit() else "first-value"
            yield code.edit(named, value, far)._replace(subject=code.text(code.step_of(value)))


def _not_reset(code: Code) -> Iterator[Edit]:
    """Give a variable its first value again, on each pass of a later loop."""
    for target, value in code.stores():
        name, first = code.text(target), code.text(value)
        is_fixed = isinstance(value, ast.Constant) or first in _FIRST_VALUES
        for loop in code.any_of(ast.For, ast.While) if is_fixed else ():
            if value.lineno < loop.lineno < loop.body[0].lineno and name in names_in(loop):
                span = code.before(loop.body[0], f"{name} = {first}")
                yield Edit("not-reset", loop.lineno, name, (span,))


def _lookups(code: Code) -> Iterator[tuple[ast.expr, str, str]]:
    """Yield each look-up in a dict that no line ever writes to, with the dict and the key."""
    stored = [*(code.text(target) for target, _ in code.stores()), *changed_in(code.tree)]
    tables = {code.text(target) for target, value in code.stores() if isinstance(value, ast.Dict)}
    for node in code.any_of(ast.Compare, ast.Call, ast.Subscript):
        if isinstance(node, ast.Compare):
            table, key = code.text(node.comparators[0]), code.text(node.left)
        elif isinstance(node, ast.Subscript):
            table, key = code.text(node.value), code.text(node.slice)
        else:
            table, key = owner_of(node) if method_of(node) == "get" else "", ""
        if table in tables and stored.count(table) == 1:
            yield node, table, key


def _never_stored(code: Code) -> Iterator[Edit]:
    for node, table, key in _lookups(code):
        for holder in (each for each in code.above(node) if isinstance(each, Function | Loop)):
            last = holder.body[-1] if isinstance(holder.body, list) else None
            if isinstance(last, ast.Return) and last.value and key:
                text = f"return {table}.setdefault(({key}), ({code.text(last.value)}))"
                yield Edit("never-stored", node.lineno, table, (code.instead(last, text),))
            elif isinstance(holder, ast.For) and last:
                for name in assigned_in(holder):
                    text = f"\n{code.margin(last)}{table}[{code.text(holder.target)}] = {name}"
                    yield Edit("never-stored", node.lineno, table, (code.after(last, text),))


def _old_value_kept(code: Code) -> Iterator[Edit]:
    for step in code.all(ast.AugAssign):
        values = [code.text(step.value)]
        values += [ast.unparse(ast.UnaryOp(ast.USub(), step.value))] * isinstance(step.op, ast.Sub)
        values += ["0", "-1"] * isinstance(step.target, ast.Subscript)
        for value in values:
            text = f"{code.text(step.target)} = {value}"
            yield code.edit("old-value-kept", step, text, text)
    for call in code.all(ast.Call):
        if method_of(call) in ("update", "extend") and isinstance(code.parents[call], ast.Expr):
            text = f"{owner_of(call)} = {', '.join(map(code.text, call.args))}"
            yield code.edit("old-value-kept", code.parents[call], text, text)


def _defaults(code: Code) -> Iterator[Edit]:
    for step in code.all(ast.Expr):
        if isinstance(call := step.value, ast.Call) and len(call.args) == 2 and method_of(call):
            table, (key, value) = owner_of(call), map(code.text, call.args)
            if method_of(call) == "setdefault":
                text = f"{table}[{key}] = {value}"
                yield code.edit("first-kept", step, text, text)
            if method_of(call) == "get":
                text = f"{table}.setdefault({key}, {value})"
                yield code.edit("get-stores-nothing", step, text, text)
    for call in code.all(ast.Call):
        for default in ("0", "[]") if method_of(call) == "get" and len(call.args) == 1 else ():
            text = f"{code.text(call.func)}({code.text(call.args[0])}, {default})"
            yield code.edit("get-gives-none", call, text, text, default)


def _one_for_a_count(code: Code) -> Iterator[Edit]:
    """Add what a table holds for the loop's key, where the code adds 1."""
    for one in (each for each in code.all(ast.Constant) if code.text(each) == "1"):
        around = (getattr(node, "generators", [node]) for node in code.above(one))
        for loop in (each for loops in around for each in loops if hasattr(each, "iter")):
            if isinstance(loop.iter, ast.Name) and isinstance(loop.target, ast.Name):
                text = f"{loop.iter.id}[{loop.target.id}]"
                yield code.edit("one-for-a-count", one, text, text)


def _steps_out_of_order(code: Code) -> Iterator[Edit]:
    """Exchange two statements that each work on what the same variable holds."""
    for _, block in code.blocks():
        for first, second in pairwise(block):
            if isinstance(first, ast.Assign) and isinstance(second, ast.Assign):
                name = code.text(first.targets[0])
                if all(
                    assigned_in(s)[:1] == [name] and name in names_in(s.value)
                    for s in (first, second)
                ):
                    spans = (
                        code.instead(first, code.text(second)),
                        code.instead(second, code.text(first)),
                    )
                    yield Edit("out-of-order", first.lineno, name, spans, str(second.lineno))


KINDS = [
    _best_not_kept,
    _beaten_from_the_start,
    _not_reset,
    _never_stored,
    _old_value_kept,
    _defaults,
    _one_for_a_count,
    _steps_out_of_order,
]
