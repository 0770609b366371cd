"""A function's source as a beginner would write it: with its imports, and without its types."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterator
from typing import Any

Place = tuple[int, int]  # a line from 1, and a byte within it from 0


def _end(node: ast.AST) -> Place:
    return node.end_lineno, node.end_col_offset  # type: ignore[attr-defined]


def _types(definition: ast.FunctionDef) -> Iterator[tuple[Place, Place, str]]:
    """Yield each stretch of source that holds types, and what to put in its place."""
    for node in ast.walk(definition):
        if isinstance(node, ast.FunctionDef) and node.returns:
            for parameter in ast.walk(node.args):
                if isinstance(parameter, ast.arg):
                    parameter.annotation = None
            header = f"def {node.name}({ast.unparse(node.args)})"
            yield (node.lineno, node.col_offset), _end(node.returns), header
        elif isinstance(node, ast.AnnAssign) and node.value:
            yield _end(node.target), _end(node.annotation), ""
        elif isinstance(node, ast.AnnAssign):
            yield (node.lineno, 0), (_end(node)[0] + 1, 0), ""


def _imports(module: ast.Module, code: str) -> Iterator[str]:
    """Yield the module's imports, cut down to the names that some code uses."""
    used = {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}
    for node in module.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if (alias.asname or alias.name) in used]
            if node.names:
                yield ast.unparse(node) + "\n"


def listing(function: Callable[..., Any]) -> str:
    """Return the source of a function that stands at the top level of its file."""
    source = inspect.getsource(sys.modules[function.__module__])
    module, lines = ast.parse(source), source.encode().splitlines(keepends=True)
    definition = next(
        node
        for node in module.body
        if isinstance(node, ast.FunctionDef) and node.name == function.__name__
    )

    def index(place: Place) -> int:
        return sum(map(len, lines[: place[0] - 1])) + place[1]

    text = b"".join(lines[: definition.end_lineno])
    for start, stop, plain in sorted(_types(definition), reverse=True):
        text = text[: index(start)] + plain.encode() + text[index(stop) :]
    code = text[index((definition.lineno, 0)) :].decode()
    imports = "".join(_imports(module, code))
    return f"\n{imports}\n{code}" if imports else f"\n{code}"
