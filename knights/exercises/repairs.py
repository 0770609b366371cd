"""Finds a slip by mending it: if one small edit makes an answer pass, the fault is there."""

import ast
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, takewhile

from .._support import stopwatch
from .._support.messages import Message, later, say
from .editing import Code, Edit, edits_of, guesses_for, moves_in
from .editing.code import as_one
from .editing.wording import (
    ADDING,
    ARBITRARY,
    BARE,
    CLUES,
    MOVING,
    REARRANGING,
    REMOVING,
    SLIPS,
    WORDS,
    doubt_of,
)
from .effects import first_effect
from .origins import quoted_line
from .ranking import GUESSED, Ranked, by_kind, likeliest, unused_in
from .trials import Evidence, Trial
from .workshop import OFTEN, Workshop, code_of

SECONDS = 6.0  # from the end of the cases, so that a whole check fits the page's limit
QUOTED = 100  # characters of code
# The edits that claim the least.
RIVALS = "boundary", "shortcut", "needless", "needless-test", "too-low"
_SKIPPING = "shortcut", "returns-in-loop"
_SPOILING = "half-a-test", "item-for-position", "looked-up-again", "position-for-item", "precedence"


def _quoted(code: str) -> str:
    return code if len(code) <= QUOTED else f"{code[: QUOTED - 4]} ..."


def _message(edit: Edit) -> Message:
    fields = {"line": edit.line, "subject": _quoted(edit.subject), "other": edit.other}
    return Message(edit.kind, WORDS[edit.kind], **fields)


def _further_places(edit: Edit) -> list[str]:
    """Say where else the change must be made."""
    subjects = dict.fromkeys(f"`{_quoted(part.subject)}`" for part in edit.parts)
    if edit.kind in BARE and len(subjects) > 1:
        template = later("It also needs `{other}` in place of `{subject}` on line {line}.")
        return [say(template, **_message(part).fields) for part in edit.parts[1:]]
    if len(subjects) > 1:
        return [say("The same change is needed in each of {all}.", all=", ".join(subjects))]
    if edit.places > 1 and not edit.parts:
        return [say("{count} statements must move together.", count=edit.places)]
    if len(lines := sorted({part.line for part in edit.parts})) > 1:
        return [say("It must be changed on each of the lines {lines}.", lines=str(lines)[1:-1])]
    return [say("The same slip is in {count} places.", count=edit.places)] * (edit.places > 1)


@dataclass(frozen=True)
class Repair:
    edit: Edit
    filename: str
    is_roundabout: bool  # it puts another test out of action, so it may only avoid the fault
    is_clue: bool  # it may well make up for a fault elsewhere, so it is not given as the cause
    effect: str  # the first value that it changes, in words
    bypassed: str  # a variable that nothing reads after the edit, which may hold the real fault
    is_outgrown: bool  # it is then right, but too slow or too deep for a giant input
    rivals: str  # where it and an edit of another line are, if that is as good

    @property
    def message(self) -> Message:
        return _message(self.edit)

    @property
    def further_places(self) -> list[str]:
        return _further_places(self.edit)

    @property
    def label(self) -> str:
        is_added = self.edit.kind in ADDING
        return say("A step is missing near") if is_added else say("Where to change it")

    @property
    def where(self) -> str:
        return quoted_line(self.filename, self.edit.line)


def _truest(found: Edit, edits: list[Edit], passes: Callable[[Edit], bool]) -> Edit:
    """Return what an edit that passes really shows, which may be less than it seems to."""
    for part in found.parts:  # some of them may make no difference
        if (rest := tuple(p for p in found.parts if p is not part)) and passes(as_one(rest)):
            found = as_one(rest)
    if found.kind in _SPOILING:  # it may only spoil a test, which may as well go
        tests = (e for e in edits if e.kind == "needless-test" and e.overlaps(found))
        spoilt = (e for e in tests if found.subject in e.subject or e.subject in found.subject)
        return next(filter(passes, spoilt), found)
    if found.kind in (*SLIPS, "boundary", "returned") and found.kind not in ARBITRARY:
        return found
    # It may only have put its line or a test there out of action, or raised a limit.
    rivals = (e for kind in RIVALS for e in edits if (e.kind, e.line) == (kind, found.line))
    if found.kind in REARRANGING:  # a wrong first value beside it, or a test in it, says more
        near = (e for e in edits if e.kind == "number" and abs(e.line - found.line) == 1)
        moved = (
            e for e in edits if e.kind == "shortcut" and found.places > 1 and e.overlaps(found)
        )
        # A value that may be worked out after a block need not be worked out in it.
        outward = (e for e in edits if e.kind == "too-far-in" and e.subject == found.subject)
        once = (e for e in outward if found.kind == "too-far-out" and " = " in e.subject)
        return next(filter(passes, chain(rivals, near, moved, once)), found)
    return next(filter(passes, rivals), found)


def _within(code: Code, skipping: Edit, edits: Iterable[Ranked]) -> Iterator[Ranked]:
    """Yield the changes to the answer that a special case gives, where an edit goes round it."""
    cases = (step for step in code.all(ast.If) if step.test.lineno == skipping.line)
    lines = {step.lineno for case in cases for step in case.body} - {skipping.line}
    unclear = *REMOVING, *CLUES, *REARRANGING, *MOVING, *_SKIPPING, "never-tried"
    wanted = lines if skipping.kind == "shortcut" else {skipping.line}
    return (each for each in edits if each.edit.line in wanted and each.edit.kind not in unclear)


def _candidates(code: Code, given: str, may_guess: bool) -> Iterator[Ranked]:
    every = chain(edits_of(code), moves_in(code))
    edits = [edit for edit in every if may_guess or edit.kind not in ARBITRARY]
    yield from by_kind(code, edits, given)
    yield from by_kind(code, guesses_for(code) if may_guess else (), given, GUESSED)


def _either(code: Code, *edits: Edit) -> str:
    """Say where two rivals are, but not what they do: one would change a line that is sound."""
    lines = code.data.decode().split("\n")
    first, second = sorted(edit.line for edit in edits)
    template = later(
        "One small change makes it pass, either at line {first}, `{one}`, or at line {second}, "
        "`{other}`. One of those two lines may well be sound. Follow this input through both by "
        "hand, "
        "and see which does not do what you meant."
    )
    one, other = (_quoted(lines[line - 1].strip()) for line in (first, second))
    return say(template, first=first, second=second, one=one, other=other)


def _mended(code: Code, workshop: Workshop, given: str) -> Repair | None:
    def passes(edit: Edit) -> bool:
        return workshop.passes(code.edited(edit))

    def in_time(may_guess: bool) -> Iterator[Ranked]:
        edits = _candidates(code, given, may_guess)
        return takewhile(lambda _: stopwatch.now() < workshop.deadline, edits)

    may_guess = len(workshop.evidence.failures) >= OFTEN or workshop.fails_often()
    best, rival = likeliest(code, in_time(may_guess), workshop.passes, workshop.disables)
    if best is None or best.is_far_fetched:
        return None
    found = _truest(best.edit, list(edits_of(code)), passes)
    if found.kind in _SKIPPING:  # it may be right to stop there, with another answer
        inner = _within(code, found, in_time(may_guess=True))
        closer, _ = likeliest(code, inner, workshop.passes, workshop.disables)
        if closer and not closer.disables:
            found, best, rival = closer.edit, closer, None
    is_guess = found.kind in BARE and best.untried >= GUESSED
    is_disabling = best.disables and found.kind not in REMOVING
    is_quoted = "{other}" in WORDS[found.kind] or found.kind in REMOVING
    sources = code.data.decode(), code.edited(found)
    orphans = (name for name in unused_in(sources[1]) if name not in unused_in(sources[0]))
    bypassed = next(orphans, "") if found.kind == "name" else ""
    rivals = _either(code, found, rival) if rival and found.kind not in REMOVING else ""
    return Repair(
        code.as_typed(found),
        workshop.evidence.function.__code__.co_filename,
        is_roundabout=(is_disabling and doubt_of(found.kind) > 0) or found.kind == "needless",
        is_clue=is_guess or is_disabling or found.kind in CLUES or bool(rivals or bypassed),
        effect=first_effect(*sources, workshop.call_on_failure) if is_quoted else "",
        bypassed=bypassed,
        is_outgrown=sources[1] in workshop.outgrown,
        rivals=rivals,
    )


def find_repair(
    evidence: Evidence, trials: Callable[[], list[Trial]], given: str = ""
) -> Repair | None:
    """Return an edit to the function's own file after which it is right on all these trials.

    Lines that are also in the `given` solution are less likely to be at fault.
    """
    if not (code := code_of(evidence.function)):
        return None
    workshop = Workshop(evidence, trials(), code.data.decode(), evidence.ended + SECONDS)
    if workshop.passes(workshop.source):
        return None  # the fault is elsewhere
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python's own doubts about an edit
        repair = _mended(code, workshop, given)
    evidence.memory.restore()
    return repair
