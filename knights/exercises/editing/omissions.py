"""Edits that add what was left out: a test, a mark, or a special case."""

import ast
import re
from collections.abc import Iterator
from itertools import product

from .code import Code, Edit, Function, Loop, assigned_in, changed_in, method_of, names_in, owner_of
from .undoing import UNDOING

_HOLDING = {"[]": "[{}]", "set()": "{{{}}}"}  # one item, by what is empty
_FULL = {"[]": r"(\[|list\()[^])]", "set()": r"(\{|set\()[^})]"}  # by what is empty


def _squares_in(code: Code, node: ast.AST) -> list[str]:
    """Return the names and pairs, in the loop around a node, that could stand for a square."""
    loop = next(
        each
        for each in code.above(node)
        if isinstance(each, Loop | ast.ListComp | ast.GeneratorExp)
    )
    pairs = (n for n in ast.walk(loop) if isinstance(n, ast.Tuple) and len(n.elts) == 2)
    stored = (n for n in ast.walk(loop) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    items = (n for n in ast.walk(loop) if isinstance(n, ast.Subscript))
    cells = (
        ast.Tuple([n.value.slice, n.slice]) for n in items if isinstance(n.value, ast.Subscript)
    )
    return list(dict.fromkeys(map(ast.unparse, [*stored, *pairs, *cells])))[:8]


def _collections(code: Code, node: ast.AST) -> list[str]:
    """Return the variables that are used as collections, and the parameters, which may be."""
    grown = {owner_of(call) for call in code.all(ast.Call) if method_of(call) in UNDOING}
    return [name for name in code.variables(node) if name in grown or name in code.parameters(node)]


def _missing_test(code: Code) -> Iterator[Edit]:
    for step in code.any_of(ast.Expr, ast.AugAssign):
        block = next((b for _, b in code.blocks() if step in b), [step])
        is_first = step is next(s for s in block if isinstance(s, ast.Expr | ast.AugAssign))
        for item in _squares_in(code, step) if is_first and code.is_in_loop(step) else ():
            for name in _collections(code, step):
                span = code.before(step, f"if {item} in {name}: continue")
                yield Edit("no-test", step.lineno, item, (span,), name)
    for listed in code.any_of(ast.ListComp, ast.GeneratorExp):
        last = listed.generators[-1]
        end = code.end((last.ifs or [last.iter])[-1])
        for item in _squares_in(code, listed.elt):
            for name in (n for n in _collections(code, listed) if n != code.text(last.iter)):
                yield Edit(
                    "no-test", listed.lineno, item, ((end, end, f" if {item} not in {name}"),), name
                )
    for test in code.all(ast.Compare):
        if len(test.ops) == 1 and isinstance(test.ops[0], ast.Lt | ast.LtE):
            yield code.edit("no-low-bound", test, f"0 <= {code.text(test)}", likeness="low")
        elif len(test.ops) == 1 and isinstance(test.ops[0], ast.GtE):
            yield code.edit(
                "no-low-bound",
                test,
                f"{code.text(test)} or {code.text(test.left)} < 0",
                likeness="below",
            )


def _missing_mark(code: Code) -> Iterator[Edit]:
    for test in code.all(ast.If):
        for part in (n for n in ast.walk(code.spelt_out(test.test)) if isinstance(n, ast.Compare)):
            if isinstance(part.ops[0], ast.NotIn) and test.body[0].lineno > test.lineno:
                item, name = code.text(part.left), code.text(part.comparators[0])
                for method in "add", "append":
                    span = code.before(test.body[0], f"{name}.{method}(({item}))")
                    yield Edit("not-marked", test.lineno, item, (span,), name)
    for target, empty in (store for store in code.stores() if code.text(store[1]) in _HOLDING):
        starts = [code.text(t) for t, _ in code.stores() if t.lineno == target.lineno - 1]
        for name in *code.parameters(target), *starts:
            for first in name, f"{name}[0]":
                edit = code.edit(
                    "starts-empty", empty, _HOLDING[code.text(empty)].format(first), first
                )
                yield edit._replace(subject=code.text(target))
    for call in code.all(ast.Call):
        for empty in (arg for arg in call.args if code.text(arg) in _HOLDING):
            for name in code.parameters(call):
                yield code.in_context("name", empty, _HOLDING[code.text(empty)].format(name), None)


def _marks(code: Code) -> list[tuple[str, str]]:
    """Return each grid that has a fixed value written into it, with that value."""
    lines = map(ast.unparse, code.all(ast.Assign))
    found = (re.fullmatch(r"(\w+)\[.+\]\[.+\] = (True|1)", line) for line in lines)
    return list(dict.fromkeys((each[1], each[2]) for each in found if each))


def _wrong_beginning(code: Code) -> Iterator[Edit]:
    """Let a collection begin empty, or put a parameter in or out of it before the work begins."""
    firsts = {code.text(target): (target, value) for target, value in [*code.stores()][::-1]}
    for target, value in reversed(firsts.values()):
        for empty in (e for e, full in _FULL.items() if re.match(full, code.text(value))):
            yield code.edit("starts-full", value, empty, code.text(target))
        if code.text(value) in code.parameters(value):
            for empty in "''", "[]":
                yield code.edit("starts-full", value, empty, code.text(target))
    defined = {function.name for function in code.all(ast.FunctionDef)}
    for function in code.all(ast.FunctionDef):
        steps = (step for step in function.body[1:] if not isinstance(step, Function))
        for step in [s for s in steps if isinstance(s, Loop) or names_in(s) & defined][-1:]:
            sizes = {n for node in code.all(ast.BinOp) for n in names_in(node)} | {"rows", "cols"}
            given = [arg.arg for arg in function.args.args if arg.arg not in sizes]
            for name, way, item in product(assigned_in(function), ("add", "remove"), given):
                if name in _collections(code, step):
                    text = f"{name}.{way}({item})"
                    yield Edit("step-first", step.lineno, name, (code.before(step, text),), text)
            for (grid, mark), item in product(_marks(code), given):
                text = f"{grid}[{item}[0]][{item}[1]] = {mark}"
                yield Edit("first-unmarked", step.lineno, item, (code.before(step, text),), text)


def _missing_case(code: Code) -> Iterator[Edit]:
    for function in code.entries()[:3]:
        for name in code.parameters(function.body[0]):
            for value in "0", "1", "False", "True", "[]", "['']":
                span = code.before(function.body[0], f"if not {name}: return {value}")
                yield Edit("empty-case", function.lineno, name, (span,), value)
    for step in code.all(ast.AugAssign):
        if isinstance(step.op, ast.Sub):
            yield code.edit(
                "below-zero", step, f"if {code.text(step.target)} > 0: {code.text(step)}"
            )


def _missing_reset(code: Code) -> Iterator[Edit]:
    lists = dict.fromkeys(owner_of(c) for c in code.all(ast.Call) if method_of(c) == "append")
    compared = {name for test in code.all(ast.Compare) for name in names_in(test)}
    for store in (each for each in code.all(ast.Assign) if code.is_in_loop(each)):
        best, holder = code.text(store.targets[0]), code.parents[store]
        is_contest = isinstance(holder, ast.If) or best in names_in(store.value)
        kept = [
            name for name in lists if name not in assigned_in(code.loop_or_function(store) or store)
        ]
        for name in kept if is_contest and best in compared and names_in(store.value) else ():
            span = code.before(store, f"if ({code.text(store.value)}) != {best}: {name} = []")
            line = holder.lineno if isinstance(holder, ast.If) else store.lineno
            yield Edit("not-emptied", line, name, (span,))


def _missing_update(code: Code) -> Iterator[Edit]:
    """At the end of a pass, give a new value to a variable that the loop only reads."""
    for loop in code.any_of(ast.For, ast.While):
        inside, last = assigned_in(loop), loop.body[-1]
        own = {*code.variables(loop)} - {*code.parameters(loop), *inside, *changed_in(loop)}
        for name in sorted(own & names_in(loop)) if last.lineno > loop.lineno else ():
            for value in [*inside, f"{name} + 1"]:
                span = code.after(last, f"\n{code.margin(last)}{name} = {value}")
                yield Edit("never-updated", last.end_lineno or 0, name, (span,), value)


def _missing_argument(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if code.text(call.func) == "Board" and len(call.args) == 1:
            for name in code.parameters(call):
                text = f"Board({code.text(call.args[0])}, {name})"
                yield code.edit("square-board", call, text, text)


def _missing_passes(code: Code) -> Iterator[Edit]:
    """Repeat a loop, often enough for the inputs of a check."""
    for loop in code.all(ast.For):
        is_plain = not any(isinstance(n, ast.Return | ast.Break) for n in ast.walk(loop))
        if is_plain and not code.is_in_loop(loop):
            yield code.edit(
                "one-pass",
                loop.iter,
                f"_item for _ in range(30) for _item in ({code.text(loop.iter)})",
            )


KINDS = [
    _missing_reset,
    _missing_mark,
    _wrong_beginning,
    _missing_case,
    _missing_test,
    _missing_update,
    _missing_argument,
    _missing_passes,
]
