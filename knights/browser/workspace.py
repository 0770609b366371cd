"""Runs a page's cells. Each starts from the names that it needs, as earlier cells left them."""

import ast
import json
import linecache
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from ..view.scenes import Scene
from .needs import Cell, Needs, needs_of

Show = Callable[[object], None]


class CellFailed(Exception):
    """A cell raised `error`. It may be an earlier one than the reader asked for."""

    def __init__(self, cell: Cell, error: BaseException) -> None:
        self.cell, self.error = cell, error


def filename(cell: Cell) -> str:
    return f"<cell {cell.id}>"


def _copies(values: dict[str, Any]) -> dict[str, Any]:
    modules = {id(value): value for value in values.values() if isinstance(value, ModuleType)}
    return deepcopy(values, modules)


@dataclass(frozen=True)
class _Left:
    """What a cell left behind, and a mark that changes whenever it would leave something else."""

    mark: int | None  # None if the values cannot be copied, and so serve only once
    values: dict[str, Any]

    def take(self, names: list[str]) -> dict[str, Any]:
        values = {name: self.values[name] for name in names if name in self.values}
        return values if self.mark is None else _copies(values)


class Workspace:
    """An earlier cell runs again only if it, or one that it needs, has changed or been run.

    A cell gets copies of the earlier cells' values, so running it twice gives the same result.
    """

    def __init__(self) -> None:
        self.names: dict[str, Any] = {}  # the one dict in which every function finds its globals
        self._limit = sys.getrecursionlimit()
        self._left: dict[str, _Left] = {}
        self._asked: Counter[str] = Counter()  # a cell that is run again may roll other dice

    def run(
        self, cells: list[Cell], show: Show, starting: Callable[[Cell, int, int], None]
    ) -> set[str]:
        """Run the last cell, after those that it needs, and return their ids. Only it is shown.

        `starting(cell, number, total)` is called before each. Afterwards, `names` is as the last
        cell left it.
        """
        needs, target = needs_of(cells), cells[-1]
        wanted = {target.id}
        self._asked[target.id] += 1
        for cell in reversed(cells):
            if cell.id in wanted:
                wanted.update(needs[cell.id].reads.values())
        plan = [cell for cell in cells if cell.id in wanted]
        marks: dict[str, int] = {}
        for cell in plan:
            given = sorted((name, marks[source]) for name, source in needs[cell.id].reads.items())
            lines = sorted(needs[cell.id].imports)
            own = cell.id, self._asked[cell.id], cell.source, json.dumps(cell.game)
            marks[cell.id] = hash((*own, *lines, *given))
        kept = {id for id, left in self._left.items() if left.mark == marks.get(id, 0)}
        plan = [cell for cell in plan if cell is target or cell.id not in kept]
        for number, cell in enumerate(plan, start=1):
            starting(cell, number, len(plan))
            self._run(cell, needs[cell.id], marks[cell.id], show if cell is target else id)
        return wanted - {target.id}

    def _run(self, cell: Cell, needs: Needs, mark: int, show: Callable[[object], object]) -> None:
        def display(*values: object) -> None:
            for value in values:
                show(value)

        self._left.pop(cell.id, None)
        sys.setrecursionlimit(self._limit)
        self.names.clear()
        self.names.update(__name__="__main__", display=display)
        try:
            for line in sorted(needs.imports, key=lambda line: not line.endswith("*")):
                exec(line, self.names)
            for source in dict.fromkeys(needs.reads.values()):
                names = [name for name, home in needs.reads.items() if home == source]
                self.names.update(self._left[source].take(names))
            value = _execute(cell, self.names)
            if isinstance(value, Scene) and cell.game:
                value.game = cell.game
            if value is not None:
                show(value)
        except BaseException as error:
            raise CellFailed(cell, error) from None
        values = {name: value for name, value in self.names.items() if name in needs.writes}
        self._left[cell.id] = _Left(None, values)
        with suppress(Exception):  # a generator, for one, cannot be copied
            self._left[cell.id] = _Left(mark, _copies(values))


def _execute(cell: Cell, names: dict[str, Any]) -> Any:
    """Run a cell. As in a notebook, return the value of its last line if that is an expression."""
    name, source = filename(cell), cell.source
    linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    tree = ast.parse(source, name)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or source.rstrip().endswith(";"):
        return exec(compile(tree, name, "exec"), names)
    exec(compile(ast.Module(tree.body[:-1], []), name, "exec"), names)
    return eval(compile(ast.Expression(last.value), name, "eval"), names)
