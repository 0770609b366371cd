"""Edits that give a value another form: wrapped, looked up, or compared. They are many."""

import ast
import re
from collections.abc import Iterator
from itertools import permutations

from .code import Code, Edit, as_one, method_of, names_in

_FORMS = (
    *("tuple({})", "list({})", "''.join({})", "any({})", "all({})", "sum({})", "len({})"),
    *("sorted({})", "{}[0]", "{}[1]", "next(filter(None, {}), None)"),
)


def _results(code: Code) -> list[ast.expr]:
    """Return the values that are returned, stored or put into a collection."""
    steps = code.any_of(ast.Return, ast.Assign, ast.AugAssign)
    calls = (call for call in code.all(ast.Call) if method_of(call) in ("append", "add"))
    found = [*(step.value for step in steps), *(arg for call in calls for arg in call.args)]
    return [value for value in found if value and value.lineno == value.end_lineno]


def _wrapped(code: Code) -> Iterator[Edit]:
    for value in _results(code):
        if not isinstance(value, ast.Compare | ast.BoolOp):
            text = f"[{ast.unparse(value)}]"
            yield code.edit("other-form" if text == "[[]]" else "not-in-a-list", value, text, text)
        if isinstance(value, ast.List) and len(value.elts) == 1:
            text = ast.unparse(value.elts[0])
            yield code.edit("needless-part", value, text, text)


def _converted(code: Code) -> Iterator[Edit]:
    sides = (side for test in code.all(ast.Compare) for side in (test.left, *test.comparators))
    items = (made.elt for made in code.any_of(ast.ListComp, ast.SetComp))
    for value in [*_results(code), *items, *(side for side in sides if isinstance(side, ast.Call))]:
        own = ast.unparse(value)
        texts = [form.format(own) for form in _FORMS if not isinstance(value, ast.Constant)]
        if isinstance(value, ast.BinOp):
            texts += [f"{name}[{own}]" for name in code.parameters(value)]
        if isinstance(code.parents[value], ast.Compare):
            texts += [f"set({own})"]
        if isinstance(value, ast.List) and len(value.elts) == 2:
            texts += [f"[{code.text(value.elts[0])}] + {code.text(value.elts[1])}"]
        if isinstance(value, ast.Call) and len(value.args) == 1:
            texts += [form.format(ast.unparse(value.args[0])) for form in _FORMS]
        if isinstance(value, ast.Tuple) and len(value.elts) == 2:
            texts += [ast.unparse(ast.BinOp(value.elts[0], ast.Add(), value.elts[1]))]
            texts += [f"list(zip{own})"]
        if isinstance(value, ast.Compare):
            texts += [ast.unparse(ast.BinOp(value.left, ast.Sub(), value.comparators[0]))]
        if isinstance(value, ast.Subscript) and isinstance(row := value.value, ast.Subscript):
            texts += [f"({code.text(row.slice)}, {code.text(value.slice)})"]
        yield from (code.edit("other-form", value, text, text) for text in texts)


def _one_for_all_items(code: Code) -> Iterator[Edit]:
    for step in code.any_of(ast.Expr, ast.Assign):
        found = re.fullmatch(r"(.+)(?:\.clear\(\)| = set\(\))", ast.unparse(step))
        for name in code.variables(step) if found and code.is_in_loop(step) else ():
            text = f"{found and found[1]}.remove({name})"
            yield code.edit("all-cleared", step, text, text)


def _number_for_truth(code: Code) -> Iterator[Edit]:
    for leaving in code.all(ast.Return):
        if (value := leaving.value) and not isinstance(value, ast.Compare | ast.Constant):
            is_gap = isinstance(value, ast.BinOp) and isinstance(value.op, ast.Sub)
            sides = vars(value) if is_gap else {"left": value, "right": ast.Constant(0)}
            others = [ast.Name(name) for name in code.parameters(leaving) if not is_gap]
            for right in sides["right"], *others:
                for relation in ast.Gt(), ast.Eq():
                    text = ast.unparse(ast.Compare(sides["left"], [relation], [right]))
                    yield code.edit("number-for-truth", value, text, text)


def _looked_up(code: Code) -> Iterator[Edit]:
    """Use an item of a collection, in place of its index or of the whole."""
    for name in code.all(ast.Name):
        holder = code.parents[name]
        is_used = isinstance(holder, ast.BinOp | ast.Compare | ast.AugAssign | ast.Return)
        is_used |= name in getattr(holder, "args", ()) if isinstance(holder, ast.Call) else False
        if is_used and isinstance(name.ctx, ast.Load) and name.id in code.variables(name):
            for other in (each for each in code.variables(name)[:12] if each != name.id):
                item = f"{other}[{name.id}]"
                yield code.edit("position-for-item", name, item, item, item)
                yield code.in_context("name", name, f"{name.id}[{other}]", None)


def _one_of_the_values(code: Code) -> Iterator[Edit]:
    for leaving in code.all(ast.Return):
        tables = names_in(leaving) & set(code.variables(leaving))
        for table in sorted(tables) if isinstance(leaving.value, ast.Call | ast.Name) else ():
            for key in *code.parameters(leaving), "()":
                text = f"{table}.get({key}, 0)"
                yield code.edit("whole-table", leaving.value, text, text)


def _half_a_square(code: Code) -> Iterator[Edit]:
    for value in _results(code):
        own, is_stored = (
            code.text(value),
            isinstance(code.parents[value], ast.Assign | ast.AugAssign),
        )
        for other in code.variables(value)[:12] if not is_stored else ():
            for text in f"({other}, {own})", f"({own}, {other})":
                yield code.edit("half-a-pair", value, text, text)


def _missing_key(code: Code) -> Iterator[Edit]:
    for item in code.all(ast.Subscript):
        if isinstance(item.ctx, ast.Load) and not isinstance(item.slice, ast.Slice):
            for default in "0", "[]":
                text = f"{code.text(item.value)}.get({ast.unparse(item.slice)}, {default})"
                yield code.edit("missing-key", item, text, text)


def _term_left_out(code: Code) -> Iterator[Edit]:
    for value in _results(code):
        for name in code.variables(value)[:16] if isinstance(value, ast.Name | ast.Call) else ():
            for sign in ("+", "-", "*") if name not in names_in(code.parents[value]) else ():
                text = f"{code.text(value)} {sign} {name}"
                yield code.in_context("missing-term", value, text, None)


def _first_items(code: Code) -> Iterator[Edit]:
    for empty in code.all(ast.List):
        names = code.variables(empty)[:12] if not empty.elts else []
        for name in (each for each in names if each not in names_in(code.parents[empty])):
            yield code.in_context("name", empty, f"[{name}]", None)
    for value in (each for each in _results(code) if isinstance(each, ast.Call)):
        for arg in value.args if isinstance(code.parents[value], ast.Assign) else ():
            yield code.in_context("name", value, f"[{code.text(arg)}]", None)


def _passed_through(code: Code) -> Iterator[Edit]:
    """Pass an operand through `abs`, or through one of the student's own functions."""
    own = [f.name for f in code.all(ast.FunctionDef) if len(f.args.args) == 1]
    for node in code.any_of(ast.Name, ast.BinOp):
        if isinstance(code.parents[node], ast.Compare | ast.BinOp):
            text = code.text(node)
            yield code.edit("no-abs", node, f"abs({text})")
            for name in own:
                yield code.edit("call-left-out", node, f"{name}({text})", f"{name}({text})")


def _worked_on(code: Code) -> Iterator[Edit]:
    """Add a variable to another, or take its remainder, wherever that stands in a statement."""
    for step in code.any_of(ast.Assign, ast.Return):
        names = [n for n in ast.walk(step.value or step) if isinstance(n, ast.Name)]
        variables = code.variables(step)[:10]
        for name, other in permutations(variables, 2) if step.lineno == step.end_lineno else ():
            uses = [use for use in names if use.id == name]
            for sign in "%+":
                text = f"{name} {sign} {other}"
                edits = [code.edit("missing-term", use, text, text) for use in uses]
                yield from edits if other not in names_in(step) or sign == "%" else ()
                yield from [as_one(tuple(edits))] if len(edits) > 1 else ()


KINDS = [
    _wrapped,
    _converted,
    _one_for_all_items,
    _number_for_truth,
    _looked_up,
    _one_of_the_values,
    _half_a_square,
    _missing_key,
    _term_left_out,
    _first_items,
    _passed_through,
    _worked_on,
]
