"""Edits for slips about which value a name stands for."""

import ast
import builtins
from collections.abc import Iterator
from itertools import combinations, pairwise, takewhile

from .code import Code, Edit, Function, assigned_in, names_in


def _parameter_replaced(code: Code) -> Iterator[Edit]:
    for store in code.all(ast.Assign):
        name = code.text(store.targets[0])
        if name in code.parameters(store) and name not in names_in(store.value):
            yield code.edit("replaced", store, "pass", name)


def _loop_variable_reused(code: Code) -> Iterator[Edit]:
    """Give a name back, after a loop, the value that the loop's own variable replaced."""
    for loop in code.all(ast.For):
        outer = [each.target for each in code.above(loop) if isinstance(each, ast.For)]
        taken = {*code.parameters(loop), *(name for each in outer for name in names_in(each))}
        if names := [name for name in assigned_in(loop.target) if name in taken]:
            listed, kept = ", ".join(names), f"_{loop.lineno}"
            again = code.after(loop, f"\n{code.margin(loop)}{listed} = {kept}")
            spans = code.before(loop, f"{kept} = {listed}"), again
            yield Edit("reused", loop.lineno, listed, spans)


def _left_over(code: Code) -> Iterator[Edit]:
    """In a later loop, use its own item in place of the last item of an earlier one."""
    for loop in code.all(ast.For):
        own, items = code.text(loop.target), code.text(loop.iter)
        later = (n for n in code.all(ast.Name) if n.id == own and code.start(n) > code.end(loop))
        function = code.function_of(loop)
        # From the next line that gives this name a value, it no longer holds the last item.
        uses = takewhile(lambda each: isinstance(each.ctx, ast.Load), later)
        for name in (each for each in uses if function is code.function_of(each)):
            around = [n.target for n in code.above(name) if isinstance(n, ast.For)]
            others = [other for target in around for other in assigned_in(target)]
            for other in others if own not in others else ():
                for text in other, f"{items}[{other}]":
                    yield code.edit("left-over", name, text, text, text)


def _global_for_parameter(code: Code) -> Iterator[Edit]:
    defined = {
        node.name
        for node in ast.walk(code.tree)
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
    for name in code.all(ast.Name):
        parent = code.parents[name]
        is_called = isinstance(parent, ast.Call) and parent.func is name
        is_known = name.id in (*defined, *code.variables(name)) or hasattr(builtins, name.id)
        if not (is_called or is_known):
            for other in code.parameters(name):
                yield code.edit("outer-name", name, other, other, (name.id, other))
    yield from _for_both_sides(
        code, "outer-name", [n for n in code.all(ast.Name) if n.id not in code.variables(n)]
    )


def _for_both_sides(
    code: Code, kind: str, nodes: list[ast.Name] | list[ast.Constant]
) -> Iterator[Edit]:
    """One size may stand for two parameters in turn, as in `r < N and c < N`."""
    uses: dict[tuple[str, ...], list[ast.expr]] = {}
    for node in nodes:
        if (
            isinstance(code.parents[node], ast.Compare | ast.BinOp | ast.Call)
            and code.text(node) not in ("0", "1", "2")
            and not hasattr(builtins, code.text(node))
        ):
            uses.setdefault((code.text(node), *code.parameters(node)), []).append(node)
    for (subject, *parameters), some in uses.items():
        for pair in combinations(parameters, 2) if len(some) % 2 == 0 else ():
            spans = tuple(code.instead(node, pair[n % 2]) for n, node in enumerate(some))
            yield Edit(kind, some[0].lineno, subject, spans, "`, `".join(pair))


def _fixed_number(code: Code) -> Iterator[Edit]:
    numbers = [n for n in code.all(ast.Constant) if type(n.value) is int and n.value > 2]
    for number in numbers:
        for other in code.parameters(number):
            yield code.edit("fixed-number", number, other, other, (number.value, other))
    yield from _for_both_sides(code, "fixed-number", numbers)


def _fixed_square(code: Code) -> Iterator[Edit]:
    for node in code.any_of(ast.Subscript, ast.Tuple):
        inner = getattr(node, "value", None)
        parts = [inner.slice, node.slice] if isinstance(inner, ast.Subscript) else []
        if [code.text(part) for part in getattr(node, "elts", parts)] == ["0", "0"]:
            names = code.parameters(node)
            pairs = [*pairwise(names), *((f"{name}[0]", f"{name}[1]") for name in names)]
            for pair in pairs:
                spans = tuple(map(code.instead, getattr(node, "elts", parts), pair))
                yield Edit("fixed-square", node.lineno, code.text(node), spans, "`, `".join(pair))


def _hidden_global(code: Code) -> Iterator[Edit]:
    for function in code.all(ast.FunctionDef):
        is_inner = any(isinstance(node, Function) for node in code.above(function))
        outer = code.variables(function) if is_inner else names_in(code.tree)
        parameters = {arg.arg for arg in function.args.args}
        elsewhere = {name.id for name in code.all(ast.Name) if function not in code.above(name)}
        for name in assigned_in(function):
            if name in outer and name in elsewhere and name not in parameters:
                word = "nonlocal" if is_inner else "global"
                line = next(
                    n.lineno
                    for n in code.all(ast.Name)
                    if name in assigned_in(n) and function in code.above(n)
                )
                yield Edit(
                    "hidden", line, name, (code.before(function.body[0], f"{word} {name}"),), word
                )


def _own_names_changed(code: Code) -> Iterator[Edit]:
    """Hand a helper's parameters back to its caller, where the helper assigns to them."""
    for helper in code.all(ast.FunctionDef):
        names, last = [arg.arg for arg in helper.args.args], helper.body[-1]
        stores = [n for n in code.all(ast.Name) if helper in code.above(n) and n.id in names]
        for store in [name for name in stores if isinstance(name.ctx, ast.Store)][:1]:
            spans = [code.after(last, f"\n{code.margin(last)}return {', '.join(names)}")]
            for step in code.all(ast.Expr):
                if isinstance(call := step.value, ast.Call) and code.text(call.func) == helper.name:
                    pairs = (a.id if isinstance(a, ast.Name) else "_" for a in call.args)
                    spans.append((code.start(step), code.start(step), f"{', '.join(pairs)} = "))
            yield Edit("own-names", store.lineno, store.id, tuple(spans), helper.name)


def _parameter_rebound(code: Code) -> Iterator[Edit]:
    """Change the caller's list, where a helper only gives its own name a new one."""
    for store in code.all(ast.Assign):
        name = code.text(store.targets[0])
        if name in code.parameters(store):
            yield code.edit("rebound", store, f"{name}[:] = {code.text(store.value)}", name)
            if isinstance(both := store.value, ast.BinOp) and code.text(both.left) == name:
                in_place = ast.AugAssign(ast.Name(name), both.op, both.right)
                yield code.edit("rebound", store, ast.unparse(in_place), name)


def _swap_in_two_steps(code: Code) -> Iterator[Edit]:
    for _, block in code.blocks():
        for first, second in zip(block, block[1:], strict=False):
            if isinstance(first, ast.Assign) and isinstance(second, ast.Assign):
                one, two = (code.text(step.targets[0]) for step in (first, second))
                if one in code.text(second.value):
                    values = ", ".join(f"({code.text(step.value)})" for step in (first, second))
                    text = f"({one}), ({two}) = {values}"
                    yield Edit(
                        "already-changed",
                        second.lineno,
                        one,
                        ((code.start(first), code.end(second), text),),
                    )


KINDS = [
    _parameter_replaced,
    _swap_in_two_steps,
    _global_for_parameter,
    _fixed_number,
    _fixed_square,
    _hidden_global,
    _own_names_changed,
    _parameter_rebound,
    _loop_variable_reused,
    _left_over,
]
