"""Works out which earlier cells a cell needs, from the names that they set, change and read."""

import ast
import re
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache

from .syntax import (
    Comprehension,
    Function,
    changes,
    made_at_once,
    outer_reads,
    own_names,
    parameters,
    parts,
    root,
    sets,
)

_ANY_NAME = "*"  # what `from module import *` sets
_LIMIT = "recursion limit"  # as if it were a name, which every cell reads
_SEEMS_TO_SET = re.compile(r"\b(?:def|class) +(\w+)|^(\w+) *=", re.MULTILINE)


@dataclass(frozen=True)
class Cell:
    """A cell as the reader has it now. `kind` is "book", "exercise" or "scratch"."""

    id: str
    source: str
    original: str = ""  # its names still count when the reader's version does not parse
    kind: str = "book"
    checked: str = ""  # the function that an exercise's check will call
    game: dict[str, object] | None = None  # what the reader has played on this cell's widget


@dataclass(frozen=True)
class _Binding:
    """Who last set or changed a name, and the code that runs if the name is called."""

    cell: str
    bodies: tuple[Function, ...] = ()
    imported: str = ""  # the line that imports it, which can run without the rest of its cell
    seeded: str = ""  # for `random`: a seed that nothing has drawn on yet
    is_class: bool = False  # or an object of one of the page's classes
    aliases: frozenset[str] = frozenset()  # the names that `b = a` has given to the same value


@dataclass
class Needs:
    reads: dict[str, str] = field(default_factory=dict)  # for each name, the cell that has it
    imports: set[str] = field(default_factory=set)  # lines from earlier cells
    writes: set[str] = field(default_factory=set)


def _calls_on_self(method: Function) -> bool:
    """Return whether a method calls others of its object, any of which may change it."""
    calls = (node.func for node in ast.walk(method) if isinstance(node, ast.Call))
    return any([root(function)] == parameters(method)[:1] for function in calls)


class _Reader(ast.NodeVisitor):
    """Goes through one cell in the order in which Python runs it."""

    def __init__(self, cell: str, page: dict[str, _Binding]) -> None:
        self.cell, self.page, self.needs = cell, page, Needs()
        self.bodies: tuple[Function, ...] = ()  # the functions in the statement being read
        self.wholes: dict[str, str] = {}  # for a name such as `row`, the grid that it came from

    def read(self, *names: str) -> None:
        queue = list(names)
        for name in queue:
            if binding := self.page.get(name) or self.page.get(_ANY_NAME):
                if binding.cell != self.cell and binding.imported:
                    self.needs.imports.add(binding.imported + binding.seeded)
                elif binding.cell != self.cell:
                    self.needs.reads[name] = binding.cell
                if binding.seeded:
                    self.page[name] = replace(binding, seeded="")
                    self.needs.writes.add(name)
                queue += {n for body in binding.bodies for n in outer_reads(body)} - set(queue)

    def write(self, name: str, imported: str = "") -> None:
        for other in self.page.get(name, _Binding("")).aliases - {name}:
            self.page[other] = replace(self.page[other], aliases=self.page[other].aliases - {name})
        self.page[name] = _Binding(self.cell, self.bodies, imported)
        self.needs.writes.add(name)

    def changed_by(self, code: ast.AST, calling: tuple[ast.AST, ...] = ()) -> set[str]:
        """Return the names whose lists, sets or dicts some code changes in place."""
        found = {name for node in ast.walk(code) for name in changes(node)}
        for node in ast.walk(code):
            found |= self.changed_by_call(node, calling) if isinstance(node, ast.Call) else set()
        for part, whole in reversed(list(parts(code))):
            found |= {whole} if part and part in found else set()
        return found - {""}

    def changed_by_call(self, call: ast.Call, calling: tuple[ast.AST, ...]) -> set[str]:
        binding = self.page.get(root(call.func), _Binding(""))
        bodies, given = set(binding.bodies), call.args
        if binding.is_class:  # a method's first argument is its object, which `A()` has yet to make
            method = getattr(call.func, "attr", "__init__")
            bodies = {body for body in bodies if getattr(body, "name", "") == method}
            given = [ast.Constant(None) if method == "__init__" else call.func, *given]
        found: set[str] = set()
        for body in bodies - set(calling):
            changed = self.changed_by(body, (*calling, body))
            passed = dict(zip(parameters(body), given, strict=False))
            passed |= {keyword.arg or "": keyword.value for keyword in call.keywords}
            found |= {root(passed[name]) for name in changed if name in passed}
            found |= changed - own_names(body)
            if binding.is_class and _calls_on_self(body):
                found.add(root(given[0]))
        return found

    def take_over(self, name: str) -> None:
        """Make this the cell from which later ones get a name, and its aliases with it."""
        for each in {name, *self.page.get(name, _Binding("")).aliases}:
            self.read(each)
            self.page[each] = replace(
                self.page.get(each, _Binding("")), cell=self.cell, imported=""
            )
            self.needs.writes.add(each)

    def statement(self, node: ast.stmt) -> None:
        self.bodies = tuple(each for each in ast.walk(node) if isinstance(each, Function))
        if isinstance(node, ast.FunctionDef):
            self.bodies = (node,)
        self.visit(node)
        match node:
            case ast.FunctionDef():
                return
            case ast.ClassDef(name=name):
                self.page[name] = replace(self.page[name], is_class=True)
                return
            case ast.Import() | ast.ImportFrom():
                for alias in node.names:
                    alone = copy(node)
                    alone.names = [alias]
                    self.write(next(sets(alias)), ast.unparse(alone))
            case ast.Expr(ast.Call(func=function, args=[ast.Constant() | ast.BinOp()])):
                self.setting(root(function), ast.unparse(node))
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Name(id=other)):
                self.alias(name, other)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=ast.Name(id=maker))):
                if (made := self.page.get(maker)) and made.is_class:
                    self.page[name] = _Binding(self.cell, made.bodies, is_class=True)
        self.wholes |= dict(parts(node))
        for name in self.changed_by(node):
            for each in filter(None, {name, self.wholes.get(name)}):
                self.take_over(each)

    def setting(self, module: str, call: str) -> None:
        """Let a seed or a recursion limit reach later cells, as an import does."""
        imported = self.page.get(module, _Binding("")).imported
        if imported and re.fullmatch(r"(\w+\.)?setrecursionlimit\([\d *+]+\)", call):
            self.write(_LIMIT, f"{imported}\n{call}")
        elif imported and re.fullmatch(r"random\.seed\([\d *+]+\)", call):
            self.page[module] = _Binding(self.cell, imported=imported, seeded=f"\n{call}")
            self.needs.writes.add(module)

    def alias(self, name: str, other: str) -> None:
        if other in self.page and not self.page[other].imported:
            self.take_over(other)
            group = self.page[other].aliases | {name, other}
            self.page |= dict.fromkeys(group, replace(self.page[other], aliases=group))

    def generic_visit(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Store):
            self.read(node.id)
        elif isinstance(node, ast.AugAssign):
            self.read(root(node.target))
        elif isinstance(node, ast.ExceptHandler) and node.name:
            self.write(node.name)
        elif isinstance(node, ast.If):  # if the branch is not taken, the old value stays
            self.read(*(name for inner in ast.walk(node) for name in sets(inner)))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for part in made_at_once(node):
                self.visit(part)
        elif isinstance(node, ast.Lambda | ast.ClassDef | Comprehension):
            self.read(*outer_reads(node))
        else:  # a value is worked out before its name is set
            first = [getattr(node, part, None) for part in ("value", "iter")]
            for child in sorted(ast.iter_child_nodes(node), key=lambda child: child not in first):
                self.visit(child)
        for name in sets(node):
            self.write(name)

    def visit_Constant(self, node: ast.Constant) -> None:
        pass


def _statements(source: str, original: str = "") -> list[ast.stmt]:
    """A cell that does not parse is taken to set all that it seems to, so that its error is met."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.parse(source).body
    names = [ast.Name("".join(found), ast.Store()) for found in _SEEMS_TO_SET.findall(source)]
    return [*_statements(original), *(ast.Assign([name], ast.Constant(None)) for name in names)]


@dataclass(frozen=True, eq=False)
class _Page:
    """The names that the book's cells, and the reader's own, have set so far."""

    book: dict[str, _Binding]
    own: dict[str, _Binding]


@lru_cache(maxsize=256)  # so the cells before an edited one are not read again
def _read(cell: Cell, page: _Page) -> tuple[Needs, _Page]:
    reader = _Reader(cell.id, page.own | page.book)
    if _LIMIT in reader.page:
        reader.read(_LIMIT)
    for statement in _statements(cell.source, cell.original):
        reader.statement(statement)
    reader.read(*filter(None, [cell.checked]))
    written = {name: reader.page[name] for name in reader.needs.writes}
    if cell.kind == "book":
        return reader.needs, _Page(page.book | written, page.own)
    return reader.needs, _Page(page.book, page.own | written)


_EMPTY = _Page({}, {})


def needs_of(cells: list[Cell]) -> dict[str, Needs]:
    """Return what each cell reads from earlier cells, and what it leaves for later ones.

    An exercise or a scratch cell may add names to the page, but never replaces one of the book's.

    >>> cells = [Cell("a", "x = []"), Cell("b", "y = 2"), Cell("c", "x.append(1)"), Cell("d", "x")]
    >>> [needs.reads for needs in needs_of(cells).values()]
    [{}, {}, {'x': 'a'}, {'x': 'c'}]
    """
    page, found = _EMPTY, {}
    for cell in cells:
        found[cell.id], page = _read(replace(cell, game=None), page)
    return found
