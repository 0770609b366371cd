"""Edits that make up a statement which was left out. They are many, so they come last."""

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise

from .code import Code, Edit, assigned_in, names_in

_COLLECTIONS = ast.List | ast.Set | ast.ListComp | ast.SetComp


def _missing_base_case(code: Code) -> Iterator[Edit]:
    for function in code.entries()[-3:]:
        names = [arg.arg for arg in function.args.args][:4]
        tests = [f"{a} == {b}" for a, b in combinations(names, 2)]
        tests += [f"{a}[-1] == {b}" for a in names[:1] for b in names[1:]]
        tests += [f"{form.format(a)} == 1" for a in names for form in ("{}", "len({})")]
        tests += [f"{a} < 0" for a in names]
        for test in tests:
            for value in "False", "True", "0", "1", "[]", *names[:1]:
                text = f"if {test}: return {value}"
                span = code.before(function.body[0], text)
                yield Edit("base-case", function.lineno, test, (span,), value)


def _nothing_found(code: Code) -> Iterator[Edit]:
    """Return at once, before the first item of an empty list is taken."""
    for _, block in code.blocks():
        for step in (each for each in block if isinstance(each, ast.Assign)):
            items = (n for n in ast.walk(step.value) if isinstance(n, ast.Subscript))
            for name in dict.fromkeys(code.text(item.value) for item in items):
                for value in "0", "1", "True", "False", "[]", *code.parameters(step):
                    span = code.before(step, f"if not {name}: return {value}")
                    yield Edit("nothing-found", step.lineno, name, (span,), value)


def _missing_growth(code: Code) -> Iterator[Edit]:
    """Put a loop's new items into a collection that it only reads, or begin with the old ones."""
    for loop in code.any_of(ast.For, ast.While):
        inside, last = assigned_in(loop), loop.body[-1]
        for name in sorted({*code.variables(loop)} & names_in(loop) - {*inside}):
            for other in inside if name not in code.parameters(loop) else ():
                span = code.after(last, f"\n{code.margin(last)}{name}.update({other})")
                yield Edit(
                    "step-last", last.end_lineno or 0, name, (span,), f"{name}.update({other})"
                )
    for target, value in code.stores():
        for name in code.variables(value) if code.text(value) == "{}" else ():
            yield code.edit("starts-empty", value, f"dict({name})", name)._replace(
                subject=code.text(target)
            )


def _missing_break(code: Code) -> Iterator[Edit]:
    for test in code.all(ast.If):
        if code.is_in_loop(test) and not isinstance(last := test.body[-1], ast.If | ast.For):
            span = code.after(last, "; break")
            yield Edit("step-last", last.end_lineno or 0, "break", (span,), "break")


def _unchecked_flag(code: Code) -> Iterator[Edit]:
    flags = dict.fromkeys(name.id for name in code.all(ast.Name) if code.is_flag(name))
    for leaving in code.all(ast.Return):
        for flag in flags if leaving.value else ():
            text = f"{code.text(leaving)} if {flag} else None"
            yield code.edit("found-or-not", leaving, text, flag)


def _unchecked_result(code: Code) -> Iterator[Edit]:
    defined = {function.name for function in code.all(ast.FunctionDef)}
    for step in code.all(ast.Expr):
        if isinstance(step.value, ast.Call) and code.text(step.value.func) in defined:
            for value in "None", "False":
                yield code.edit("dropped", step, f"if not {code.text(step)}: return {value}")
    for function in code.all(ast.FunctionDef):
        for store, leaving in pairwise(function.body[-2:]):
            if isinstance(store, ast.Assign) and isinstance(leaving, ast.Return):
                name = code.text(store.targets[0])
                if isinstance(store.value, ast.Call) and name not in names_in(leaving):
                    span = code.before(leaving, f"if not {name}: return None")
                    yield Edit("dropped", store.lineno, code.text(store.value), (span,))


def _kinds_of_step(code: Code, node: ast.AST) -> Iterator[tuple[str, str]]:
    """Yield each variable that is a collection or a counter, with a way to change it."""
    for target, value in code.stores():
        if (name := code.text(target)) in code.variables(node):
            if isinstance(value, _COLLECTIONS) or code.text(value).startswith(("set(", "list(")):
                yield from ((name, f".{way}({{}})") for way in ("add", "append", "remove"))
            elif isinstance(value, ast.Constant) and type(value.value) is int:
                yield name, " += 1"


def _missing_step(code: Code) -> Iterator[Edit]:
    """In a loop, add to a collection or to a counter."""
    for holder, block in code.blocks():
        loops = [n for n in [holder, *code.above(holder)] if isinstance(n, ast.For | ast.While)]
        if not loops or block[0].lineno == holder.lineno or code.text(block[0])[:4] == "elif":
            continue
        for name, change in dict.fromkeys(_kinds_of_step(code, holder)):
            items = assigned_in(loops[0])[:6] if "{}" in change else [""]
            for item in items if name in names_in(loops[-1]) or "{}" not in change else ():
                text = name + change.format(item)
                yield Edit(
                    "step-first", block[0].lineno, name, (code.before(block[0], text),), text
                )
                span = code.after(block[-1], f"\n{code.margin(block[-1])}{text}")
                yield Edit("step-last", block[-1].end_lineno or 0, name, (span,), text)


KINDS = [
    _unchecked_result,
    _unchecked_flag,
    _missing_step,
    _missing_growth,
    _missing_break,
    _missing_base_case,
    _nothing_found,
]
