"""Finds which of a program's tests come out both ways, and so really decide something."""

import ast
from typing import Any

NOTE = "_note_outcome"  # the name by which the watched source reports


class Branches:
    """A program whose tests note their outcomes. Run `source` with `note` under the name `NOTE`."""

    def __init__(self, source: str) -> None:
        self.outcomes: list[set[bool]] = []  # of each test
        tree = ast.parse(source)
        for node in list(ast.walk(tree)):
            if isinstance(node, ast.If | ast.IfExp | ast.While):
                node.test = self._watched(node.test)
            elif isinstance(node, ast.comprehension):
                node.ifs = list(map(self._watched, node.ifs))
        self.source = ast.unparse(tree)

    def _watched(self, test: ast.expr) -> ast.expr:
        self.outcomes.append(set())
        return ast.Call(ast.Name(NOTE), [ast.Constant(len(self.outcomes) - 1), test], [])

    def note(self, number: int, value: Any) -> bool:
        self.outcomes[number].add(bool(value))
        return bool(value)

    def _deciding(self) -> int:
        return sum(len(seen) == 2 for seen in self.outcomes)

    def disables_one_of(self, before: "Branches") -> bool:
        """Return whether more tests are idle now, and fewer of them decide anything."""
        idle, was_idle = (len(each.outcomes) - each._deciding() for each in (self, before))
        return idle > was_idle and self._deciding() < before._deciding()
