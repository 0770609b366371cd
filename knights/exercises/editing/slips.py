"""Edits that each undo one of the slips that beginners make in any program."""

import ast
import builtins
from collections.abc import Iterator
from itertools import combinations

from .code import Code, Edit, Function, Loop, assigned_in, method_of, names_in, owner_of

_GIVE_NONE = {
    "append": "{0} + [{1}]",
    "add": "{0} | {{{1}}}",
    "extend": "{0} + list({1})",
    "remove": "[_ for _ in {0} if _ != {1}]",
    "sort": "sorted({0}, {1})",
    "reverse": "{0}[::-1]",
}


def _none_from_a_method(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        parent, method = code.parents[call], method_of(call)
        if method in _GIVE_NONE and not isinstance(parent, ast.Expr):
            owner = owner_of(call)
            given = ", ".join(map(ast.unparse, [*call.args, *call.keywords]))
            text = _GIVE_NONE[method].format(owner, given)
            yield code.edit("none-from-method", call, text, method, method)
            yield code.edit(
                "none-from-method", call, f"{code.text(call)} or {owner}", method, (method,)
            )


def _dropped_result(code: Code) -> Iterator[Edit]:
    for statement in code.all(ast.Expr):
        value = statement.value
        if not isinstance(value, ast.Call) or method_of(value) in _GIVE_NONE:
            continue
        text, margin = code.text(value), code.margin(statement)
        if getattr(value.func, "id", "") == "print" and len(value.args) == 1:
            yield code.edit(
                "printed", statement, f"return {code.text(value.args[0])}", likeness="print"
            )
            continue
        yield code.edit("dropped", statement, f"return {text}", likeness="return")
        yield code.edit("dropped", statement, f"if _ := {text}:\n{margin}    return _")
        for name in code.variables(statement):
            if name in names_in(value):
                yield code.edit("dropped", statement, f"{name} = {text}")
            else:
                yield code.edit("dropped", statement, f"{name} += {text}")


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
                    if n.id == name and function in code.above(n)
                )
                yield Edit(
                    "hidden", line, name, (code.before(function.body[0], f"{word} {name}"),), word
                )


def _carried_over(code: Code) -> Iterator[Edit]:
    """Give variables, on each pass of a loop, the values that they had before it."""
    for loop in code.any_of(ast.For, ast.While):
        own = assigned_in(loop.target) if isinstance(loop, ast.For) else []
        appends = (call for call in ast.walk(loop) if method_of(call) == "append")
        grown = [name for call in appends if (name := owner_of(call)).isidentifier()]
        stores = (
            n
            for n in ast.walk(loop)
            if isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store)
        )
        grown += [store.value.id for store in stores if isinstance(store.value, ast.Name)]
        names = [name for name in dict.fromkeys([*assigned_in(loop), *grown]) if name not in own]
        steps = [s for s in ast.walk(loop) if isinstance(s, ast.AugAssign | ast.Assign)]
        drifting = {
            name: step.lineno
            for step in steps
            for name in assigned_in(step)
            if isinstance(step, ast.AugAssign) or name in names_in(step.value)
        }
        for some in [*combinations(drifting, 2), *zip(names), *combinations(names, 2)][:40]:
            listed = ", ".join(some)
            kept = "".join(f"__import__('copy').copy({name}), " for name in some)
            again = "".join(
                f"__import__('copy').copy(_{loop.lineno}[{n}]), " for n in range(len(some))
            )
            spans = (
                code.before(loop, f"_{loop.lineno} = {kept}"),
                code.before(loop.body[0], f"{listed}, = {again}"),
            )
            is_drift = (
                len(some) == 2
                and set(some) <= set(drifting)
                or loop is _innermost(code, loop, some[0], drifting)
            )
            line = drifting[some[0]] if is_drift else loop.lineno
            yield Edit("drift" if is_drift else "not-reset", line, "`, `".join(some), spans)


def _innermost(code: Code, loop: Loop, name: str, drifting: dict[str, int]) -> ast.AST | None:
    """Return the loop directly around the line that changes a name."""
    steps = (s for s in code.all(ast.stmt) if s.lineno == drifting.get(name))
    return next(
        (node for step in steps for node in code.above(step) if isinstance(node, Loop)), None
    )


def _leaves_too_soon(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Break):
        yield code.edit("break", node, "continue", likeness="break")
    for skip in code.all(ast.Continue):
        yield code.edit("continue", skip, "break", likeness="continue")
    for leaving in code.all(ast.Return):
        around = next(node for node in code.above(leaving) if isinstance(node, Function | Loop))
        if isinstance(around, Loop):
            later = code.after(around, code.moved(leaving, code.margin(around)))
            skipping = code.edit("returns-in-loop", leaving, "continue")
            yield skipping
            yield skipping._replace(spans=(*skipping.spans, later))
            if isinstance(leaving.value, ast.Call):
                text = f"if _ := {code.text(leaving.value)}:\n{code.margin(leaving)}    return _"
                yield code.edit("returns-in-loop", leaving, text)


def _missing_else(code: Code) -> Iterator[Edit]:
    for function in code.all(ast.FunctionDef):
        last = function.body[-1]
        for value in ("False", "True", "0", "[]") if not isinstance(last, ast.Return) else ():
            span = code.after(last, f"\n{code.margin(last)}return {value}")
            yield Edit("falls-off", last.end_lineno or 0, function.name, (span,))
        for name in assigned_in(function) if not isinstance(last, ast.Return) else ():
            span = code.after(last, f"\n{code.margin(last)}return {name}")
            yield Edit("falls-off", last.end_lineno or 0, function.name, (span,))
    for _, block in code.blocks():
        for test, following in zip(block, block[1:], strict=False):
            if isinstance(test, ast.If) and not test.orelse:
                text = "else:" + code.moved(following, code.margin(test) + "    ")
                yield code.edit("no-else", following, text)
    for test in code.all(ast.If):
        if code.text(test).startswith("elif"):
            start = code.start(test)
            yield Edit("elif", test.lineno, "elif", ((start, start + 2, ""),), likeness="elif")


def _wrong_indent(code: Code) -> Iterator[Edit]:
    for holder, block in code.blocks():
        is_elif = code.text(block[0]).startswith("elif")
        is_last_part = block[-1].end_lineno == holder.end_lineno and not is_elif
        for count in range(1, min(len(block), 3) + 1) if is_last_part else ():
            for outer in [holder, *code.above(holder)][:3]:
                if not isinstance(outer, Loop | ast.If) or outer.end_lineno != holder.end_lineno:
                    break
                text = "pass" + "".join(code.moved(s, code.margin(outer)) for s in block[-count:])
                span = code.start(block[-count]), code.end(block[-1]), text
                yield code.edit("too-far-in", block[-count], "")._replace(spans=(span,))
        for n, (previous, statement) in enumerate(zip(block, block[1:], strict=False), start=1):
            inner = previous
            while isinstance(inner, Loop | ast.If):
                inner = (inner.orelse or inner.body)[-1]
                for some in block[n : n + 1], block[n : n + 2]:
                    text = "".join(code.moved(s, code.margin(inner)) for s in some)
                    span = code.end(previous), code.end(some[-1]), text
                    yield code.edit("too-far-out", statement, "")._replace(spans=(span,))
        if isinstance(holder, Loop):
            for statement in (s for s in block if isinstance(s, ast.Assign)):
                removed = code.edit("reset-in-loop", statement, "pass")
                yield removed._replace(
                    spans=(*removed.spans, code.before(holder, code.text(statement)))
                )


def _precedence(code: Code) -> Iterator[Edit]:
    def sign(operator: ast.operator) -> str:
        return ast.unparse(ast.BinOp(ast.Name("a"), operator, ast.Name("b")))[1:-1]

    def regrouped(node: ast.expr, *parts: ast.AST | str) -> Edit:
        text = "".join(p if isinstance(p, str) else f"({code.text(p)})" for p in parts)
        return code.edit("precedence", node, text, likeness="brackets")

    for node in code.all(ast.BinOp):
        left, right, own = node.left, node.right, sign(node.op)
        if isinstance(right, ast.BinOp):
            yield regrouped(node, "(", left, own, right.left, ")", sign(right.op), right.right)
        if isinstance(left, ast.BinOp):
            yield regrouped(node, left.left, sign(left.op), "(", left.right, own, right, ")")
    for both in code.all(ast.BoolOp):
        word, other = (" or ", " and ") if isinstance(both.op, ast.Or) else (" and ", " or ")
        first, last = both.values[0], both.values[-1]
        texts = [f"({code.text(value)})" for value in both.values]
        if isinstance(last, ast.BoolOp):
            yield regrouped(
                both,
                "(",
                word.join(texts[:-1]),
                word,
                last.values[0],
                ")",
                *(p for v in last.values[1:] for p in (other, v)),
            )
        if isinstance(first, ast.BoolOp):
            yield regrouped(
                both,
                *(p for v in first.values[:-1] for p in (v, other)),
                "(",
                first.values[-1],
                word,
                word.join(texts[1:]),
                ")",
            )
        if isinstance(first, ast.UnaryOp) and isinstance(first.op, ast.Not):
            yield regrouped(both, "not (", first.operand, word, word.join(texts[1:]), ")")
        if (
            isinstance(first, ast.Compare)
            and len(first.ops) == 1
            and not isinstance(last, ast.Compare)
        ):
            test = code.text(first)[: -len(code.text(first.comparators[0]))]
            text = word.join([texts[0], *(f"({test}{each})" for each in texts[1:])])
            yield code.edit("half-a-test", both, text, likeness="half")
        if (
            isinstance(last, ast.Compare)
            and len(last.ops) == 1
            and not isinstance(first, ast.Compare)
        ):
            test = code.text(last)[len(code.text(last.left)) :]
            text = word.join([*(f"({each}{test})" for each in texts[:-1]), texts[-1]])
            yield code.edit("half-a-test", both, text, likeness="half")


def _not_copied(code: Code) -> Iterator[Edit]:
    for name in code.any_of(ast.Name, ast.Attribute):
        parent = code.parents[name]
        is_kept = isinstance(parent, ast.Assign) and parent.value is name
        if is_kept or (method_of(parent) == "append" and name in parent.args):  # type: ignore[attr-defined]
            yield code.edit("not-copied", name, f"__import__('copy').deepcopy({code.text(name)})")
    for node in code.all(ast.expr):
        is_slice = isinstance(node, ast.Subscript) and code.text(node).endswith("[:]")
        if is_slice or method_of(node) == "copy" or code.text(node).startswith("list("):
            yield code.edit("shallow-copy", node, f"__import__('copy').deepcopy({code.text(node)})")


def _joined_tuples(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.BinOp):
        if isinstance(node.op, ast.Add) and all(
            isinstance(n, ast.Name | ast.Tuple | ast.Subscript) for n in (node.left, node.right)
        ):
            parts = f"({code.text(node.left)})[{{0}}] + ({code.text(node.right)})[{{0}}]"
            yield code.edit(
                "joined", node, f"{parts.replace('{0}', '0')}, {parts.replace('{0}', '1')}"
            )


def _changed_while_read(code: Code) -> Iterator[Edit]:
    for loop in code.all(ast.For):
        if isinstance(loop.iter, ast.Name):
            yield code.edit("changed-in-loop", loop.iter, f"list({loop.iter.id})")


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


def _wrong_end(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if method_of(call) == "pop" and len(call.args) < 2:
            yield code.edit("which-end", call, f"{owner_of(call)}.pop({'' if call.args else 0})")


def _changes_a_copy(code: Code) -> Iterator[Edit]:
    for statement in code.all(ast.Expr):
        method = method_of(statement.value)
        if method in ("reverse", "sort") and ":" in (part := owner_of(statement.value)):
            yield code.edit(
                "changes-a-copy", statement, f"{part} = {_GIVE_NONE[method].format(part, '')}"
            )


def _parameter_replaced(code: Code) -> Iterator[Edit]:
    for store in code.all(ast.Assign):
        name = code.text(store.targets[0])
        if name in code.parameters(store) and name not in names_in(store.value):
            yield code.edit("replaced", store, "pass", name)


KINDS = [
    _parameter_replaced,
    _wrong_end,
    _swap_in_two_steps,
    _none_from_a_method,
    _global_for_parameter,
    _fixed_number,
    _hidden_global,
    _precedence,
    _joined_tuples,
    _changed_while_read,
    _not_copied,
    _changes_a_copy,
    _wrong_indent,
    _leaves_too_soon,
    _missing_else,
    _carried_over,
    _dropped_result,
]
