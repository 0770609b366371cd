"""Finds a slip by mending it: if one small edit makes an answer pass, the fault is there."""

import ast
import linecache
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, takewhile
from textwrap import dedent
from typing import Any

from .._support import stopwatch
from .._support.messages import Message, later, say
from ..watching.guard import Run, call
from .branches import NOTE, Branches
from .editing import Code, Edit, edits_of, guesses_for
from .editing.code import as_one, names_in
from .editing.wording import ARBITRARY, BARE, CLUES, REARRANGING, REMOVING, SLIPS, WORDS
from .effects import first_effect, only_change
from .ranking import GUESSED, Ranked, by_kind, likeliest
from .trials import Evidence, Trial

SECONDS = 6.0  # from the end of the cases, so that a whole check fits the page's limit
SECONDS_A_LINE = 5e-5  # many times what one takes, also in a browser
CHEAP = 3000  # lines; a failing input that costs more than this is not tried first
PROMISING = 12  # inputs; an edit that is right on so many may use more lines on the rest
OFTEN = 3  # failing inputs; fewer than this can be mended by luck
GIANT = 10**6
MAX_LINES = 200  # of source
# The edits that claim the least.
RIVALS = "boundary", "shortcut", "needless", "needless-test", "too-low"


def _message(edit: Edit) -> Message:
    fields = {"line": edit.line, "subject": edit.subject[:70], "other": edit.other}
    return Message(edit.kind, WORDS[edit.kind], **fields)


@dataclass(frozen=True)
class Repair:
    edit: Edit
    filename: str
    is_roundabout: bool  # it puts another test out of action, so it may only avoid the fault
    is_clue: bool  # it may well make up for a fault elsewhere, so it is not given as the cause
    effect: str  # the first value that it changes, in words
    is_outgrown: bool  # it is then right, but too slow or too deep for a giant input
    rivals: tuple[Message, ...]  # it and an edit of another line, if that is as good

    @property
    def message(self) -> Message:
        return _message(self.edit)

    @property
    def further_places(self) -> list[str]:
        """Say where else the change must be made."""
        edit = self.edit
        subjects = dict.fromkeys(f"`{part.subject[:70]}`" for part in edit.parts)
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

    @property
    def where(self) -> str:
        code = linecache.getline(self.filename, self.edit.line).strip()
        return say("line {line}: {code}", line=self.edit.line, code=code)


def _source_of(function: Callable[..., Any]) -> str:
    """Return a function, and what it uses from its own file, each on the same lines as there."""
    code = function.__code__
    lines = linecache.getlines(code.co_filename)
    tree = ast.parse("".join(lines))
    definitions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    kept: list[Any] = [
        next(
            n
            for n in definitions
            if code.co_firstlineno in (n.lineno, *(d.lineno for d in n.decorator_list))
        )
    ]
    for node in kept:
        for other in tree.body:
            is_table = isinstance(other, ast.Assign) and not any(
                isinstance(n, ast.Call) for n in ast.walk(other)
            )
            names = names_in(other) if is_table else {getattr(other, "name", "")}
            if other not in kept and names & names_in(node) - {code.co_name}:
                kept.append(other)
    text = ["\n"] * len(lines)
    for node in kept:
        first = min([node.lineno, *(d.lineno for d in getattr(node, "decorator_list", ()))]) - 1
        own = dedent("".join(lines[first : node.end_lineno]))
        text[first : node.end_lineno] = [line + "\n" for line in own.splitlines()]
    return "".join(text)


def _is_disguised(value: object, trial: Trial) -> bool:
    """1 passes for True, and False for 0, but either is poor advice."""
    return {type(value), type(trial.expected)} == {bool, int}


def _is_giant(trial: Trial) -> bool:
    """Such an input tests the method, which no small edit changes."""
    return any(type(arg) is int and arg >= GIANT for arg in trial.args)


class _Workshop:
    """Builds edited copies of a function, and tries them."""

    def __init__(self, evidence: Evidence, trials: list[Trial], source: str) -> None:
        self.evidence, self.source, self.deadline = evidence, source, evidence.ended + SECONDS
        self.trials = sorted(trials, key=lambda t: (not t.fault or t.cost > CHEAP, t.cost))
        self.disguises = any(_is_disguised(t.got, t) for t in evidence.trials if not t.fault)
        self.outgrown: set[str] = set()  # sources that are too slow or deep for a giant input
        self._judged: dict[tuple[int, str], bool] = {}

    def build(self, source: str, **more: Any) -> Callable[..., Any] | None:
        function: Any = self.evidence.function
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        try:
            names = {**function.__globals__, **{name: cell.cell_contents for name, cell in cells}}
            names |= more
            exec(compile(source, "<edited>", "exec"), names)
        except Exception:
            return None
        built: Callable[..., Any] = names[function.__code__.co_name]
        return built

    def run(self, function: Callable[..., Any], trial: Trial, slack: int = 10) -> Run:
        self.evidence.memory.restore()
        allowed = 4000 + slack * max(trial.cost, trial.run.lines if trial.run.returned else 0)
        # A number that is squared again and again makes each line slower than all before it.
        deadline = min(self.deadline, stopwatch.now() + allowed * SECONDS_A_LINE)
        return call(function, trial.args, deadline, max_lines=allowed)

    def is_right(self, run: Run, trial: Trial) -> bool:
        if not run.returned or run.changed:
            return False
        if _is_disguised(run.value, trial) and not self.disguises:
            return False
        key = id(trial), repr(run.value)
        if key not in self._judged:  # a judge may draw a picture, which is slow
            self._judged[key] = not self.evidence.judge(trial.args, run.value, trial.expected)
        return self._judged[key]

    def fails_often(self) -> bool:
        function = self.evidence.function
        wrong = (t for t in self.trials if t.fault or not self.is_right(self.run(function, t), t))
        answers = list({repr(trial.args): trial.expected for trial in wrong}.values())
        counts = sum(type(answer) is int and answer > 9 for answer in answers)  # hard to hit
        return len(answers) + counts >= OFTEN and len(answers) > 1

    @cached_property
    def _own_branches(self) -> Branches:
        return self._branches(self.source)

    def disables(self, source: str) -> bool:
        return self._branches(source).disables_one_of(self._own_branches)

    def _branches(self, source: str) -> Branches:
        found = Branches(source)
        if function := self.build(found.source, **{NOTE: found.note}):
            for trial in self.evidence.trials:
                self.run(function, trial)
        return found

    def call_on_failure(self, source: str, **more: Any) -> None:
        if function := self.build(source, **more):
            self.evidence.memory.restore()
            call(function, self.evidence.first.args, self.deadline + 0.5, max_lines=200_000)

    def passes(self, source: str) -> bool:
        function = self.build(source)
        if function is None:
            return False
        for n, trial in enumerate(self.trials):
            # A right answer may be far slower than the solution. Most wrong edits fail at once.
            run = self.run(function, trial, 10 if n < PROMISING else 200)
            if _is_giant(trial) and (run.stopped or isinstance(run.error, RecursionError)):
                self.outgrown.add(source)
            elif not self.is_right(run, trial):
                if run.lines < CHEAP:
                    self.trials.insert(0, self.trials.pop(n))  # it may well stop the next edit too
                return False
        return True


def _truest(found: Edit, edits: list[Edit], passes: Callable[[Edit], bool]) -> Edit:
    """Return what an edit that passes really shows, which may be less than it seems to."""
    for part in found.parts:  # some of them may make no difference
        if (rest := tuple(p for p in found.parts if p is not part)) and passes(as_one(rest)):
            found = as_one(rest)
    is_sure = found.kind in (*SLIPS, "boundary", "returned") and found.kind not in ARBITRARY
    if is_sure:
        return found
    # It may only have put its line or a test there out of action, or raised a limit.
    rivals = (e for kind in RIVALS for e in edits if (e.kind, e.line) == (kind, found.line))
    if found.kind in REARRANGING:  # a wrong first value beside it says more
        near = (e for e in edits if e.kind == "number" and abs(e.line - found.line) == 1)
        return next(filter(passes, chain(rivals, near)), found)
    return next(filter(passes, rivals), found)


def _candidates(code: Code, given: str, may_guess: bool) -> Iterator[Ranked]:
    edits = [edit for edit in edits_of(code) if may_guess or edit.kind not in ARBITRARY]
    yield from by_kind(code, edits, given)
    yield from by_kind(code, guesses_for(code) if may_guess else (), given, GUESSED)


def _as_tested(code: Code, edit: Edit) -> Message:
    """Say what the edit is, and if that can be done, without blaming its line."""
    if change := only_change(code.data.decode(), code.edited(edit)):
        edit = edit._replace(kind="name", subject=change[0], other=change[1])
    return _message(edit)


def _mended(code: Code, workshop: _Workshop, given: str) -> Repair | None:
    def passes(edit: Edit) -> bool:
        return workshop.passes(code.edited(edit))

    may_guess = len(workshop.evidence.failures) >= OFTEN or workshop.fails_often()
    in_time = takewhile(
        lambda _: stopwatch.now() < workshop.deadline, _candidates(code, given, may_guess)
    )
    best, rival = likeliest(code, in_time, workshop.passes, workshop.disables)
    if best is None:
        return None
    found = _truest(best.edit, list(edits_of(code)), passes)
    is_guess = found.kind in BARE and best.doubt >= GUESSED
    is_disabling = best.disables and found.kind not in REMOVING
    is_quoted = "{other}" in WORDS[found.kind] or found.kind in REMOVING
    sources = code.data.decode(), code.edited(found)
    rivals = (
        sorted([found, rival], key=lambda e: e.line) if rival and found.kind not in REMOVING else []
    )
    return Repair(
        code.as_typed(found),
        workshop.evidence.function.__code__.co_filename,
        is_roundabout=is_disabling or found.kind == "needless",
        is_clue=is_guess or is_disabling or found.kind in CLUES or bool(rivals),
        effect=first_effect(*sources, workshop.call_on_failure) if is_quoted else "",
        is_outgrown=sources[1] in workshop.outgrown,
        rivals=tuple(_as_tested(code, edit) for edit in rivals),
    )


def find_repair(
    evidence: Evidence, trials: Callable[[], list[Trial]], given: str = ""
) -> Repair | None:
    """Return an edit to the function's own file after which it is right on all these trials.

    Lines that are also in the `given` solution are less likely to be at fault.
    """
    try:
        text = _source_of(evidence.function)
        code = Code(text)
    except (AttributeError, StopIteration, SyntaxError, ValueError, RecursionError):
        return None  # it has no source at hand
    workshop = _Workshop(evidence, trials(), text)
    if sum(map(bool, text.split("\n"))) > MAX_LINES or workshop.passes(text):
        return None  # the fault is elsewhere
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python's own doubts about an edit
        repair = _mended(code, workshop, given)
    evidence.memory.restore()
    return repair
