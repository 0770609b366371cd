"""Source text with its syntax tree, and an edit as the stretches of text that it replaces."""

import ast
import re
from collections.abc import Iterator
from copy import copy
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

Span = tuple[int, int, str]  # from one byte to another, and what to put there
Function = ast.FunctionDef | ast.Lambda
Loop = ast.For | ast.While
_CHANGING = "append", "add", "remove", "discard", "update", "extend", "pop", "setdefault", "insert"
_Node = TypeVar("_Node", bound=ast.AST)


class Edit(NamedTuple):
    kind: str
    line: int
    subject: str  # the piece of code, or the name, that it is about
    spans: tuple[Span, ...]
    other: str = ""  # a second name
    likeness: object = None  # edits that share this may be made together
    places: int = 1  # how many such edits it is made of
    parts: tuple[Any, ...] = ()  # those edits, if each can be made alone

    def is_apart_from(self, other: "Edit") -> bool:
        """Return whether two edits are on different lines."""
        own, others = ({edit.line for edit in (each, *each.parts)} for each in (self, other))
        return own.isdisjoint(others) and not self.overlaps(other)

    def overlaps(self, other: "Edit") -> bool:
        return any(a < d and c < b for a, b, _ in self.spans for c, d, _ in other.spans)

    def brings_in(self, name: str) -> bool:
        """Return whether the new text uses a name."""
        return any(name in re.findall(r"\w+", text) for _, _, text in self.spans)


def as_one(edits: tuple[Edit, ...]) -> Edit:
    spans = tuple(span for edit in edits for span in edit.spans)
    return edits[0]._replace(spans=spans, places=len(edits), parts=edits)


class Code:
    def __init__(self, text: str) -> None:
        self.data, self.tree = text.encode(), ast.parse(text)
        self._starts = [0, *accumulate(map(len, self.data.splitlines(keepends=True)))]
        self.parents = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        self._nodes = sorted(
            (node for node in self.parents if hasattr(node, "lineno") and not self._is_type(node)),
            key=self.start,
        )

    def _is_type(self, node: ast.AST) -> bool:
        """Return whether a node is part of an annotation, or of what is printed."""
        for child, parent in zip([node, *self.above(node)], self.above(node), strict=False):
            if child in (getattr(parent, "annotation", 0), getattr(parent, "returns", 0)):
                return True
            if isinstance(parent, ast.JoinedStr):  # its parts have no true positions before 3.12
                return True
        return False

    def all(self, kind: type[_Node]) -> list[_Node]:
        return [node for node in self._nodes if isinstance(node, kind)]

    def any_of(self, *kinds: type[ast.AST]) -> list[Any]:
        return [node for node in self._nodes if isinstance(node, kinds)]

    def above(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])

    def step_of(self, node: ast.AST) -> ast.stmt:
        return next(each for each in self.above(node) if isinstance(each, ast.stmt))

    def function_of(self, node: ast.AST) -> ast.AST | None:
        return next((each for each in self.above(node) if isinstance(each, Function)), None)

    def loop_or_function(self, node: ast.AST) -> ast.AST | None:
        """Return the nearest of these that is around a node."""
        return next((each for each in self.above(node) if isinstance(each, Function | Loop)), None)

    def is_in_loop(self, node: ast.AST) -> bool:
        """Return whether a loop of the node's own function is around it."""
        return isinstance(self.loop_or_function(node), Loop)

    def blocks(self) -> Iterator[tuple[Any, list[ast.stmt]]]:
        """Yield each list of statements inside a function, with the statement that holds it."""
        for node in self._nodes:
            for part in "body", "orelse":
                block = getattr(node, part, None)
                if isinstance(block, list) and block and not isinstance(node, ast.ClassDef):
                    yield node, block

    def stores(self) -> Iterator[tuple[ast.expr, ast.expr]]:
        """Yield each target of an `=` with its value. `a, b = 1, 2` has two."""
        for store in self.all(ast.Assign):
            target, value = store.targets[0], store.value
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                yield from zip(target.elts, value.elts, strict=False)
            else:
                yield target, value

    def is_flag(self, node: ast.expr) -> bool:
        """Return whether this is a variable that only notes what another test found."""
        stores = (s for s in self.all(ast.Assign) if self.text(s.targets[0]) == self.text(node))
        return {ast.unparse(store.value) for store in stores} == {"True", "False"}

    def spelt_out(self, test: ast.expr) -> ast.expr:
        """Return the test that a variable stands for, if just one line gives it a value."""
        values = [value for target, value in self.stores() if self.text(target) == self.text(test)]
        return values[0] if len(values) == 1 else test

    def entries(self) -> list[ast.FunctionDef]:
        """Return the functions in which a case can begin: the first called, and recursive ones."""
        functions = self.all(ast.FunctionDef)
        calls = [self.text(call.func) for call in self.all(ast.Call)]
        return [f for f in functions if f.name not in calls or f.name in names_in(f)]

    def variables(self, node: ast.AST) -> list[str]:
        """Return the parameters and the variables of the functions around a node."""
        found: dict[str, None] = {}
        for function in (each for each in self.above(node) if isinstance(each, Function)):
            found |= dict.fromkeys(arg.arg for arg in function.args.args)
            found |= dict.fromkeys(assigned_in(function))
        return list(found)

    def parameters(self, node: ast.AST) -> list[str]:
        functions = (each for each in self.above(node) if isinstance(each, Function))
        return [arg.arg for function in functions for arg in function.args.args]

    def start(self, node: Any) -> int:
        return int(self._starts[node.lineno - 1] + node.col_offset)

    def end(self, node: Any) -> int:
        return int(self._starts[node.end_lineno - 1] + node.end_col_offset)

    def text(self, node: ast.AST) -> str:
        return self.data[self.start(node) : self.end(node)].decode()

    def margin(self, node: ast.stmt) -> str:
        """Return the white space that a statement's line begins with."""
        line = self.data[self._starts[node.lineno - 1] : self.start(node)]
        return line[: len(line) - len(line.lstrip())].decode()

    def moved(self, node: ast.stmt, margin: str) -> str:
        """Return a statement as it would stand on lines of its own, at another margin."""
        return "".join(f"\n{margin}{line}" for line in ast.unparse(node).splitlines())

    def instead(self, node: ast.AST, text: str) -> Span:
        return self.start(node), self.end(node), text

    def before(self, node: ast.stmt, text: str) -> Span:
        return self.start(node), self.start(node), f"{text}\n{self.margin(node)}"

    def after(self, node: ast.stmt, text: str) -> Span:
        return self.end(node), self.end(node), text

    def edit(
        self, kind: str, node: Any, text: str, other: str = "", likeness: object = None
    ) -> Edit:
        """Return the edit that puts some text in a node's place."""
        is_value = isinstance(node, ast.expr)
        span = self.instead(node, f"({text})" if is_value else text)
        return Edit(kind, node.lineno, self.text(node).splitlines()[0], (span,), other, likeness)

    def in_context(self, kind: str, node: Any, text: str, likeness: object) -> Edit:
        """Return an edit that quotes the code around a name or number, as a line may have two."""
        around = next(each for each in self.above(node) if not isinstance(each, ast.Slice))
        if not isinstance(around, ast.expr | ast.stmt) or "\n" in self.text(around):
            around = node
        head = self.data[self.start(around) : self.start(node)].decode()
        tail = self.data[self.end(node) : self.end(around)].decode()
        subject, other = " ".join(self.text(around).split()), head + text + tail
        return Edit(kind, node.lineno, subject, (self.instead(node, text),), other, likeness)

    def as_typed(self, edit: Edit) -> Edit:
        """Return an edit whose new text has the brackets that it needs in its place."""
        whole = f"({edit.other})"
        bare = tuple((a, b, edit.other if text == whole else text) for a, b, text in edit.spans)
        try:
            trees = {ast.dump(ast.parse(self.edited(e))) for e in (edit, edit._replace(spans=bare))}
        except SyntaxError:
            trees = set()
        return edit if len(trees) == 1 else edit._replace(other=whole)

    def edited(self, edit: Edit) -> str:
        data = self.data
        for start, end, text in sorted(edit.spans, reverse=True):
            data = data[:start] + text.encode() + data[end:]
        return data.decode(errors="replace")


def assigned_in(node: ast.AST) -> list[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return list(dict.fromkeys(name.id for name in names if isinstance(name.ctx, ast.Store)))


def changed_in(node: ast.AST) -> list[str]:
    """Return the name of what is changed, for each item written and each method that changes."""
    found = []
    for part in ast.walk(node):
        is_written = isinstance(part, ast.Subscript) and not isinstance(part.ctx, ast.Load)
        if is_written or getattr(part, "attr", "") in _CHANGING:
            found.append(ast.unparse(part).partition("[")[0].partition(".")[0])
    return found


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def method_of(node: ast.AST) -> str:
    """Return the name of the method that a node calls, if it does."""
    return (
        node.func.attr
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
        else ""
    )


def owner_of(call: Any) -> str:
    """Return the code for the value whose method is called."""
    return ast.unparse(call.func.value)


def rewritten(node: Any, **parts: Any) -> str:
    """Return the code of a node with some of its parts replaced."""
    changed = copy(node)
    vars(changed).update(parts)
    return ast.unparse(changed)
