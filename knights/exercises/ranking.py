"""Of the edits that make an answer pass, picks the one that most likely shows its fault.

Each edit gets a doubt: from its kind before it is tried, and then from what it does.
"""

import ast
import math
from bisect import insort
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .editing import Code, Edit
from .editing.code import Function, assigned_in
from .editing.wording import REARRANGING, REMOVING, doubt_of

PLAIN = 1.0  # the doubt of an edit that puts one name, number or sign for another
GUESSED = 3.0  # the least doubt of an edit that makes up new code
GIVEN = 0.25  # its line is in the solution too, or in the starter
SCATTERED = 1.0  # one name changed in several places may only be another name for it
UNUSED = 1.0  # it leaves a variable unused, and so may do that one's work again
DISABLING = 2.0  # it puts another test out of action
_EASILY_RIVALLED = {"boundary", *REARRANGING}


class Ranked(NamedTuple):
    doubt: float
    edit: Edit
    disables: bool = False

    @property
    def reach(self) -> float:
        """The most doubt that an edit of another line may have, and still be its rival."""
        kind = self.edit.kind
        is_sure = kind in REMOVING or doubt_of(kind) < PLAIN and kind not in _EASILY_RIVALLED
        return -math.inf if is_sure else max(self.doubt, PLAIN) + GIVEN


def unused_in(source: str) -> list[str]:
    """Return the variables that are given a value by `=`, and are never read."""
    tree = ast.parse(source)
    read = {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and type(n.ctx) is ast.Load}
    steps = (n for f in tree.body if isinstance(f, Function) for n in ast.walk(f))
    stores = (s.targets[0] for s in steps if isinstance(s, ast.Assign))
    names = (name for store in stores if isinstance(store, ast.Name) for name in assigned_in(store))
    return [name for name in dict.fromkeys(names) if name not in read and name[0] != "_"]


def by_kind(code: Code, edits: Iterable[Edit], given: str, least: float = 0) -> list[Ranked]:
    """Return edits with the doubts that they have untried, the least doubtful first."""
    lines, known = code.data.decode().split("\n"), set(given.split("\n"))
    found = (
        Ranked(
            max(least, doubt_of(edit.kind))
            + GIVEN * (lines[edit.line - 1] in known)
            + SCATTERED * (edit.kind == "name" and edit.places > 1),
            edit,
        )
        for edit in edits
    )
    return sorted(found, key=lambda each: each.doubt)


def likeliest(
    code: Code,
    edits: Iterable[Ranked],
    passes: Callable[[str], bool],
    disables: Callable[[str], bool],
) -> tuple[Ranked | None, Edit | None]:
    """Return the best edit that passes, and one of another line that is about as good."""
    found: list[Ranked] = []
    for doubt, edit, _ in edits:
        if found and doubt >= found[0].doubt and doubt > found[0].reach:
            break
        if passes(source := code.edited(edit)):
            may_mislead = doubt_of(edit.kind) > 0 and edit.kind not in REMOVING
            is_disabling = may_mislead and disables(source)
            doubt += DISABLING * is_disabling + UNUSED * (may_mislead and bool(unused_in(source)))
            insort(found, Ranked(doubt, edit, is_disabling), key=lambda each: each.doubt)
    if not found:
        return None, None
    best = found[0]
    near = (each.edit for each in found if each.doubt <= best.reach)
    return best, next(
        (e for e in near if e.kind not in REMOVING and e.is_apart_from(best.edit)), None
    )
