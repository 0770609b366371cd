"""Edits for code that runs, but that Python reads otherwise than a beginner does."""

import ast
import re
from collections.abc import Iterator
from itertools import product

from .code import Code, Edit, method_of, owner_of, rewritten


def _does_nothing(code: Code) -> Iterator[Edit]:
    for step in code.all(ast.Expr):
        value, text = step.value, ast.unparse(step)
        if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
            store = f"{code.text(value.left)} = {code.text(value.comparators[0])}"
            yield code.edit("compares-only", step, store, store, "store")
        if text[:2] in ("++", "--"):
            store = f"{text[2:]} {text[0]}= 1"
            yield code.edit("two-signs", step, store, store, "signs")


def _signs_turned(code: Code) -> Iterator[Edit]:
    for step in code.all(ast.Assign):
        if (value := code.text(step.value))[0] in "+-" and f"={value}" in code.text(step):
            store = f"{code.text(step.targets[0])} {value[0]}= {value[1:].strip()}"
            yield code.edit("sign-after-equals", step, store, store, "turned")


def _generators(code: Code) -> Iterator[Edit]:
    for node in code.any_of(ast.GeneratorExp, ast.Call):
        is_lazy = isinstance(node, ast.GeneratorExp) or code.text(node.func) in _LAZY
        parent = code.parents[node]
        if is_lazy and (isinstance(parent, ast.Assign) or method_of(parent) == "append"):
            yield code.edit("generator", node, f"list({ast.unparse(node)})")


def _list_as_text(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if code.text(call.func) == "str" and len(call.args) == 1:
            yield code.edit("list-as-text", call, f"''.join({ast.unparse(call.args[0])})")


def _are_two_lists(*loops: ast.For | ast.comprehension) -> bool:
    return len({loop.iter.id for loop in loops if isinstance(loop.iter, ast.Name)}) == 2


def _every_pair(code: Code) -> Iterator[Edit]:
    """Go along two lists side by side, where one loop is inside the other."""
    for made in code.any_of(ast.ListComp, ast.SetComp, ast.GeneratorExp):
        if len(made.generators) == 2 and _are_two_lists(*made.generators):
            first, second = made.generators
            both = ast.Call(ast.Name("zip"), [first.iter, second.iter], [])
            names = ast.Tuple([first.target, second.target])
            text = rewritten(made, generators=[ast.comprehension(names, both, second.ifs, 0)])
            yield code.edit("every-pair", made, text, ast.unparse(both))
    for outer in code.all(ast.For):
        inner, *rest = outer.body
        if isinstance(inner, ast.For) and not rest and _are_two_lists(outer, inner):
            pairs = f"zip({code.text(outer.iter)}, {code.text(inner.iter)})"
            spans = (
                code.instead(outer.target, f"({code.text(outer.target)}), _item"),
                code.instead(outer.iter, pairs),
                code.instead(inner.iter, "[_item]"),
            )
            yield Edit("every-pair", outer.lineno, "for", spans, pairs)


def _list_as_test(code: Code) -> Iterator[Edit]:
    lists = {code.text(s.targets[0]) for s in code.all(ast.Assign) if code.text(s.value)[0] == "["}
    for node in code.any_of(ast.Name, ast.ListComp):
        holder = code.parents[node]
        is_tested = node is getattr(holder, "test", None) or isinstance(holder, ast.BoolOp)
        is_tested |= isinstance(holder, ast.Call) and code.text(holder.func) == "bool"
        if is_tested and (isinstance(node, ast.ListComp) or node.id in lists):
            for word in "all", "any":
                yield code.edit("list-as-test", node, f"{word}({code.text(node)})", word)


def _tuples_in_order(code: Code) -> Iterator[Edit]:
    for test in code.all(ast.Compare):
        sides = [test.left, *test.comparators]
        is_order = isinstance(test.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE)
        if is_order and any(isinstance(side, ast.Tuple) for side in sides):
            first, *rest = (ast.Subscript(side, ast.Name("_")) for side in sides)
            text = f"all({ast.unparse(ast.Compare(first, test.ops, [*rest]))} for _ in (0, 1))"
            yield code.edit("tuples-in-order", test, text, likeness="parts")


def _item_copied(code: Code) -> Iterator[Edit]:
    """Change a list's item, where the code changes a variable that was given its value."""
    for step in code.all(ast.AugAssign):
        for target, value in code.stores():
            if isinstance(value, ast.Subscript) and code.text(step.target) == code.text(target):
                text = rewritten(step, target=value)
                yield code.edit("item-copied", step, text, text)


def _list_rebuilt(code: Code) -> Iterator[Edit]:
    for loop in code.all(ast.For):
        for store in (each for each in ast.walk(loop) if isinstance(each, ast.Assign)):
            name = code.text(loop.iter)
            if code.text(store.targets[0]) == name:
                yield code.edit(
                    "list-rebuilt", store, f"{name}[:] = {code.text(store.value)}", name
                )


def _repeated_inside(code: Code) -> Iterator[Edit]:
    for items in (each for each in code.all(ast.List) if len(each.elts) == 1):
        if isinstance(item := items.elts[0], ast.BinOp) and isinstance(item.op, ast.Mult):
            for value, count in (item.left, item.right), (item.right, item.left):
                text = ast.unparse(ast.BinOp(ast.List([value]), item.op, count))
                yield code.edit("product-in-list", items, text, text)


def _one_character(code: Code) -> Iterator[Edit]:
    for call in (each for each in code.all(ast.Call) if code.text(each.func) == "chr"):
        yield code.edit("one-character", call, f"str(ord({code.text(call)}) - ord('0'))")


def _never_downwards(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if code.text(call.func) == "range" and len(call.args) == 2:
            text = rewritten(call, args=[*call.args, ast.Constant(-1)])
            yield code.edit("never-downwards", call, text, text)


def _outer_list_only(code: Code) -> Iterator[Edit]:
    for call in (each for each in code.all(ast.Call) if method_of(each) == "count" and each.args):
        text = _IN_EACH_ROW.format(code.text(call.args[0]), owner_of(call))
        yield code.edit("outer-list-only", call, text, owner_of(call))


def _inserted(code: Code) -> Iterator[Edit]:
    for step in code.all(ast.Expr):
        if isinstance(call := step.value, ast.Call) and method_of(call) == "insert":
            if len(call.args) == 2:
                store = f"{owner_of(call)}[{code.text(call.args[0])}] = {code.text(call.args[1])}"
                yield (edit := code.edit("inserted", step, store, store))
                empties = (v for t, v in code.stores() if code.text(t) == owner_of(call))
                for empty, name in product(empties, code.parameters(step)):
                    filled = code.instead(empty, f"[0] * len({name})")
                    yield edit._replace(kind="inserted-in-empty", spans=(*edit.spans, filled))


def _range_fixed(code: Code) -> Iterator[Edit]:
    """Let a loop over `range(len(items))` go on to the items that are added meanwhile."""
    for loop in code.all(ast.For):
        if found := re.fullmatch(r"range\((?:0, )?len\((\w+)\)\)", ast.unparse(loop.iter)):
            text = f"_at for _at, _ in enumerate({found[1]})"
            yield code.edit("range-fixed", loop.iter, text, found[1])


def _row_for_column(code: Code) -> Iterator[Edit]:
    for item in code.all(ast.Subscript):
        if (whole := code.text(item.value)).endswith("[:]"):
            text = _COLUMN.format(code.text(item.slice), whole[:-3])
            yield code.edit("not-a-column", item, text, text)


def _one_argument(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if len(call.args) == 1 and code.text(call.func).endswith(("lcm", "gcd")):
            text = rewritten(call, args=[ast.Starred(call.args[0])])
            yield code.edit("one-argument", call, text, text)


_COLUMN = "[line[{}] for line in {}]"
_IN_EACH_ROW = "sum([line.count({}) for line in {}])"
_LAZY = "map", "filter", "zip", "reversed", "enumerate"


def _text_as_test(code: Code) -> Iterator[Edit]:
    has_digits = any(node.value in ("0", "1") for node in code.all(ast.Constant))
    for item in code.all(ast.Subscript) if has_digits else ():
        holder = code.parents[item]
        if item is getattr(holder, "test", None) or isinstance(holder, ast.BoolOp):
            text = f"{code.text(item)} == '1'"
            yield code.edit("text-as-test", item, text, text, "digit")


def _sorted_for_reversed(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if re.fullmatch(r"sorted\(.+, reverse=True\)", ast.unparse(call)) and call.args:
            text = f"list(reversed({code.text(call.args[0])}))"
            yield code.edit("sorted-for-reversed", call, text, text)


KINDS = [
    _does_nothing,
    _signs_turned,
    _generators,
    _list_as_text,
    _every_pair,
    _list_as_test,
    _tuples_in_order,
    _item_copied,
    _list_rebuilt,
    _repeated_inside,
    _one_character,
    _never_downwards,
    _outer_list_only,
    _inserted,
    _range_fixed,
    _row_for_column,
    _one_argument,
    _text_as_test,
    _sorted_for_reversed,
]
