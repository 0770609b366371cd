"""Edits of whole statements."""

import ast
from collections.abc import Iterator

from .code import Code, Edit


def _swaps(code: Code) -> Iterator[Edit]:
    for _, block in code.blocks():
        for first, second in zip(block, block[1:], strict=False):
            if second.lineno > first.lineno and not isinstance(second, ast.Return):  # as a deletion
                margin = code.margin(first)
                text = code.moved(second, margin).lstrip() + code.moved(first, margin)
                span = code.start(first), code.end(second), text
                yield code.edit("too-soon", first, "", str(second.lineno))._replace(spans=(span,))


def _loops(code: Code) -> Iterator[Edit]:
    for test in code.all(ast.If):
        if code.text(test).startswith("if"):
            start = code.start(test)
            yield Edit("if-for-while", test.lineno, "if", ((start, start + 2, "while"),))
    for loop in code.all(ast.While):
        start = code.start(loop)
        yield Edit("while-for-if", loop.lineno, "while", ((start, start + 5, "if"),))


def _nestings(code: Code) -> Iterator[Edit]:
    for outer in code.all(ast.For):
        if len(outer.body) == 1 and isinstance(inner := outer.body[0], ast.For):
            pairs = (outer.target, inner.target), (outer.iter, inner.iter)
            spans = [code.instead(a, code.text(b)) for p in pairs for a, b in (p, p[::-1])]
            yield Edit("loops-swapped", outer.lineno, "for", tuple(spans), str(inner.lineno))


def _shortcuts(code: Code) -> Iterator[Edit]:
    for test in code.all(ast.If):
        last = test.body[-1]
        is_fixed = len(test.body) == 1 and isinstance(getattr(last, "value", 0), ast.Constant)
        is_leaving = isinstance(last, ast.Return | ast.Break | ast.Continue)
        if (is_leaving or is_fixed) and not code.is_flag(test.test):
            yield code.edit("shortcut", test.test, "False")


def _deletions(code: Code) -> Iterator[Edit]:
    for _, block in code.blocks():
        for statement in block if len(block) > 1 else ():  # or its holder must go too
            if not isinstance(statement, ast.FunctionDef) and not code.text(statement).startswith(
                "elif"
            ):
                yield code.edit("needless", statement, "pass")


def _values_exchanged(code: Code) -> Iterator[Edit]:
    for _, block in code.blocks():
        for first, second in zip(block, block[1:], strict=False):
            if isinstance(first, ast.Assign) and isinstance(second, ast.Assign):
                if all(isinstance(s.value, ast.Name | ast.Constant) for s in (first, second)):
                    one, other = code.text(first.value), code.text(second.value)
                    spans = code.instead(first.value, other), code.instead(second.value, one)
                    yield Edit("values-exchanged", first.lineno, one, spans, other)


KINDS = [_loops, _nestings, _swaps, _shortcuts, _deletions, _values_exchanged]
