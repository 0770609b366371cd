"""Edits that take a move back, where the code does not."""

import ast
from collections.abc import Iterator
from itertools import product

from .code import Code, Edit, method_of, names_in, owner_of

UNDOING = {"append": "{0}.pop()", "add": "{0}.discard({1})", "remove": "{0}.add({1})"}


def _is_undo(step: ast.stmt, earlier: list[ast.stmt]) -> bool:
    """Return whether a statement takes an item out, or writes again where an earlier one did."""
    if isinstance(step, ast.Assign) and isinstance(step.targets[0], ast.Subscript):
        places = (ast.unparse(s.targets[0]) for s in earlier if isinstance(s, ast.Assign))
        return ast.unparse(step.targets[0]) in places
    return isinstance(step, ast.Expr) and method_of(step.value) in ("pop", "remove", "discard")


def _undo_skipped(code: Code) -> Iterator[Edit]:
    """Before an early `return`, do the undo that comes later in the same block."""
    for _, block in code.blocks():
        for n, undo in enumerate(block):
            inside = (node for s in block[:n] for node in ast.walk(s))
            for leaving in inside if _is_undo(undo, block[:n]) else ():
                if isinstance(leaving, ast.Return):
                    span = code.start(leaving), code.start(leaving), f"{code.text(undo)}; "
                    yield Edit("undo-skipped", leaving.lineno, code.text(undo), (span,))


def _is_kept(code: Code, step: ast.AugAssign) -> bool:
    """Other sums are left to `flow`, which finds that they drift."""
    shared = {name for each in code.any_of(ast.Nonlocal, ast.Global) for name in each.names}
    return code.text(step.value) == "1" or code.text(step.target) in shared


def _inverses(code: Code, step: ast.stmt) -> list[str]:
    if isinstance(step, ast.Expr) and method_of(step.value) in UNDOING:
        given = ", ".join(map(ast.unparse, step.value.args))  # type: ignore[attr-defined]
        return [UNDOING[method_of(step.value)].format(owner_of(step.value), given)]
    if isinstance(step, ast.AugAssign) and isinstance(step.op, ast.Add):
        return [f"{code.text(step.target)} -= {code.text(step.value)}"] * _is_kept(code, step)
    if isinstance(step, ast.Assign) and isinstance(step.targets[0], ast.Subscript):
        return [f"{code.text(step.targets[0])} = {empty}" for empty in (0, -1, None)]
    return []


def undos_for(code: Code, going_on: ast.stmt) -> list[str]:
    """Return the ways to take back what the earlier statements of a block did."""
    earlier = next(
        block[: block.index(going_on)] for _, block in code.blocks() if going_on in block
    )
    ways = [inverses for step in earlier if (inverses := _inverses(code, step))][:3]
    return ["; ".join(way) for way in product(*ways) if way]


def _place_of(step: ast.stmt) -> str:
    """Return what a statement changes."""
    if isinstance(step, ast.Expr) and method_of(step.value):
        return owner_of(step.value)
    return ast.unparse(getattr(step, "target", None) or getattr(step, "targets", [step])[0])


def _missing_undo(code: Code) -> Iterator[Edit]:
    defined = {function.name for function in code.all(ast.FunctionDef)}
    for _, block in code.blocks():
        for n, going_on in enumerate(block):
            calls = (call for call in ast.walk(going_on) if isinstance(call, ast.Call))
            if any(getattr(call.func, "id", "") in defined for call in calls):
                later = {_place_of(step) for step in block[n + 1 :]}
                for step in (each for each in block[:n] if _place_of(each) not in later):
                    for inverse in _inverses(code, step):
                        span = code.after(going_on, f"\n{code.margin(going_on)}{inverse}")
                        yield Edit(
                            "not-undone",
                            step.lineno,
                            code.text(step),
                            (span,),
                            likeness=going_on.lineno,
                        )


def _shared_by_all(code: Code) -> Iterator[Edit]:
    """Give a recursive call a collection of its own, where it adds to its caller's."""
    for function in (f for f in code.all(ast.FunctionDef) if f.name in names_in(f)):
        for step in function.body:
            is_growing = (
                isinstance(step, ast.AugAssign)
                or method_of(getattr(step, "value", step)) in UNDOING
            )
            if is_growing and (name := _place_of(step)) in code.parameters(step):
                text = f"{name} = {name}.copy(); {code.text(step)}"
                yield code.edit("shared-by-all", step, text, name)


KINDS = [_undo_skipped, _missing_undo, _shared_by_all]
