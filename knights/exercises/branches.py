"""Finds how a program gets its answers: which tests decide, and which indexes are negative."""

import ast
from typing import Any

NOTE = "_note_outcome"  # the name by which the watched source reports


def _is_search(node: ast.AST) -> bool:
    """The test of a loop that returns what it finds may rightly never be false."""
    return isinstance(node, ast.While) and any(isinstance(n, ast.Return) for n in ast.walk(node))


class Branches:
    """A program that notes what it does. Run `source` with this object under the name `NOTE`."""

    def __init__(self, source: str) -> None:
        self.outcomes: list[set[bool]] = []  # of each test
        self.has_sign: list[bool] = []  # each `abs` has had a negative value to work on
        self.wraps = False  # an index that it works out has been below 0
        tree = ast.parse(source)
        for node in list(ast.walk(tree)):
            if isinstance(node, ast.If | ast.IfExp | ast.While) and not _is_search(node):
                node.test = self._watched(node.test)
            elif isinstance(node, ast.comprehension):
                node.ifs = list(map(self._watched, node.ifs))
            elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Name | ast.BinOp):
                node.slice = ast.Call(ast.Name(f"{NOTE}.index"), [node.slice], [])
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "abs":
                number = ast.Constant(len(self.has_sign))
                node.args = [ast.Call(ast.Name(f"{NOTE}.sign"), [number, *node.args], [])]
                self.has_sign.append(False)
        self.source = ast.unparse(tree)

    def _watched(self, test: ast.expr) -> ast.expr:
        self.outcomes.append(set())
        return ast.Call(ast.Name(f"{NOTE}.test"), [ast.Constant(len(self.outcomes) - 1), test], [])

    def test(self, number: int, value: Any) -> bool:
        self.outcomes[number].add(bool(value))
        return bool(value)

    def sign(self, number: int, value: Any) -> Any:
        self.has_sign[number] |= isinstance(value, int | float) and value < 0
        return value

    def index(self, value: object) -> object:
        self.wraps |= type(value) is int and value < 0
        return value

    def _deciding(self) -> int:
        return sum(len(seen) == 2 for seen in self.outcomes)

    def is_roundabout(self, before: "Branches") -> bool:
        """Return whether it now leaves a test or `abs` idle, or needs an index to wrap round."""
        idle, was_idle = (len(each.outcomes) - each._deciding() for each in (self, before))
        disables = idle > was_idle and self._deciding() < before._deciding()
        disables |= self.has_sign.count(False) > before.has_sign.count(False)
        return disables or self.wraps and not before.wraps
