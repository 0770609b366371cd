"""Edits for slips with lists, sets and tuples."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from .code import Code, Edit, assigned_in, method_of, names_in, owner_of, rewritten

_FROM_ZERO = r"range\([^,]*$"
GIVE_NONE = {
    "append": "{0} + [{1}]",
    "add": "{0} | {{{1}}}",
    "extend": "{0} + list({1})",
    "remove": "[_ for _ in {0} if _ != {1}]",
    "sort": "sorted({0}, {1})",
    "reverse": "{0}[::-1]",
}
_DEEP = "__import__('copy').deepcopy({})"


def _none_from_a_method(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        parent, method = code.parents[call], method_of(call)
        if method in GIVE_NONE and not isinstance(parent, ast.Expr):
            owner = owner_of(call)
            given = ", ".join(map(ast.unparse, [*call.args, *call.keywords]))
            text = GIVE_NONE[method].format(owner, given)
            yield code.edit("none-from-method", call, text, method, method)
            yield code.edit(
                "none-from-method", call, f"{code.text(call)} or {owner}", method, (method,)
            )


def _not_copied(code: Code) -> Iterator[Edit]:
    for name in code.any_of(ast.Name, ast.Attribute, ast.Subscript):
        parent = code.parents[name]
        is_kept = isinstance(parent, ast.Assign) and parent.value is name
        is_kept |= method_of(parent) == "append" and name in parent.args  # type: ignore[attr-defined]
        for form in ("{}.copy()", _DEEP) if is_kept and ":" not in code.text(name) else ():
            yield code.edit("not-copied", name, form.format(code.text(name)))
    for node in code.all(ast.expr):
        is_slice = isinstance(node, ast.Subscript) and code.text(node).endswith("[:]")
        if is_slice or method_of(node) == "copy" or code.text(node).startswith("list("):
            yield code.edit("shallow-copy", node, _DEEP.format(code.text(node)))


def _one_for_all(code: Code) -> Iterator[Edit]:
    """Make a collection for each place, where the code puts the same one in all."""
    for call in code.all(ast.Call):
        if method_of(call) == "fromkeys" and len(call.args) == 2:
            key, (keys, value) = ast.Name("key"), call.args
            text = ast.unparse(ast.DictComp(key, value, [ast.comprehension(key, keys, [], 0)]))
            yield code.edit("one-for-all", call, text, text)
    for store in (each for each in code.all(ast.Assign) if len(each.targets) > 1):
        text = "; ".join(f"{code.text(name)} = {code.text(store.value)}" for name in store.targets)
        yield code.edit("one-for-all", store, text, text)
    for node in code.all(ast.BinOp):
        items = node.left.elts if isinstance(node.left, ast.List) else []
        if isinstance(node.op, ast.Mult) and len(items) == 1:
            text = f"[{code.text(items[0])} for _ in range({code.text(node.right)})]"
            yield code.edit("one-for-all", node, text, text)


def _joined_tuples(code: Code) -> Iterator[Edit]:
    for node in code.any_of(ast.BinOp, ast.AugAssign):
        left, op, right = ast.iter_child_nodes(node)
        kinds = ast.Name | ast.Tuple | ast.Subscript
        if isinstance(op, ast.Add) and isinstance(left, kinds) and isinstance(right, kinds):
            a, b = code.text(left), code.text(right)
            store = f"{a} = " if isinstance(node, ast.AugAssign) else ""
            yield code.edit("joined", node, f"{store}({a})[0] + ({b})[0], ({a})[1] + ({b})[1]")


def _added_item_by_item(code: Code) -> Iterator[Edit]:
    for step in code.all(ast.AugAssign):
        if isinstance(step.op, ast.Add):
            name, item = code.text(step.target), code.text(step.value)
            yield code.edit("item-by-item", step, f"{name}.append(({item}))", name)


def _changed_while_read(code: Code) -> Iterator[Edit]:
    for loop in code.all(ast.For):
        if isinstance(loop.iter, ast.Name):
            yield code.edit("changed-in-loop", loop.iter, f"list({loop.iter.id})")


def _only_the_last(code: Code) -> Iterator[Edit]:
    """If only a loop's last pass should count, many edits of its body would seem to mend it."""
    for loop in code.all(ast.For):
        if isinstance(loop.iter, ast.Name):
            last = f"{loop.iter.id}[-1]"
            yield code.edit("only-the-last", loop.iter, f"[{last}]", last)


def _wrong_end(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if method_of(call) == "pop" and len(call.args) < 2:
            is_end = all(code.text(arg) in ("0", "-1") for arg in call.args)
            is_set = f"{owner_of(call)}.add(".encode() in code.data  # which has no ends
            kind = "function" if is_set else "which-end" if is_end else "pop-by-position"
            text = f"{owner_of(call)}.pop({'' if call.args else 0})"
            yield code.edit(kind, call, text, text)


def _by_value(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if method_of(call) == "remove":
            yield code.edit("removes-first", call, f"{owner_of(call)}.pop(-1)")
        if getattr(call.func, "id", "") in ("set", "list") and len(call.args) == 1:
            item = ast.unparse(call.args[0])
            whole = f"{{{item}}}" if code.text(call.func) == "set" else f"[{item}]"
            yield code.edit("taken-apart", call, whole, whole)


def _changes_a_copy(code: Code) -> Iterator[Edit]:
    for statement in code.all(ast.Expr):
        method = method_of(statement.value)
        if method in ("reverse", "sort") and ":" in (part := owner_of(statement.value)):
            yield code.edit(
                "changes-a-copy", statement, f"{part} = {GIVE_NONE[method].format(part, '')}"
            )


def _rows_for_columns(code: Code) -> Iterator[Edit]:
    """Let an inner loop go along a row, where it counts as far as the loop around it does."""
    for inner in code.all(ast.For):
        outer = (each for each in code.above(inner) if isinstance(each, ast.For))
        counts = code.text(inner.iter).startswith("range(")
        if counts and any(code.text(each.iter) == code.text(inner.iter) for each in outer):
            for grid in code.parameters(inner):
                yield code.edit("rows-for-columns", inner.iter, f"range(len({grid}[0]))", grid)


def _rows_for_columns_in_while(code: Code) -> Iterator[Edit]:
    sizes = {code.text(target): code.text(value) for target, value in code.stores()}
    for inner in (loop for loop in code.all(ast.While) if code.is_in_loop(loop)):
        for limit in getattr(inner.test, "comparators", ()):
            if found := re.fullmatch(
                r"len\((\w+)\)", sizes.get(code.text(limit), code.text(limit))
            ):
                yield code.edit("rows-for-columns", limit, f"len({found[1]}[0])", found[1])


def _negative_index(code: Code) -> Iterator[Edit]:
    """Make an index below 0 fail, as one past the end does, where the code counts on that."""
    for attempt in code.all(ast.Try):
        indices = [
            node.slice
            for statement in attempt.body
            for node in ast.walk(statement)
            if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Name | ast.BinOp)
        ]
        indices = [index for index in indices if not {*code.above(index)} & {*indices}]
        counting = (
            loop for loop in code.all(ast.For) if re.match(_FROM_ZERO, code.text(loop.iter))
        )
        counters = {code.text(loop.target) for loop in counting}
        indices = [index for index in indices if code.text(index) not in counters]
        spans = tuple(
            code.instead(index, "({0} if {0} >= 0 else 10**9)".format(f"({code.text(index)})"))
            for index in indices
        )
        if indices:
            yield Edit("negative-index", indices[-1].lineno, code.text(indices[-1]), spans)


def _first_of_equals(code: Code) -> Iterator[Edit]:
    """Use a loop's own position, where the code looks its item up again with `index`."""
    for call in code.all(ast.Call):
        if method_of(call) != "index" or len(call.args) != 1:
            continue
        for node in code.above(call):
            for loop in [node] if isinstance(node, ast.For) else getattr(node, "generators", []):
                is_own_list = code.text(loop.iter) == owner_of(call)
                if is_own_list and code.text(loop.target) == code.text(call.args[0]):
                    spans = (
                        code.instead(loop.target, f"_at, ({code.text(loop.target)})"),
                        code.instead(loop.iter, f"enumerate({code.text(loop.iter)})"),
                        code.instead(call, "_at"),
                    )
                    yield Edit("first-of-equals", call.lineno, code.text(call), spans)


def _only_the_first(code: Code) -> Iterator[Edit]:
    """Repeat a statement for every position that `index` could have given."""
    for step in code.all(ast.Expr):
        for call in (n for n in ast.walk(step) if isinstance(n, ast.Call)):
            if method_of(call) == "index" and len(call.args) == 1:
                each = f"for _at, _ in enumerate({owner_of(call)}):\n{code.margin(step)}    "
                head = f"{each}if _ == ({code.text(call.args[0])}): "
                spans = (code.start(step), code.start(step), head), code.instead(call, "_at")
                yield Edit("only-the-first", call.lineno, code.text(call), spans)


def _backwards_from_before(code: Code) -> Iterator[Edit]:
    for part in code.all(ast.Subscript):
        if found := re.fullmatch(r"(.+) - 1::-1", ast.unparse(part.slice)):
            text = f"{code.text(part.value)}[:{found[1]}][::-1]"
            yield code.edit("slice-wraps", part, text, found[1])


def _text_for_list(code: Code) -> Iterator[Edit]:
    """Collect pieces in a list, where the code joins them into one string."""
    for store in (s for s in code.all(ast.Assign) if ast.unparse(s.value) == "''"):
        name = code.text(store.targets[0])
        steps = (s for s in code.any_of(ast.Assign, ast.AugAssign) if name in assigned_in(s))
        calls = (n for step in steps for n in ast.walk(step) if isinstance(n, ast.Call))
        if spans := [
            code.instead(c, f"[{code.text(c)}]") for c in calls if code.text(c.func) == "str"
        ]:
            yield Edit(
                "text-for-list", store.lineno, name, (code.instead(store.value, "[]"), *spans)
            )


def _from_one(code: Code) -> Iterator[Edit]:
    """Begin a loop's index at 0, where the code begins it at 1."""
    indexes = {code.text(item.slice) for item in code.all(ast.Subscript)}
    tested = {name for loop in code.all(ast.While) for name in names_in(loop.test)}
    for store in code.all(ast.Assign):
        if (name := code.text(store.targets[0])) in indexes & tested:
            if code.text(store.value) == "1":
                yield code.edit("index-from-one", store.value, "0", name)
    for loop in code.all(ast.For):
        if (name := code.text(loop.target)) in indexes and isinstance(loop.iter, ast.Call):
            if code.text(loop.iter).startswith("range(1,"):
                yield code.edit("index-from-one", loop.iter.args[0], "0", name)


def _is_searched(code: Code, run: ast.expr) -> bool:
    """A pair may be a square, unless `in` looks into it."""
    relation = getattr(code.parents[run], "ops", [None])[0]
    return len(getattr(run, "elts", ())) > 2 or isinstance(relation, ast.In | ast.NotIn)


def _left_out(code: Code) -> Iterator[Edit]:
    """Lengthen a written-out run of numbers at either end."""
    for run in code.any_of(ast.List, ast.Tuple, ast.Set):
        numbers = [item.value for item in run.elts if type(getattr(item, "value", None)) is int]
        if (
            len(numbers) == len(run.elts) > 1
            and _is_searched(code, run)
            and len({b - a for a, b in pairwise(numbers)}) == 1
        ):
            for more in 2 * numbers[-1] - numbers[-2], 2 * numbers[0] - numbers[1]:
                items = sorted([*numbers, more], reverse=numbers[0] > numbers[1])
                text = rewritten(run, elts=list(map(ast.Constant, items)))
                yield code.edit("left-out", run, text, str(more))


KINDS = [
    _wrong_end,
    _only_the_last,
    _by_value,
    _none_from_a_method,
    _joined_tuples,
    _added_item_by_item,
    _changed_while_read,
    _one_for_all,
    _not_copied,
    _changes_a_copy,
    _rows_for_columns,
    _rows_for_columns_in_while,
    _negative_index,
    _first_of_equals,
    _only_the_first,
    _backwards_from_before,
    _text_for_list,
    _from_one,
    _left_out,
]
