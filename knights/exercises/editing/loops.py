"""Edits for slips about which passes a loop makes, and what each of them keeps."""

import ast
import re
from collections.abc import Iterator

from .code import Code, Edit, assigned_in, names_in


def _stops_for_skips(code: Code) -> Iterator[Edit]:
    """Let a part of a `while` test skip one pass, where it ends the whole loop."""
    for loop in code.all(ast.While):
        *work, counting = loop.body
        if isinstance(loop.test, ast.BoolOp) and work and assigned_in(counting):
            *ending, skipping = loop.test.values
            body = [ast.If(skipping, work, []), counting]
            edited = ast.While(ast.BoolOp(loop.test.op, ending), body, loop.orelse)
            text = code.moved(edited, code.margin(loop)).lstrip()
            yield code.edit("stops-for-skips", loop, text)._replace(subject=code.text(skipping))


def _reads_itself(code: Code) -> Iterator[Edit]:
    """Fill a dict item by item, where a comprehension reads the one that it will replace."""
    for store in code.all(ast.Assign):
        name, made = code.text(store.targets[0]), store.value
        if isinstance(made, ast.DictComp) and name in names_in(made.value):
            filling = ast.Call(ast.Name(f"{name}.__setitem__"), [made.key, made.value], [])
            text = ast.unparse(ast.ListComp(filling, made.generators))
            yield code.edit("reads-itself", store, text)._replace(subject=name)


def _not_written_back(code: Code) -> Iterator[Edit]:
    """Store an item again, after a loop has taken it apart and changed a part."""
    for loop in code.any_of(ast.For, ast.While):
        stores = [step for step in loop.body if isinstance(step, ast.Assign | ast.AugAssign)]
        for n, taking in enumerate(stores):
            if isinstance(taking, ast.Assign) and isinstance(taking.value, ast.Subscript):
                back = f"{code.text(taking.value)} = {code.text(taking.targets[0])}"
                parts = set(assigned_in(taking))
                for step in (each for each in stores[n + 1 :] if parts & {*assigned_in(each)}):
                    yield code.edit("not-written-back", step, f"{code.text(step)}; {back}", back)


def _index_below_zero(code: Code) -> Iterator[Edit]:
    """Skip a pass in which an index that is a difference has gone below 0."""
    for item in (each for each in code.all(ast.Subscript) if code.is_in_loop(each)):
        if isinstance(getattr(code.spelt_out(item.slice), "op", None), ast.Sub):
            index = code.text(item.slice)
            span = code.before(code.step_of(item), f"if {index} < 0: continue")
            yield Edit("index-below-zero", item.lineno, index, (span,))


def _counts_from_one(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if found := re.fullmatch(r"range\(1, (.+) \+ 1\)", ast.unparse(call)):
            yield code.edit("name", call, f"range({found[1]})", f"range({found[1]})")


def _direction_left_out(code: Code) -> Iterator[Edit]:
    """Add to a written-out list of steps the opposite of one of them."""
    for steps in code.any_of(ast.List, ast.Tuple):
        if len(steps.elts) > 2 and all(isinstance(step, ast.Tuple) for step in steps.elts):
            own = [ast.unparse(step) for step in steps.elts]
            for other in (text for text in map(_opposite, steps.elts) if text not in own):
                yield code.edit("left-out", steps, f"[{', '.join(own)}, {other}]", f"`{other}`")


def _opposite(step: ast.Tuple) -> str:
    parts = map(ast.unparse, step.elts)
    turned = (
        str(-int(part)) if part.lstrip("-").isdigit() else part.translate(str.maketrans("+-", "-+"))
        for part in parts
    )
    return f"({', '.join(turned)})"


def _own_variable_changed(code: Code) -> Iterator[Edit]:
    """Store an item again, where a `for` loop changes only the variable that holds it."""
    for loop in code.all(ast.For):
        names, items = assigned_in(loop.target), code.text(loop.iter)
        found = re.fullmatch(r"enumerate\((\w+)\)|(\w+)\.items\(\)|\w+", items)
        if not (found and names):
            continue
        whole, is_keyed = found[1] or found[2] or items, found.lastindex is not None
        key, item = (names[0], names[-1]) if is_keyed else ("_at", code.text(loop.target))
        counting = (
            code.instead(loop.target, f"_at, ({item})"),
            code.instead(loop.iter, f"enumerate({items})"),
        )
        for step in (n for n in ast.walk(loop) if isinstance(n, ast.Assign | ast.AugAssign)):
            if {*assigned_in(step)} & {*names}:
                back = code.after(step, f"; {whole}[{key}] = {item}")
                spans = (back,) if is_keyed else (back, *counting)
                yield Edit("loop-variable", step.lineno, code.text(step), spans, whole)


def _count_not_reset(code: Code) -> Iterator[Edit]:
    """In a search that keeps a count for each step, set that to 0 again as it backs up."""
    for choice in (each for each in code.all(ast.If) if each.orelse and code.is_in_loop(each)):
        for step in (each for each in choice.body if isinstance(each, ast.AugAssign)):
            if isinstance(step.target, ast.Subscript):
                span = code.before(choice.orelse[0], f"{code.text(step.target)} = 0")
                yield Edit("count-kept", choice.orelse[0].lineno, code.text(step.target), (span,))


def _one_for_every(code: Code) -> Iterator[Edit]:
    """Turn a flag that one item sets into a flag that one item clears."""
    for test in code.all(ast.If):
        found = re.fullmatch(r"(\w+) = (True|False)", code.text(test.body[0]))
        if found and code.is_in_loop(test) and not test.orelse:
            name, value = found.groups()
            firsts = [
                v for t, v in code.stores() if code.text(t) == name and v.lineno < test.lineno
            ]
            for first in firsts[-1:]:
                spans = (
                    code.instead(first, value),
                    code.instead(test.test, f"not ({code.text(test.test)})"),
                    code.instead(test.body[0], f"{name} = not {value}"),
                )
                kind = "flag-never-changed" if code.text(first) == value else "one-for-every"
                yield Edit(kind, test.lineno, code.text(test.test), spans, found[0])


KINDS = [
    _stops_for_skips,
    _reads_itself,
    _not_written_back,
    _index_below_zero,
    _counts_from_one,
    _direction_left_out,
    _own_variable_changed,
    _count_not_reset,
    _one_for_every,
]
