"""Of the edits that make an answer pass, picks the one that most likely shows its fault.

Each edit gets a doubt: from its kind before it is tried, and then from what it does.
"""

import ast
import math
from bisect import insort
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from .editing import Code, Edit
from .editing.code import Function, assigned_in, names_in
from .editing.wording import MOVING, REARRANGING, REMOVING, doubt_of

PLAIN = 1.0  # the doubt of an edit that puts one name, number or sign for another
GUESSED = 3.0  # the least doubt of an edit that makes up new code
GIVEN = 0.25  # its line is in the solution too, or in the starter
SCATTERED = 1.0  # one name, sign or indent changed in several places can do all sorts of things
ODD = 0.5  # it turns what programs usually say into what they seldom do
UNUSED = 1.3  # it leaves a variable unused or equal to another, and so may do that one's work again
DISABLING = 2.0  # it puts another test out of action, or counts on an index below 0
_CHANGING = "append", "add", "remove", "discard", "update", "extend"
_EASILY_RIVALLED = {"boundary", "stops-before", *REARRANGING}


class Ranked(NamedTuple):
    doubt: float
    edit: Edit
    untried: float  # its doubt before it was tried
    disables: bool = False

    @property
    def is_far_fetched(self) -> bool:
        """Such an edit mostly makes up for a fault elsewhere, so it is not even a clue."""
        return self.disables and self.untried > PLAIN + GIVEN and self.edit.kind not in REMOVING

    @property
    def reach(self) -> float:
        """The most doubt that an edit of another line may have, and still be its rival."""
        kind = self.edit.kind
        is_sure = kind in REMOVING or doubt_of(kind) < PLAIN and kind not in _EASILY_RIVALLED
        return -math.inf if is_sure else max(self.doubt, PLAIN) + GIVEN


def unused_in(source: str) -> list[str]:
    """Return the variables that are given a value, and are only changed after that, if at all."""
    tree = ast.parse(source)
    steps = [n for f in tree.body if isinstance(f, Function) for n in ast.walk(f)]
    changed = [n.value for n in steps if isinstance(n, ast.Attribute) and n.attr in _CHANGING]
    loads = (n for n in ast.walk(tree) if isinstance(n, ast.Name) and type(n.ctx) is ast.Load)
    read = {name.id for name in loads if name not in changed}
    targets = [step.targets[0] for step in steps if isinstance(step, ast.Assign)]
    loops = (s for s in steps if isinstance(s, ast.For) and isinstance(s.iter, ast.Name))
    targets += [loop.target for loop in loops if isinstance(loop.target, ast.Name)]
    names = (name for target in targets for name in assigned_in(target))
    return [name for name in dict.fromkeys(names) if name not in read and name[0] != "_"]


def _twins_in(source: str) -> int:
    """Count the variables that are given the same item as the one before them."""
    stores = (step for step in ast.walk(ast.parse(source)) if isinstance(step, ast.Assign))
    items = [ast.unparse(step.value) for step in stores if isinstance(step.value, ast.Subscript)]
    return sum(one == other for one, other in pairwise(items))


def _is_odd(code: Code, edit: Edit) -> bool:
    """A `while` loop mostly counts from 0, a mark is tested with `==`, and a set of one item
    that is only counted passes with any item at all."""
    if edit.kind == "name":
        return edit.subject.startswith("{")
    if edit.kind == "number":
        counters = {name for loop in code.all(ast.While) for name in names_in(loop.test)}
        return edit.subject in (f"{name} = 0" for name in counters)
    return edit.kind == "comparison" and "] == " in edit.subject and bool({*"<>"} & {*edit.other})


def by_kind(code: Code, edits: Iterable[Edit], given: str, least: float = 0) -> list[Ranked]:
    """Return edits with the doubts that they have untried, the least doubtful first."""
    lines, known = code.data.decode().split("\n"), set(given.split("\n"))

    def ranked(edit: Edit) -> Ranked:
        doubt = max(least, doubt_of(edit.kind)) + GIVEN * (lines[edit.line - 1] in known)
        doubt += SCATTERED * (
            edit.kind in ("name", "comparison", "too-far-out") and edit.places > 1
        )
        doubt += ODD * _is_odd(code, edit)
        return Ranked(doubt, edit, doubt)

    return sorted(map(ranked, edits), key=lambda each: each.doubt)


def _are_rivals(best: Ranked, other: Ranked) -> bool:
    """One guess in two places is mostly one mend, and so are two changes of the order."""
    kinds = {best.edit.kind, other.edit.kind}
    is_same_guess = best.untried >= GUESSED and len(kinds) == 1 or kinds <= {*MOVING, "too-soon"}
    is_apart = other.edit.kind not in REMOVING and other.edit.is_apart_from(best.edit)
    is_apart &= not (best.edit.kind in MOVING and best.edit.other == str(other.edit.line))
    return other.doubt <= best.reach and is_apart and not (is_same_guess or other.is_far_fetched)


def likeliest(
    code: Code,
    edits: Iterable[Ranked],
    passes: Callable[[str], bool],
    disables: Callable[[str], bool],
) -> tuple[Ranked | None, Edit | None]:
    """Return the best edit that passes, and one of another line that is about as good."""
    found: list[Ranked] = []
    idle, twins = set(unused_in(code.data.decode())), _twins_in(code.data.decode())
    for untried, edit, _, _ in edits:
        if found and untried >= found[0].doubt and untried > found[0].reach:
            break
        if passes(source := code.edited(edit)):
            may_mislead = doubt_of(edit.kind) > 0 and edit.kind not in REMOVING
            is_disabling = edit.kind not in REMOVING and disables(source)
            unused = set(unused_in(source))
            is_wasteful = bool(unused if may_mislead else unused & idle)
            is_wasteful |= _twins_in(source) > twins
            doubt = untried + DISABLING * is_disabling + UNUSED * is_wasteful
            insort(found, Ranked(doubt, edit, untried, is_disabling), key=lambda each: each.doubt)
    if not found:
        return None, None
    return found[0], next((each.edit for each in found if _are_rivals(found[0], each)), None)
