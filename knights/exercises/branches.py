"""Finds which of a program's tests come out both ways, and so really decide something."""

import ast
from typing import Any

NOTE = "_note_outcome"  # the name by which the watched source reports


class Branches:
    """A program whose tests note their outcomes. Run `source` with `note` under the name `NOTE`."""

    def __init__(self, source: str) -> None:
        self.outcomes: dict[str, set[bool]] = {}  # by the test's code
        tree = ast.parse(source)
        for node in list(ast.walk(tree)):
            if isinstance(node, ast.If | ast.IfExp | ast.While):
                node.test = self._watched(node.test)
            elif isinstance(node, ast.comprehension):
                node.ifs = list(map(self._watched, node.ifs))
        self.source = ast.unparse(tree)

    def _watched(self, test: ast.expr) -> ast.expr:
        code = ast.unparse(test)
        self.outcomes[code] = set()
        return ast.Call(ast.Name(NOTE), [ast.Constant(code), test], [])

    def note(self, code: str, value: Any) -> bool:
        self.outcomes[code].add(bool(value))
        return bool(value)

    def disables_one_of(self, before: "Branches") -> bool:
        """Return whether a test that came out both ways is still there, but no longer does."""
        deciding = (code for code, seen in before.outcomes.items() if len(seen) == 2)
        return any(len(self.outcomes.get(code, (True, False))) < 2 for code in deciding)
