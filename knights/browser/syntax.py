"""What a piece of Python's syntax tree does with names."""

import ast
from collections.abc import Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

_CHANGING_METHODS = {
    name
    for kind in (list, set, dict)
    for name in vars(kind)
    if not name.startswith("_") and not hasattr(tuple, name) and not hasattr(frozenset, name)
} - {"fromkeys", "get", "items", "keys", "values"} | {"appendleft", "popleft", "subtract"}
# The standard library's functions that change their first argument.
_CHANGING_FUNCTIONS = {"shuffle", "heapify", "heappop", "heappush", "insort", "next", "setattr"}


def root(node: ast.AST) -> str:
    """Return `grid` for `grid[row][col]`, and nothing for a value that has no name."""
    while isinstance(node, ast.Subscript | ast.Attribute | ast.Starred):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def parameters(function: Function) -> list[str]:
    given = function.args
    every = [*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg]
    return [parameter.arg for parameter in every if parameter]


def made_at_once(function: ast.FunctionDef | ast.AsyncFunctionDef) -> list[ast.expr]:
    """Return the parts of a `def` that run when it is made, and not when it is called."""
    types = [node.annotation for node in ast.walk(function.args) if isinstance(node, ast.arg)]
    defaults = [*function.args.defaults, *function.args.kw_defaults]
    return [
        part for part in [*function.decorator_list, *defaults, *types, function.returns] if part
    ]


def sets(node: ast.AST) -> Iterator[str]:
    """Yield the names that one node sets."""
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        yield node.id
    elif isinstance(node, ast.alias):
        yield (node.asname or node.name).partition(".")[0]
    elif isinstance(node, ast.arg):
        yield node.arg
    elif isinstance(name := getattr(node, "name", None), str):  # def, class, except, case
        yield name


def own_names(scope: ast.AST) -> set[str]:
    """Return the names that belong to a function, or to any scope inside it."""
    inner = [node for child in ast.iter_child_nodes(scope) for node in ast.walk(child)]
    shared = {name for node in inner if isinstance(node, ast.Global) for name in node.names}
    return {name for node in inner for name in sets(node)} - shared


def outer_reads(scope: ast.AST, hidden: frozenset[str] = frozenset()) -> Iterator[str]:
    """Yield the page's names that a function or a comprehension mentions."""
    own, nested, nodes = set(hidden), [], list(ast.iter_child_nodes(scope))
    if isinstance(scope, ast.FunctionDef):
        own, nodes = own | set(parameters(scope)), list(scope.body)
    for node in nodes:
        own.update(sets(node))
        if isinstance(node, Function | Comprehension):
            nested.append(node)
            nodes += made_at_once(node) if isinstance(node, ast.FunctionDef) else []
        else:
            nodes.extend(ast.iter_child_nodes(node))
    own -= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    yield from (node.id for node in nodes if isinstance(node, ast.Name) and node.id not in own)
    if isinstance(scope, Comprehension):  # `[path for path in path]` reads the outer one first
        first = ast.Expression(scope.generators[0].iter)
        yield from outer_reads(first, hidden)
    for inner in nested:
        yield from outer_reads(inner, frozenset(own))


def changes(node: ast.AST) -> Iterator[str]:
    """Yield the names whose values one node changes in place."""
    if isinstance(node, ast.Subscript | ast.Attribute):
        if not isinstance(node.ctx, ast.Load) or getattr(node, "attr", "") in _CHANGING_METHODS:
            yield root(node)
    elif isinstance(node, ast.Global):
        yield from node.names
    elif isinstance(node, ast.Call) and node.args:
        if getattr(node.func, "attr", getattr(node.func, "id", "")) in _CHANGING_FUNCTIONS:
            yield root(node.args[0])


def parts(code: ast.AST) -> Iterator[tuple[str, str]]:
    """Yield ("row", "grid") for `row = grid[0]` or `for row in grid`: the two share a list."""
    for node in ast.walk(code):
        if isinstance(node, ast.For):
            yield root(node.target), root(node.iter)
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            if not isinstance(getattr(node.value, "slice", None), ast.Slice):
                yield node.targets[0].id, root(node.value)
