"""Edits that make up a further part for a test or an index. They are many, so they come last."""

import ast
import re
from collections.abc import Iterator
from itertools import product

from .code import Code, Edit


def _tests(code: Code) -> Iterator[ast.expr]:
    for node in code.any_of(ast.If, ast.IfExp, ast.While):
        yield node.test
    for node in code.any_of(ast.ListComp, ast.SetComp, ast.GeneratorExp):
        yield from (test for loop in node.generators for test in loop.ifs)
    for leaving in code.all(ast.Return):
        if isinstance(leaving.value, ast.Compare | ast.BoolOp):
            yield leaving.value


def _values_in(code: Code, test: ast.expr) -> list[str]:
    """Return the variables and the items that a test compares or works with."""
    holders = ast.Compare | ast.BinOp | ast.Tuple
    parts = (node for node in ast.walk(test) if isinstance(node, ast.Name | ast.Subscript))
    return list(dict.fromkeys(code.text(p) for p in parts if isinstance(code.parents[p], holders)))


def _further_conditions(code: Code) -> Iterator[Edit]:
    texts = (
        n.value for n in code.all(ast.Constant) if isinstance(n.value, str) and len(n.value) < 4
    )
    constants = ["0", "1", *dict.fromkeys(repr(letter) for text in texts for letter in text)]
    for test in _tests(code):
        own = code.text(test)
        for value in _values_in(code, test)[:4]:
            for other in [*constants, *(name for name in code.parameters(test) if name != value)]:
                for kind, more in (
                    ("too-wide", f"and {value} == {other}"),
                    ("too-wide", f"and {value} != {other}"),
                    ("too-narrow", f"or {value} == {other}"),
                ):
                    text = ast.unparse(ast.parse(f"({own}) {more}"))
                    yield code.edit(kind, test, text, text)


def _missing_factors(code: Code) -> Iterator[Edit]:
    for item in code.all(ast.Subscript):
        names = [node for node in ast.walk(item.slice) if isinstance(node, ast.Name)]
        for name in dict.fromkeys(node.id for node in names):
            for other, sign in product(code.variables(item)[:12], ["*", "%", "//"]):
                text = re.sub(rf"\b{name}\b", f"{name} {sign} {other}", code.text(item))
                yield code.edit("missing-factor", item, text, text)


def guesses_for(code: Code) -> Iterator[Edit]:
    yield from _further_conditions(code)
    yield from _missing_factors(code)
