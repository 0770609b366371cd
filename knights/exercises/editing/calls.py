"""Edits of one call or test, and of how values are combined."""

import ast
from collections.abc import Iterator

from .code import Code, Edit, method_of, rewritten

_PAIRS = [
    ("min", "max"),
    ("any", "all"),
    ("append", "extend"),
    ("add", "update"),
    ("lcm", "gcd"),
    ("pop", "popleft"),
    ("keys", "values"),
    ("remove", "discard"),
]
_COMBINING = {
    "+": "sum({})",
    "*": "__import__('math').prod({})",
    "math.lcm": "__import__('math').lcm(*{})",
}
_RIVALS = {a: b for pair in _PAIRS for a, b in (pair, pair[::-1])}


def _calls(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        name = method_of(call) or getattr(call.func, "id", "")
        if name in _RIVALS:
            start = code.end(call.func) - len(name)
            span = start, start + len(name), _RIVALS[name]
            yield Edit("function", call.lineno, name, (span,), _RIVALS[name])
        if name == "append" and len(call.args) == 2:
            yield code.edit("two-items", call, rewritten(call, args=[ast.Tuple(call.args)]))
        if name == "replace" and len(call.args) == 2:
            yield code.edit(
                "replaces-all", call, rewritten(call, args=[*call.args, ast.Constant(1)])
            )
        if name == "abs" and len(call.args) == 1:
            text = f"max(0, {code.text(call.args[0])})"
            yield code.edit("abs-for-floor", call, text, text)
    for test in code.any_of(ast.If, ast.While, ast.IfExp):
        yield code.edit("backwards-test", test.test, f"not ({code.text(test.test)})")
    entries = code.entries()
    for leaving in code.all(ast.Return):
        # A helper may be right, and its caller lack the `not`, so there the two are rivals.
        is_answer = code.function_of(leaving) in entries
        is_test = isinstance(leaving.value, ast.Compare | ast.BoolOp | ast.Call | ast.Name)
        if (value := leaving.value) and (is_test or not is_answer):
            kind = "opposite-answer" if is_answer else "truth"
            yield code.edit(kind, value, f"not ({code.text(value)})")
    helpers = {f.name for f in code.all(ast.FunctionDef) if f not in entries}
    for call in (each for each in code.all(ast.Call) if code.text(each.func) in helpers):
        yield code.edit("truth", call, f"not {code.text(call)}")
    for negation in code.all(ast.UnaryOp):
        if isinstance(negation.op, ast.Not):
            yield code.edit("backwards-test", negation, code.text(negation.operand))
    for both in code.all(ast.BoolOp):
        for value in both.values:
            rest = rewritten(both, values=[other for other in both.values if other is not value])
            yield code.edit("needless-test", both, rest)._replace(subject=code.text(value))
    for guard in code.all(ast.If):
        if not guard.orelse:
            yield code.edit("needless-test", guard.test, "True")
    for made in code.any_of(ast.ListComp, ast.SetComp, ast.GeneratorExp):
        for kept in (test for loop in made.generators for test in loop.ifs):
            yield code.edit("needless-test", kept, "True")
    for listed in code.all(ast.List):
        if len(listed.elts) == 2:
            yield code.edit("list-for-tuple", listed, code.text(listed)[1:-1], likeness="tuple")


def _totals(code: Code) -> Iterator[Edit]:
    """A sum begins at 0 and a product at 1, so the two change together."""
    steps: list[tuple[ast.stmt, ast.expr, ast.expr]]
    steps = [(step, step.target, step.value) for step in code.all(ast.AugAssign)]
    steps += [
        (step, step.targets[0], step.value.right)
        for step in code.all(ast.Assign)
        if isinstance(step.value, ast.BinOp)
        and code.text(step.value.left) == code.text(step.targets[0])
    ]
    for step, target, added in steps:
        name, value = code.text(target), code.text(added)
        starts = (s.value for s in code.all(ast.Assign) if code.text(s.targets[0]) == name)
        for start in [each for each in starts if isinstance(each, ast.Constant)][:1]:
            for text, first, way in (
                (f"{name} *= {value}", 1, "*"),
                (f"{name} += {value}", 0, "+"),
                (f"{name} = __import__('math').lcm({name}, {value})", 1, "math.lcm"),
            ):
                if f"{way}=" not in code.text(step) and f"{name} {way}" not in code.text(step):
                    edit = code.edit("combined", step, text, way)
                    yield edit._replace(spans=(*edit.spans, code.instead(start, str(first))))
    for call in code.all(ast.Call):
        if (method_of(call) or getattr(call.func, "id", "")) in (
            "sum",
            "prod",
            "max",
            "min",
        ) and len(call.args) == 1:
            for way, form in _COMBINING.items():
                text = form.format(f"({ast.unparse(call.args[0])})")
                if (code.text(call.func), way) != ("sum", "math.lcm"):  # too far from each other
                    yield code.edit("combined", call, text, way)


def _roundings(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.BinOp):
        if isinstance(node.op, ast.FloorDiv):
            text = f"int(({code.text(node.left)}) / ({code.text(node.right)}))"
            yield code.edit("rounds-down", node, text, likeness="towards-zero")


def _directions(code: Code) -> Iterator[Edit]:
    for call in code.all(ast.Call):
        if (method_of(call) or getattr(call.func, "id", "")) in ("sort", "sorted"):
            others = [keyword for keyword in call.keywords if keyword.arg != "reverse"]
            turned = [ast.keyword("reverse", ast.Constant(True))] * (others == call.keywords)
            yield code.edit("direction", call, rewritten(call, keywords=others + turned))
        if getattr(call.func, "id", "") in ("sorted", "reversed", "set") and len(call.args) == 1:
            yield code.edit("function", call.func, "list", "list")
    for part in code.all(ast.Subscript):
        if isinstance(part.slice, ast.Slice) and isinstance(part.ctx, ast.Load):
            yield code.edit("direction", part, f"{code.text(part)}[::-1]")


KINDS = [_calls, _totals, _roundings, _directions]
