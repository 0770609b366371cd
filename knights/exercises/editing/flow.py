"""Edits for slips about which statements run, and when."""

import ast
from collections.abc import Iterator
from itertools import combinations

from .code import Code, Edit, Function, Loop, assigned_in, changed_in, method_of, names_in, owner_of
from .lists import GIVE_NONE
from .undoing import undos_for

_GROWING = "append", "add", "extend", "update"
_IN_PLACE = {"union": "update", "difference": "difference_update"}
_METHODS = {"reversed": "reverse", "sorted": "sort"}
_COPY = "({0}.copy() if hasattr({0}, 'copy') else {0}), "  # the module `copy` is slow to trace


def _too_far_out(code: Code) -> Iterator[Edit]:
    def may_move(step: ast.stmt) -> bool:
        """Without its last `return`, a function would only fall off its end."""
        return not (isinstance(step, ast.Return) and isinstance(code.parents[step], Function))

    for _, block in code.blocks():
        for n, (previous, statement) in enumerate(zip(block, block[1:], strict=False), start=1):
            inner = previous
            while isinstance(inner, Loop | ast.If):
                inner = (inner.orelse or inner.body)[-1]
                if isinstance(inner, ast.Return | ast.Break | ast.Continue):
                    break  # it would never run there
                for some in (s for s in (block[n : n + 1], block[n : n + 2]) if may_move(s[-1])):
                    text = "".join(code.moved(s, code.margin(inner)) for s in some)
                    span = code.end(previous), code.end(some[-1]), text
                    edit = code.edit("too-far-out", statement, "", str(inner.lineno))
                    yield edit._replace(spans=(span,), places=len(some))


def _too_far_in(code: Code) -> Iterator[Edit]:
    for holder, block in code.blocks():
        is_elif = code.text(block[0]).startswith("elif")
        is_last_part = block[-1].end_lineno == holder.end_lineno and not is_elif
        for count in range(1, min(len(block), 4)) if is_last_part else ():  # one must stay
            for outer in [holder, *code.above(holder)][:3]:
                if not isinstance(outer, Loop | ast.If) or outer.end_lineno != holder.end_lineno:
                    break
                text = "pass" + "".join(code.moved(s, code.margin(outer)) for s in block[-count:])
                span = code.start(block[-count]), code.end(block[-1]), text
                ends_loop = isinstance(holder, Loop) and isinstance(block[-count], ast.Return)
                skips = any(isinstance(step, ast.Continue) for step in ast.walk(holder))
                kind = "first-pass-only" if ends_loop and not skips else "too-far-in"
                edit = code.edit(kind, block[-count], "", str(outer.lineno))
                yield edit._replace(spans=(span,), places=count)


def _reset_in_loop(code: Code) -> Iterator[Edit]:
    for loop in code.any_of(ast.For, ast.While):
        stores = (s for s in loop.body if isinstance(s, ast.Assign))
        handed_on = {code.text(s.value) for s in loop.body if isinstance(s, ast.Assign)}
        for statement in (
            s for s in stores if not {*assigned_in(s)} & (names_in(s.value) | handed_on)
        ):
            changed = (step for step in loop.body if step is not statement)
            names = {name for s in changed for name in (*assigned_in(s), *changed_in(s))}
            is_reset = names & {*assigned_in(statement)} or not names_in(statement.value)
            removed = code.edit(
                "reset-in-loop" if is_reset else "worked-out-again", statement, "pass"
            )
            yield removed._replace(spans=(*removed.spans, code.before(loop, code.text(statement))))


def _does_more(loop: Loop, leaving: ast.Return) -> bool:
    """Return whether a loop is more than a test that may end the function."""
    steps = (n for n in ast.walk(loop) if isinstance(n, ast.stmt) and n is not leaving)
    is_guard = isinstance(loop.body[0], ast.If) and isinstance(leaving.value, ast.Constant)
    return not is_guard or not all(isinstance(step, Loop | ast.If) for step in steps)


def _leaves_too_soon(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Break):
        yield code.edit("break", node, "continue", likeness="break")
    for skip in code.all(ast.Continue):
        yield code.edit("continue", skip, "break", likeness="continue")
    for leaving in code.all(ast.Return):
        around = code.loop_or_function(leaving)
        if isinstance(around, Loop) and _does_more(around, leaving):
            later = code.after(around, code.moved(leaving, code.margin(around)))
            skipping = code.edit("returns-in-loop", leaving, "continue")
            yield skipping
            yield skipping._replace(spans=(*skipping.spans, later))
            if leaving.value and isinstance(code.spelt_out(leaving.value), ast.Call):
                text = f"if _ := {code.text(leaving.value)}:\n{code.margin(leaving)}    return _"
                yield code.edit("returns-in-loop", leaving, text)
                for undo in undos_for(code, leaving):
                    yield code.edit(
                        "never-tried", leaving, f"{text}\n{code.margin(leaving)}{undo}", undo
                    )
                yield code.edit("returns-in-loop", leaving, code.text(leaving.value))


def _goes_on(code: Code) -> Iterator[Edit]:
    for loop in code.all(ast.For):
        for store in (s for s in ast.walk(loop) if isinstance(s, ast.Assign)):
            if isinstance(store.value, ast.Call) and isinstance(name := store.targets[0], ast.Name):
                if name.id not in names_in(store.value):
                    span = code.after(store, f"\n{code.margin(store)}if {name.id}: break")
                    yield Edit("goes-on", store.lineno, name.id, (span,))


def _falls_off(code: Code) -> Iterator[Edit]:
    for function in code.all(ast.FunctionDef):
        last = function.body[-1]
        for value in ("False", "True", "0", "[]") if not isinstance(last, ast.Return) else ():
            span = code.after(last, f"\n{code.margin(last)}return {value}")
            yield Edit("falls-off", last.end_lineno or 0, function.name, (span,))
        for name in assigned_in(function) if not isinstance(last, ast.Return) else ():
            span = code.after(last, f"\n{code.margin(last)}return {name}")
            yield Edit("falls-off", last.end_lineno or 0, function.name, (span,))


def _else_resets(code: Code) -> Iterator[Edit]:
    for test in code.all(ast.If):
        for store in test.orelse if code.is_in_loop(test) and len(test.orelse) == 1 else ():
            if isinstance(store, ast.Assign) and isinstance(store.value, ast.Constant):
                name = code.text(store.targets[0])
                if any(name in assigned_in(step) for step in test.body):
                    yield code.edit("else-resets", store, "pass", name)


def _else_of_a_loop(code: Code) -> Iterator[Edit]:
    for loop in code.any_of(ast.For, ast.While):
        if loop.orelse and isinstance(test := loop.body[-1], ast.If) and not test.orelse:
            steps = "".join(code.moved(step, code.margin(test) + "    ") for step in loop.orelse)
            span = code.end(test), code.end(loop), f"\n{code.margin(test)}else:{steps}"
            gap = code.data[code.end(test) : code.start(loop.orelse[0])].decode().split("\n")
            below = next(n for n, line in enumerate(gap) if line.lstrip().startswith("else"))
            line = (test.end_lineno or 0) + below
            yield Edit("loop-else", line, "else", (span,), str(test.lineno))


def _missing_else(code: Code) -> Iterator[Edit]:
    for holder, block in code.blocks():
        counters = names_in(holder.test) if isinstance(holder, ast.While) else set()
        for test, following in zip(block, block[1:], strict=False):
            is_counting = following is block[-1] and counters & {*assigned_in(following)}
            if isinstance(test, ast.If) and not test.orelse and not is_counting:
                text = "else:" + code.moved(following, code.margin(test) + "    ")
                yield code.edit("no-else", following, text)
    for test in code.all(ast.If):
        if code.text(test).startswith("elif"):
            start = code.start(test)
            yield Edit("elif", test.lineno, "elif", ((start, start + 2, ""),), likeness="elif")


def _carried_over(code: Code) -> Iterator[Edit]:
    """Give variables, on each pass of a loop, the values that they had before it."""
    for loop in code.any_of(ast.For, ast.While):
        inner = (node.target for node in ast.walk(loop) if isinstance(node, ast.For))
        own = [name for target in inner for name in assigned_in(target)]
        appends = (call for call in ast.walk(loop) if method_of(call) in _GROWING)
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
            kept = "".join(map(_COPY.format, some))
            again = "".join(_COPY.format(f"_{loop.lineno}[{n}]") for n in range(len(some)))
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
            yield Edit("drift" if is_drift else "carried-over", line, "`, `".join(some), spans)


def _innermost(code: Code, loop: Loop, name: str, drifting: dict[str, int]) -> ast.AST | None:
    """Return the loop directly around the line that changes a name."""
    steps = (s for s in code.all(ast.stmt) if s.lineno == drifting.get(name))
    return next(
        (node for step in steps for node in code.above(step) if isinstance(node, Loop)), None
    )


def _returns_a_value(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))


def _silent(code: Code) -> set[str]:
    """Return the names of the functions that return nothing."""
    return {f.name for f in code.all(ast.FunctionDef) if not _returns_a_value(f)}


def _dropped_result(code: Code) -> Iterator[Edit]:
    silent = _silent(code)
    for statement in code.all(ast.Expr):
        value = statement.value
        if isinstance(value, ast.Call) and code.text(value.func) in silent:
            continue
        if isinstance(value, ast.BinOp) and isinstance(value.left, ast.Name):
            yield code.edit(
                "dropped", statement, ast.unparse(ast.AugAssign(value.left, value.op, value.right))
            )
        if isinstance(value, ast.Subscript) and isinstance(value.slice, ast.Slice):
            yield code.edit(
                "dropped", statement, f"{code.text(value.value)}[:] = {code.text(value)}"
            )
        if in_place := _IN_PLACE.get(method_of(value)):
            text = code.text(value).replace(method_of(value), in_place, 1)
            yield code.edit("dropped", statement, text)
        if isinstance(value, ast.Call) and (method := _METHODS.get(code.text(value.func))):
            yield code.edit(
                "dropped", statement, f"{ast.unparse(ast.Tuple(value.args))}[0].{method}()"
            )
        if isinstance(value, ast.Constant) or method_of(value) in (*GIVE_NONE, "pop"):
            continue
        text, margin = code.text(value), code.margin(statement)
        if isinstance(value, ast.Call) and code.text(value.func) == "print" and value.args:
            yield code.edit(
                "printed", statement, f"return {code.text(value.args[0])}", likeness="print"
            )
            continue
        yield code.edit("dropped", statement, f"return {text}", likeness="return")
        yield code.edit("dropped", statement, f"if _ := {text}:\n{margin}    return _")
        for name in code.variables(statement):
            yield code.edit("dropped", statement, f"{name} = {text}")
            if name not in names_in(value):
                yield code.edit("dropped", statement, f"{name} += {text}")


def _nothing_returned(code: Code) -> Iterator[Edit]:
    silent = _silent(code)
    for leaving in code.all(ast.Return):
        if isinstance(call := leaving.value, ast.Call) and code.text(call.func) in silent:
            for name in code.variables(leaving):
                edit = code.edit(
                    "gives-nothing", leaving, f"{code.text(call)}; return {name}", name
                )
                yield edit._replace(subject=code.text(call))


KINDS = [
    _else_resets,
    _else_of_a_loop,
    _reset_in_loop,
    _too_far_out,
    _too_far_in,
    _falls_off,
    _leaves_too_soon,
    _goes_on,
    _missing_else,
    _carried_over,
    _dropped_result,
    _nothing_returned,
]
