"""Edits that move a statement to another place."""

import ast
from collections.abc import Iterator

from .code import Code, Edit, Function, Span, assigned_in, names_in

NEAREST = 24  # how many places are tried for each statement

_SIMPLE = ast.Assign | ast.AugAssign | ast.Expr


def _outermost(code: Code, node: ast.AST) -> ast.AST | None:
    return [None, *(each for each in code.above(node) if isinstance(each, Function))][-1]


def _skips(step: ast.stmt) -> bool:
    return any(isinstance(node, ast.Break | ast.Continue) for node in ast.walk(step))


def _is_first_value(code: Code, step: ast.stmt) -> bool:
    names = assigned_in(step)
    earlier = (each for each in code.all(ast.Name) if each.lineno < step.lineno)
    is_fixed = isinstance(step, ast.Assign) and not names_in(step.value) - {"set"}
    return is_fixed and bool(names) and not any(name.id in names for name in earlier)


def _places(code: Code, step: ast.stmt) -> Iterator[tuple[str, int, Span]]:
    """Yield each way to put a statement at the edge of a block in its function."""
    for holder, block in code.blocks():
        if block[0].lineno == holder.lineno or code.text(block[0]).startswith("elif"):
            continue
        if _outermost(code, block[0]) is not _outermost(code, step) or step in code.above(block[0]):
            continue
        if _skips(step) and code.loop_or_function(block[0]) is not code.loop_or_function(step):
            continue
        if isinstance(holder, ast.If) and _is_first_value(code, step):
            continue  # the variable would then only sometimes have one
        text = code.moved(step, code.margin(block[0]))
        for before, other in zip([None, *block], block, strict=False):
            is_seam = not (isinstance(before, _SIMPLE) and isinstance(other, _SIMPLE))
            if is_seam and step not in (before, other):
                yield "moved-before", other.lineno, code.before(other, text.lstrip())
        if step is not (last := block[-1]) and not isinstance(last, ast.Return):
            yield "moved-after", last.lineno, code.after(last, text)


def _is_guard(step: ast.stmt) -> bool:
    is_leaving = isinstance(getattr(step, "body", [0])[0], ast.Return | ast.Continue | ast.Break)
    return isinstance(step, ast.If) and is_leaving and not step.orelse


def _moves(code: Code) -> Iterator[Edit]:
    found = []
    for _, block in code.blocks():
        for step in block if len(block) > 1 else ():
            if isinstance(step, _SIMPLE) and names_in(step) or _is_guard(step):
                places = sorted(_places(code, step), key=lambda place: abs(place[1] - step.lineno))
                for kind, line, span in places[:NEAREST]:
                    edit = code.edit(kind, step, "pass", str(line))
                    found.append(edit._replace(spans=(*edit.spans, span)))
    yield from sorted(found, key=lambda edit: abs(int(edit.other) - edit.line))


KINDS = [_moves]
