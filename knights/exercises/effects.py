"""Shows what an edit changes: the first value that comes out otherwise on the failing input."""

import ast
import builtins
import sys
from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from .._support.messages import later, say
from ..board import Board
from ..watching.values import brief

NOTE = "_note_value"  # the name by which a watched source reports
VALUES, WIDTH = 400, 100  # how many values are compared, and how much of each is shown
QUOTED, BESIDE = 70, 50  # characters of code, and of a variable's value that is shown beside it

Pair = tuple[Any, Any]  # a node, and the one in its place after the edit

# A value of these kinds is made at once from its parts, and says more than one of them does.
_WHOLES = (
    *(ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.Compare),
    *(ast.Subscript, ast.Slice, ast.Attribute, ast.Tuple, ast.List, ast.Set),
)
_MAKERS = {*vars(builtins), Board.__name__}


class _Seen(NamedTuple):
    place: int
    meaning: str  # what the program makes of the value: for a test, only whether it holds
    value: str
    variables: dict[str, str]


def _parts(node: ast.AST) -> list[ast.AST]:
    operators = ast.operator | ast.cmpop | ast.boolop | ast.unaryop | ast.expr_context
    return [part for part in ast.iter_child_nodes(node) if not isinstance(part, operators)]


def _outline(node: ast.AST) -> list[object]:
    """Return all that a node is, apart from what its parts are."""
    parts = _parts(node)

    def outlined(item: object) -> object:
        if isinstance(item, ast.AST):
            return None if item in parts else type(item)
        return list(map(outlined, item)) if isinstance(item, list) else repr(item)

    return [type(node), *(outlined(value) for _, value in ast.iter_fields(node))]


def _is_part_of(whole: ast.AST, part: ast.AST) -> bool:
    if not isinstance(whole, ast.expr) or len(ast.unparse(whole)) > QUOTED:
        return False
    if isinstance(whole, ast.Call):
        return part is whole.func or ast.unparse(whole.func) in _MAKERS
    return isinstance(whole, _WHOLES) and _is_value(whole) or isinstance(whole, ast.Slice)


def _is_value(node: ast.AST) -> bool:
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    return is_read and isinstance(node, ast.expr) and not isinstance(node, ast.Slice | ast.Starred)


def _changed(old: ast.AST, new: ast.AST, whole: Pair) -> Iterator[Pair]:
    """Yield each place where two trees differ, widened to the value that it is a part of."""
    if _outline(old) != _outline(new):
        yield whole
        return
    for pair in zip(_parts(old), _parts(new), strict=True):
        yield from _changed(*pair, whole if _is_part_of(old, pair[0]) else pair)


def _watched(tree: ast.AST, places: list[ast.expr]) -> str:
    class Wrapper(ast.NodeTransformer):
        def visit(self, node: Any) -> Any:
            self.generic_visit(node)
            if node not in places:
                return node
            begun = ast.Call(ast.Name(NOTE), [ast.Constant(places.index(node))], [])
            return ast.Call(begun, [node], [])

    return ast.unparse(Wrapper().visit(tree))


def _shown(value: object) -> str:
    """Return a value as text, or nothing if its text would tell a student nothing."""
    if callable(value) or isinstance(value, ModuleType) or hasattr(value, "__next__"):
        return ""
    return brief(list(value[:99]) if isinstance(value, range) else value, WIDTH)


def _record(
    source: str, names: list[list[str]], tests: set[int], run: Callable[..., object]
) -> list[_Seen]:
    seen: list[_Seen] = []

    def begin(place: int) -> Callable[[object], object]:
        """Read the variables first, since working the value out may change them."""
        if len(seen) >= VALUES:
            return lambda value: value
        known = sys._getframe(1).f_locals
        own = (n for n in names[place] if n in known and not isinstance(known[n], Board))
        seen.append(_Seen(place, "", "", {name: _shown(known[name]) for name in own}))
        return partial(note, len(seen) - 1)

    def note(number: int, value: object) -> object:
        is_truth = seen[number].place in tests or isinstance(value, bool)
        meaning = str(int(bool(value))) if is_truth else _shown(value)
        seen[number] = seen[number]._replace(meaning=meaning, value=_shown(value))
        return value

    run(source, **{NOTE: begin})
    return seen


def _changes(source: str, edited: str) -> tuple[Pair, list[Pair]]:
    """Return both trees, and the values that differ. There are none if a statement does."""
    trees = ast.parse(source), ast.parse(edited)
    found = list(dict.fromkeys(_changed(*trees, trees)))
    inner = {part for old, _ in found for part in ast.walk(old) if part is not old}
    pairs = [pair for pair in found if pair[0] not in inner]
    return trees, pairs if all(_is_value(node) for pair in pairs for node in pair) else []


def first_effect(source: str, edited: str, run: Callable[..., object]) -> str:
    """Return a sentence, if the edit replaces values. `run(source, **names)` makes the call."""
    trees, pairs = _changes(source, edited)
    if not pairs:
        return ""
    codes = [ast.unparse(old) for old, _ in pairs]
    reads = (
        (n.id for node in pair for n in ast.walk(node) if isinstance(n, ast.Name)) for pair in pairs
    )
    names = [list(dict.fromkeys(each)) for each in reads]
    tested = [getattr(node, "test", None) for node in ast.walk(trees[0])]
    tests = {n for n, (old, _) in enumerate(pairs) if old in tested}
    before, after = (
        _record(_watched(tree, [pair[side] for pair in pairs]), names, tests, run)
        for side, tree in enumerate(trees)
    )
    both = zip(before, after, strict=False)
    old, new = next(((a, b) for a, b in both if a[:2] != b[:2]), (None, None))
    if not (old and new and old.place == new.place and old.value and new.value):
        return ""
    if (code := codes[old.place]) == old.value or len(code) > QUOTED or " ... " in old.value:
        return ""
    short = {n: text for n, text in old.variables.items() if 0 < len(text) <= BESIDE and n != code}
    given = ", ".join(f"{name} = {text}" for name, text in sorted(short.items()))
    if given:
        template = later(
            "For this input, `{code}` is `{old}` when `{given}`. The change makes that `{new}`."
        )
    else:
        template = later("For this input, `{code}` is `{old}`. The change makes that `{new}`.")
    return say(template, code=code, old=old.value, new=new.value, given=given)
