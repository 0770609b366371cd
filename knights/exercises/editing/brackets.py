"""Edits for slips about how the parts of an expression are grouped."""

import ast
from collections.abc import Iterator
from itertools import combinations

from .code import Code, Edit

_Chain = ast.BinOp | ast.BoolOp | ast.UnaryOp


def _operands(code: Code, node: ast.expr) -> list[tuple[int, int]]:
    """Return where each operand of a chain of operators begins and ends, with its brackets."""
    parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
    found = []
    for part in parts:
        start, end = code.start(part), code.end(part)
        before, after = code.data[code.start(node) : start], code.data[end : code.end(node)]
        if before.rstrip().endswith(b"(") and after.lstrip().startswith(b")"):
            found.append((code.data.rindex(b"(", 0, start), code.data.index(b")", end) + 1))
        else:
            found += _operands(code, part) if isinstance(part, _Chain) else [(start, end)]
    return found


def _missing_brackets(code: Code) -> Iterator[Edit]:
    """Put brackets round each stretch of a chain's operands."""
    done = set()
    for node in code.any_of(ast.BinOp, ast.BoolOp):
        for (start, _), (_, end) in combinations(_operands(code, node)[:8], 2):
            if (start, end) not in done and (start, end) != (code.start(node), code.end(node)):
                done.add((start, end))
                spans = (start, start, "("), (end, end, ")")
                place = start - code.start(node), end - start  # as for both the row and the column
                group = code.data[start:end].decode()
                yield Edit("precedence", node.lineno, code.text(node), spans, group, place)


def _half_a_test(code: Code) -> Iterator[Edit]:
    """Complete `a == 1 or 2`, and `a or b < 0`."""
    for both in code.all(ast.BoolOp):
        word = " or " if isinstance(both.op, ast.Or) else " and "
        for whole in both.values:
            if not isinstance(whole, ast.Compare) or len(whole.ops) > 1:
                continue
            halves = [v for v in both.values if not isinstance(v, ast.Compare | ast.BoolOp)]
            is_first = all(code.start(whole) < code.start(half) for half in halves)
            tests = [
                ast.Compare(whole.left, whole.ops, [value])
                if is_first
                else ast.Compare(value, whole.ops, whole.comparators)
                for value in halves
            ]
            rest = [value for value in both.values if value not in halves]
            if halves:
                text = word.join(f"({ast.unparse(test)})" for test in [*rest, *tests])
                yield code.edit("half-a-test", both, text, likeness="half")


def _both_at_once(code: Code) -> Iterator[Edit]:
    """Complete `(a and b) >= 0`, and `a == (1 or 2)`."""
    for test in code.all(ast.Compare):
        sides = [test.left, *test.comparators]
        for n, both in enumerate(sides):
            if isinstance(both, ast.BoolOp):
                rows = ([*sides[:n], value, *sides[n + 1 :]] for value in both.values)
                tests: list[ast.expr] = [ast.Compare(row[0], test.ops, row[1:]) for row in rows]
                text = ast.unparse(ast.BoolOp(both.op, tests))
                yield code.edit("half-a-test", test, text, likeness="both")


def _inside_the_call(code: Code) -> Iterator[Edit]:
    """Turn `f(a + b)` into `f(a) + b`."""
    for call in code.all(ast.Call):
        for n, both in enumerate(call.args) if code.text(call.func) not in ("min", "max") else ():
            if isinstance(both, ast.BinOp) and isinstance(both.op, ast.Add | ast.Sub | ast.Mult):
                ways = [(both.left, both.right), (both.right, both.left)]
                for kept, moved in ways[:1] if isinstance(both.op, ast.Sub) else ways:
                    inner = ast.Call(call.func, [*call.args[:n], kept, *call.args[n + 1 :]], [])
                    text = ast.unparse(ast.BinOp(inner, both.op, moved))
                    yield code.edit("inside-the-call", call, text, text)


def _all_at_once(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        word = {"all": ast.And(), "any": ast.Or()}.get(code.text(call.func))
        if word and call.args and isinstance(tests := call.args[0], ast.List | ast.Tuple):
            text = ast.unparse(ast.BoolOp(word, tests.elts))
            edit = code.edit("all-at-once", call, text, type(word).__name__.lower())
            yield edit._replace(subject=code.text(call.func))


def _picks_one(code: Code) -> Iterator[Edit]:
    """Combine two values, where `and` or `or` only picks one of them."""
    for both in (each for each in code.all(ast.BoolOp) if len(each.values) == 2):
        if not any(
            isinstance(value, ast.Compare | ast.UnaryOp | ast.ListComp) for value in both.values
        ):
            for op in [ast.BitAnd()] if isinstance(both.op, ast.And) else [ast.Add(), ast.BitOr()]:
                text = ast.unparse(ast.BinOp(both.values[0], op, both.values[1]))
                yield code.edit("picks-one", both, text, text)


def _bits_for_words(code: Code) -> Iterator[Edit]:
    for test in code.all(ast.Compare):
        for both in (side for side in test.comparators[:-1] if isinstance(side, ast.BinOp)):
            if word := {ast.BitOr: "or", ast.BitAnd: "and"}.get(type(both.op)):
                span = code.end(both.left), code.start(both.right), f" {word} "
                yield Edit("bits-for-words", test.lineno, code.text(test), (span,), word, word)


KINDS = [
    _all_at_once,
    _missing_brackets,
    _inside_the_call,
    _half_a_test,
    _both_at_once,
    _picks_one,
    _bits_for_words,
]
