"""Works out which earlier cells a cell needs, from the names that they set, change and read."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

_ANY_NAME = "*"  # what `from module import *` sets
_CHANGING_METHODS = {
    name
    for kind in (list, set, dict)
    for name in vars(kind)
    if not name.startswith("_") and not hasattr(tuple, name) and not hasattr(frozenset, name)
} - {"fromkeys", "get", "items", "keys", "values"} | {"appendleft", "popleft", "subtract"}


@dataclass(frozen=True)
class Cell:
    """A cell as the reader has it now. `kind` is "book", "exercise" or "scratch"."""

    id: str
    source: str
    original: str = ""  # its names still count while the reader's version does not parse
    kind: str = "book"
    checked: str = ""  # the function that an exercise's check will call
    game: dict[str, object] | None = None  # what the reader has played on this cell's widget


@dataclass(frozen=True)
class _Binding:
    """Who last set or changed a name, and the code that runs if the name is called."""

    cell: str
    bodies: tuple[Function, ...] = ()
    imported: str = ""  # the line that imports it, which can run without the rest of its cell


@dataclass
class Needs:
    reads: dict[str, str] = field(default_factory=dict)  # for each name, the cell that has it
    imports: set[str] = field(default_factory=set)  # lines from earlier cells
    writes: set[str] = field(default_factory=set)


def _root(node: ast.AST) -> str:
    """Return `grid` for `grid[row][col]`, and nothing for a value that has no name."""
    while isinstance(node, ast.Subscript | ast.Attribute | ast.Starred):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _parameters(function: Function) -> list[str]:
    given = function.args
    every = [*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg]
    return [parameter.arg for parameter in every if parameter]


def _made_at_once(function: ast.FunctionDef | ast.AsyncFunctionDef) -> list[ast.expr]:
    """Return the parts of a `def` that run when it is made, and not when it is called."""
    types = [node.annotation for node in ast.walk(function.args) if isinstance(node, ast.arg)]
    defaults = [*function.args.defaults, *function.args.kw_defaults]
    return [
        part for part in [*function.decorator_list, *defaults, *types, function.returns] if part
    ]


def _sets(node: ast.AST) -> Iterator[str]:
    """Yield the names that one node sets."""
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        yield node.id
    elif isinstance(node, ast.alias):
        yield (node.asname or node.name).partition(".")[0]
    elif isinstance(node, ast.arg):
        yield node.arg
    elif isinstance(name := getattr(node, "name", None), str):  # def, class, except, case
        yield name


def _locals(scope: ast.AST) -> set[str]:
    """Return the names that belong to a function, or to any scope inside it."""
    inner = [node for child in ast.iter_child_nodes(scope) for node in ast.walk(child)]
    shared = {name for node in inner if isinstance(node, ast.Global) for name in node.names}
    return {name for node in inner for name in _sets(node)} - shared


def _outer_reads(scope: ast.AST, hidden: frozenset[str] = frozenset()) -> Iterator[str]:
    """Yield the page's names that a function or a comprehension mentions."""
    own, nested, nodes = set(hidden), [], list(ast.iter_child_nodes(scope))
    if isinstance(scope, ast.FunctionDef):
        own, nodes = own | set(_parameters(scope)), list(scope.body)
    for node in nodes:
        own.update(_sets(node))
        if isinstance(node, Function | Comprehension):
            nested.append(node)
            nodes += _made_at_once(node) if isinstance(node, ast.FunctionDef) else []
        else:
            nodes.extend(ast.iter_child_nodes(node))
    own -= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    yield from (node.id for node in nodes if isinstance(node, ast.Name) and node.id not in own)
    if isinstance(scope, Comprehension):  # `[path for path in path]` reads the outer one first
        first = ast.Expression(scope.generators[0].iter)
        yield from _outer_reads(first, hidden)
    for inner in nested:
        yield from _outer_reads(inner, frozenset(own))


class _Reader(ast.NodeVisitor):
    """Goes through one cell in the order in which Python runs it."""

    def __init__(self, cell: str, page: dict[str, _Binding]) -> None:
        self.cell, self.page, self.needs = cell, page, Needs()
        self.bodies: tuple[Function, ...] = ()  # the functions in the statement being read

    def read(self, *names: str) -> None:
        queue = list(names)
        for name in queue:
            if binding := self.page.get(name) or self.page.get(_ANY_NAME):
                if binding.cell != self.cell and binding.imported:
                    self.needs.imports.add(binding.imported)
                elif binding.cell != self.cell:
                    self.needs.reads[name] = binding.cell
                queue += {n for body in binding.bodies for n in _outer_reads(body)} - set(queue)

    def write(self, name: str, imported: str = "") -> None:
        self.page[name] = _Binding(self.cell, self.bodies, imported)
        self.needs.writes.add(name)

    def changed_by(self, code: ast.AST, calling: tuple[ast.AST, ...] = ()) -> set[str]:
        """Return the names whose lists, sets or dicts some code changes in place."""
        found: set[str] = set()
        nodes = list(ast.walk(code))
        for node in nodes:
            if isinstance(node, ast.Subscript | ast.Attribute):
                changes = isinstance(node, ast.Attribute) and node.attr in _CHANGING_METHODS
                found |= {_root(node)} if changes or not isinstance(node.ctx, ast.Load) else set()
            elif isinstance(node, ast.Global):
                found.update(node.names)
            elif isinstance(node, ast.Call):
                found |= self.changed_by_call(node, calling)
        for node in reversed(nodes):  # changing a row changes the grid that it came from
            if isinstance(node, ast.For) and _root(node.target) in found - {""}:
                found.add(_root(node.iter))
        return found - {""}

    def changed_by_call(self, call: ast.Call, calling: tuple[ast.AST, ...]) -> set[str]:
        binding = self.page.get(_root(call.func))
        found: set[str] = set()
        for body in set(binding.bodies if binding else ()) - set(calling):
            changed = self.changed_by(body, (*calling, body))
            passed = dict(zip(_parameters(body), call.args, strict=False))
            passed |= {keyword.arg or "": keyword.value for keyword in call.keywords}
            found |= {_root(passed[name]) for name in changed if name in passed}
            found |= changed - _locals(body)
        return found

    def statement(self, node: ast.stmt) -> None:
        self.bodies = tuple(each for each in ast.walk(node) if isinstance(each, Function))
        if isinstance(node, ast.FunctionDef):
            self.bodies = (node,)
        self.visit(node)
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                alone = copy(node)
                alone.names = [alias]
                self.write(next(_sets(alias)), ast.unparse(alone))
        elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
            for name in self.changed_by(node):
                self.read(name)
                self.bodies = self.page.get(name, _Binding("")).bodies
                self.write(name)

    def generic_visit(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Store):
            self.read(node.id)
        elif isinstance(node, ast.AugAssign):
            self.read(_root(node.target))
        elif isinstance(node, ast.If):  # if the branch is not taken, the old value stays
            self.read(*(name for inner in ast.walk(node) for name in _sets(inner)))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for part in _made_at_once(node):
                self.visit(part)
        elif isinstance(node, ast.Lambda | ast.ClassDef | Comprehension):
            self.read(*_outer_reads(node))
        else:  # a value is worked out before its name is set
            first = [getattr(node, part, None) for part in ("value", "iter")]
            for child in sorted(ast.iter_child_nodes(node), key=lambda child: child not in first):
                self.visit(child)
        for name in _sets(node):
            self.write(name)

    def visit_Constant(self, node: ast.Constant) -> None:
        pass


def _statements(cell: Cell) -> list[ast.stmt]:
    for source in cell.source, cell.original:
        with suppress(SyntaxError, ValueError, RecursionError):
            return ast.parse(source).body
    return []


def needs_of(cells: list[Cell]) -> dict[str, Needs]:
    """Return what each cell reads from earlier cells, and what it leaves for later ones.

    An exercise or a scratch cell may add names to the page, but never replaces one of the book's.

    >>> cells = [Cell("a", "x = []"), Cell("b", "y = 2"), Cell("c", "x.append(1)"), Cell("d", "x")]
    >>> [needs.reads for needs in needs_of(cells).values()]
    [{}, {}, {'x': 'a'}, {'x': 'c'}]
    """
    book: dict[str, _Binding] = {}
    own: dict[str, _Binding] = {}
    found = {}
    for cell in cells:
        reader = _Reader(cell.id, own | book)
        for statement in _statements(cell):
            reader.statement(statement)
        reader.read(*filter(None, [cell.checked]))
        (book if cell.kind == "book" else own).update(
            {name: reader.page[name] for name in reader.needs.writes}
        )
        found[cell.id] = reader.needs
    return found
