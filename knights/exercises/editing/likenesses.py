"""Edits for code that takes different things for the same, or orders them by the wrong part."""

import ast
import re
from collections.abc import Iterator

from .code import Code, Edit, assigned_in, method_of, names_in, owner_of, rewritten

_LOOK_UPS = ast.In, ast.NotIn


def _keys(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        name = method_of(call) or getattr(call.func, "id", "")
        if name in ("sort", "sorted", "min", "max") and all(k.arg != "key" for k in call.keywords):
            text = ast.unparse(call).removesuffix(")") + ", " * bool(call.args or call.keywords)
            as_number = "key=lambda _: int(_) if _ == str(_) else _)"
            yield code.edit("sorted-as-text", call, text + as_number)
            yield code.edit("pairs-compared", call, text + "key=lambda _: _[0])")
            yield code.edit("first-parts-compared", call, text + "key=lambda _: _[-1])")


def _ties_not_reversed(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        others = [keyword for keyword in call.keywords if keyword.arg != "reverse"]
        if others != call.keywords:
            plain = rewritten(call, keywords=others)
            if method_of(call) == "sort":
                yield code.edit("ties-not-reversed", call, f"{plain}, {owner_of(call)}.reverse()")
            else:
                yield code.edit("ties-not-reversed", call, f"{plain}[::-1]")


def _keys_for_values(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        name, table = code.text(call.func), code.text(call.args[0]) if call.args else ""
        if table.isidentifier() and len(call.args) == 1 and not call.keywords:
            if name in ("sum", "len"):
                text = f"sum({table}.values())"
                yield code.edit("keys-for-values", call, text, text)
            if name in ("list", "sorted", "set", "tuple", "min", "max"):
                text = f"{name}({table}.values())"
                yield code.edit("keys-for-values", call, text, text)
            if name in ("min", "max"):
                text = f"{name}({table}, key={table}.get)"
                yield code.edit("keys-for-values", call, text, text)


def _tests_for_items(code: Code) -> Iterator[Edit]:
    for made in code.any_of(ast.ListComp, ast.GeneratorExp):
        if isinstance(made.elt, ast.Compare) and len(made.generators) == 1:
            loop = made.generators[0]
            kept = ast.comprehension(loop.target, loop.iter, [*loop.ifs, made.elt], 0)
            text = rewritten(made, elt=loop.target, generators=[kept])
            yield code.edit("tests-for-items", made, text, text)


def _rows_compared(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        name, outer = code.text(call.func), getattr(code.parents[call], "func", None)
        if name in ("min", "max") and outer and code.text(outer) == name and len(call.args) == 1:
            yield code.edit("rows-compared", call, f"map({name}, {code.text(call.args[0])})")


def _repeats_lost(code: Code) -> Iterator[Edit]:
    """Use a list in place of a set."""
    for store in code.all(ast.Assign):
        name = code.text(store.targets[0])
        adds = [c for c in code.all(ast.Call) if method_of(c) == "add" and owner_of(c) == name]
        if code.text(store.value) == "set()" and adds:
            spans = [code.instead(add.func, f"{name}.append") for add in adds]
            yield Edit(
                "repeats-lost", store.lineno, name, (code.instead(store.value, "[]"), *spans)
            )


def _equals_merged(code: Code) -> Iterator[Edit]:
    for made in code.any_of(ast.Set, ast.SetComp):
        yield code.edit("equals-merged", made, f"[{code.text(made)[1:-1]}]")
    for call in code.all(ast.Call):
        if code.text(call.func) == "set" and len(call.args) == 1:
            yield code.edit("equals-merged", call, f"list({ast.unparse(call.args[0])})")


def _short_key(code: Code) -> Iterator[Edit]:
    """Remember a result under one more of its function's parameters."""
    for test in code.all(ast.Compare):
        key, table = code.text(test.left), code.text(test.comparators[0])
        items = (item for item in code.all(ast.Subscript) if code.text(item.value) == table)
        uses = [item.slice for item in items if code.text(item.slice) == key]
        is_stored = any(isinstance(code.parents[code.parents[use]], ast.Assign) for use in uses)
        for name in code.parameters(test) if is_stored and table not in key else ():
            spans = tuple(code.instead(use, f"({key}, {name})") for use in [test.left, *uses])
            yield Edit("short-key", test.lineno, key, spans, name)


def _mark_is_a_value(code: Code) -> Iterator[Edit]:
    """None can only be told apart from other values. If it will do, the number was a mere mark."""
    for zero in (n for n in code.all(ast.Constant) if code.text(n) == "0"):
        row = code.parents[zero]
        is_repeated = isinstance(getattr(code.parents[row], "op", None), ast.Mult)
        if isinstance(row, ast.ListComp | ast.DictComp) or (
            is_repeated and code.text(row) == "[0]"
        ):
            edit = code.edit("mark-is-a-value", zero, "None")
            table = assigned_in(code.step_of(zero))
            resets = (
                v for t, v in code.stores() if code.text(v) == "0" and set(table) & names_in(t)
            )
            yield edit
            yield edit._replace(spans=(*edit.spans, *(code.instead(v, "None") for v in resets)))


def _position_for_item(code: Code) -> Iterator[Edit]:
    """Look an item up, where the code counts through a list but uses the count itself."""
    measured = (arg for c in code.all(ast.Call) if code.text(c.func) == "len" for arg in c.args)
    lists = dict.fromkeys(code.text(each) for each in measured if isinstance(each, ast.Name))
    counters = {code.text(loop.target) for loop in code.all(ast.For)}
    counters |= {n for loop in code.all(ast.While) for n in names_in(loop.test)} - lists.keys()
    looked_up = {ast.unparse(item) for item in code.all(ast.Subscript)}
    for name in code.all(ast.Name):
        for items in lists if name.id in counters and isinstance(name.ctx, ast.Load) else ():
            item, around = f"{items}[{name.id}]", code.parents[name]
            if item not in looked_up:
                yield code.edit("position-for-item", name, item, item, (item, type(around)))


def _item_for_position(code: Code) -> Iterator[Edit]:
    for item in code.all(ast.Subscript):
        if isinstance(item.slice, ast.Name) and isinstance(item.ctx, ast.Load):
            yield code.edit("looked-up-again", item, item.slice.id, item.slice.id)
    for name in code.all(ast.Name):
        is_counted = isinstance(code.parents[name], ast.BinOp | ast.Slice)
        is_index = name is getattr(code.parents[name], "slice", None)
        for items in code.parameters(name) if is_counted or is_index else ():
            text = f"{items}.index({name.id})"
            yield code.edit("item-for-position", name, text, text, text)


def _summary_as_key(code: Code) -> Iterator[Edit]:
    """Remember a result under a whole collection, where the code takes its size or its sum."""
    keys = [code.spelt_out(t.left) for t in code.all(ast.Compare) if type(t.ops[0]) in _LOOK_UPS]
    parts = [code.spelt_out(p) for key in keys for p in getattr(key, "elts", [key])]
    calls = [p for p in parts if isinstance(p, ast.Call) and code.text(p.func) in ("len", "sum")]
    for text in dict.fromkeys(map(code.text, calls)):
        first = next(call for call in calls if code.text(call) == text)
        uses = (c for c in code.all(ast.Call) if code.text(c) == text and c.lineno >= first.lineno)
        same = [
            c for c in uses if c is first or isinstance(code.parents[c], ast.Subscript | ast.Tuple)
        ]
        for whole in "frozenset", "tuple":
            spans = tuple(code.instead(call.func, whole) for call in same)
            yield Edit("summary-as-key", first.lineno, text, spans, whole + text[3:])


def _digits_counted(code: Code) -> Iterator[Edit]:
    for call in (each for each in code.all(ast.Call) if method_of(each) == "count" and each.args):
        if found := re.fullmatch(r"str\((.+)\)\.count\('(\d)'\)", ast.unparse(call)):
            items = f"__import__('re').findall('-?[0-9]+', str({found[1]}))"
            yield code.edit("digits-counted", call, f"{items}.count('{found[2]}')")


KINDS = [
    _keys,
    _keys_for_values,
    _tests_for_items,
    _ties_not_reversed,
    _rows_compared,
    _repeats_lost,
    _equals_merged,
    _short_key,
    _mark_is_a_value,
    _position_for_item,
    _item_for_position,
    _summary_as_key,
    _digits_counted,
]
