"""Of the edits that make an answer pass, picks the one that most likely shows its fault.

Each edit gets a doubt: from its kind before it is tried, and then from what it does.
"""

import ast
import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .editing import Code, Edit
from .editing.code import Function, assigned_in
from .editing.wording import REMOVING, doubt_of

CLOSE = 0.5  # two edits whose doubts differ by no more are both worth telling
WEAK = 2.0  # from here on, a cause that is known otherwise needs no edit beside it
GUESSED = 3.0  # the least doubt of an edit that makes up new code
GIVEN = 0.25  # its line is in the solution too, or in the starter
SCATTERED = 1.0  # one name changed in several places may only be another name for it
UNUSED = 1.0  # it leaves a variable unused, and so may do that one's work again
DISABLING = 2.0  # it puts another test out of action
_OF_A_TEST = "shortcut", "needless-test"  # these say that they put their own test out of action


class Ranked(NamedTuple):
    doubt: float
    edit: Edit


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
) -> list[Ranked]:
    """Return the best edit that passes, and then those that are nearly as good."""
    found, least = [], math.inf
    for doubt, edit in edits:
        if doubt > least + CLOSE:
            break
        if passes(source := code.edited(edit)):
            if doubt_of(edit.kind):
                doubt += UNUSED * (edit.kind not in REMOVING and bool(unused_in(source)))
                doubt += DISABLING * (edit.kind not in _OF_A_TEST and disables(source))
            found.append(Ranked(doubt, edit))
            least = min(least, doubt)
    return sorted((each for each in found if each.doubt <= least + CLOSE), key=lambda e: e.doubt)
