"""Small changes to a function's source. They find a student's slip, and they test the cases."""

from collections.abc import Callable, Iterator, Sequence

from . import (
    additions,
    brackets,
    calls,
    flow,
    guesses,
    habits,
    keeping,
    likenesses,
    lists,
    loops,
    moves,
    omissions,
    operators,
    reshaping,
    scopes,
    statements,
    terms,
    undoing,
    values,
)
from .code import Code, Edit, as_one

__all__ = ["Code", "Edit", "edits_of", "guesses_for", "moves_in"]


def edits_of(code: Code) -> Iterator[Edit]:
    """Yield every change, with the more telling kinds first."""
    telling = habits, scopes, brackets, lists, likenesses, undoing, keeping, loops, flow, omissions
    modules = *telling, terms, operators, calls, values, statements
    return _of_kinds(code, [*(k for module in modules for k in module.KINDS), *terms.LAST_KINDS])


def moves_in(code: Code) -> Iterator[Edit]:
    """Yield statements moved elsewhere. There are too many to test the cases with."""
    return _of_kinds(code, moves.KINDS)


def guesses_for(code: Code) -> Iterator[Edit]:
    """Yield changes that make up new code. There are too many to test the cases with."""
    return _of_kinds(code, [*reshaping.KINDS, *additions.KINDS, *guesses.KINDS])


def _of_kinds(code: Code, kinds: Sequence[Callable[[Code], Iterator[Edit]]]) -> Iterator[Edit]:
    for kind in kinds:
        found = list(kind(code))
        yield from found
        yield from _together(found)


def _together(edits: list[Edit]) -> Iterator[Edit]:
    """The same slip is often made twice, for the row and for the column."""
    alike: dict[object, list[Edit]] = {}
    for edit in edits:
        if edit.likeness:
            alike.setdefault(edit.likeness, []).append(edit)
            alike.setdefault((edit.likeness, edit.line), []).append(edit)
    for group in dict.fromkeys(tuple(group) for group in alike.values() if len(group) > 1):
        yield as_one(group)
