"""What an exercise is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from .._support.messages import Message, later, say
from ..watching.values import Args, fresh, magnitude
from .judges import Judge, equal
from .listings import listing
from .reasons import Why
from .trials import Evidence

DRAWN = 40  # made-up inputs in a check

# Replacements that turn the solution's source into another program, or else that program itself.
Edits = Mapping[str, str] | Callable[..., Any]
Diagnose = Callable[[Evidence], Message | str | None]


class Mistake:
    """A wrong answer, as edits to the solution, and its cause: a `Message`, or words and an id."""

    message: Message
    edits: Edits

    def __init__(self, cause: Message | str, edits: Edits, id: str = "") -> None:
        self.message = cause if isinstance(cause, Message) else Message(id, cause)
        self.edits = edits

    @property
    def cause(self) -> str:
        return str(self.message)


@dataclass(frozen=True)
class Watched:
    """Gives an exercise a Watch button, which steps through a call with these arguments.

    If the answer fails on some input, that is shown instead. A board is drawn if the arguments
    begin with a `Board`, or with its rows and columns.
    """

    args: Args
    finds_tour: bool = False  # it is meant to stop at its first tour, so the debugger can judge it
    has_board: bool = True  # false if the arguments only look like a board's


def _unshared(value: Any) -> Any:
    """Make equal squares separate objects, or `is` would pass for `==`."""
    return type(value)(map(_unshared, value)) if type(value) in (list, tuple) else value


class Exercise:
    """An exercise's solution, inputs, hints and known wrong answers. See `docs/exercises.md`."""

    name: str
    cases: Callable[[], Sequence[Args]]  # the arguments to try, smallest first
    hints: Sequence[str]
    reasoning: str
    mistakes: Sequence[Mistake]  # a function that behaves like one of these is given its cause
    judge: Judge
    diagnose: Diagnose | None  # finds whole kinds of mistake, in place of `mistakes`
    bug: Edits  # for a bug hunt: what makes the starter
    specimens: Sequence[Mistake]  # wrong answers that test `diagnose`
    watched: Watched | None
    draw: Callable[[Random], Args] | None  # makes up one more input
    draws: int  # how many of those a check tries
    blanks: int  # how many times the starter has `...` to fill in
    is_recursive: bool  # the statement asks for recursion, so a pass without it gets a note
    why: Why | None  # works out the right answer for the input that failed

    def __init__(
        self,
        name: str,
        solution: Callable[..., Any] | str,
        cases: Callable[[], Sequence[Args]],
        hints: Sequence[str] = (),
        reasoning: str = "",
        mistakes: Sequence[Mistake] = (),
        judge: Judge = equal,
        diagnose: Diagnose | None = None,
        bug: Edits | None = None,
        specimens: Sequence[Mistake] = (),
        watched: Watched | None = None,
        draw: Callable[[Random], Args] | None = None,
        blanks: int = 0,
        is_recursive: bool = False,
        why: Why | None = None,
        draws: int = DRAWN,
    ) -> None:
        self.name, self._solution = name, solution
        self.cases, self.hints, self.reasoning = cases, hints, reasoning
        self.mistakes, self.diagnose, self.specimens = mistakes, diagnose, specimens
        self.judge, self.bug, self.watched = judge, bug or {}, watched
        self.draw, self.blanks, self.is_recursive = draw, blanks, is_recursive
        self.why, self.draws = why, draws

    @cached_property
    def solution(self) -> str:
        """The solution's source, as a student is shown it."""
        return self._solution if isinstance(self._solution, str) else listing(self._solution)

    def source(self, edits: Edits) -> str:
        """Return the solution with some edits made."""
        if callable(edits):
            return listing(edits).replace(f"{edits.__name__}(", f"{self.name}(")
        source = self.solution
        for old, new in edits.items():
            if old not in source:
                refusal = later("The solution of {name} does not contain {text!r}.")
                raise ValueError(say(refusal, name=self.name, text=old))
            source = source.replace(old, new)
        return source

    def program(self, edits: Edits) -> Callable[..., Any]:
        """Return the function that the solution defines, with some edits made."""
        names: dict[str, Any] = {}
        exec(compile(self.source(edits), f"<{self.name}>", "exec"), names)
        function: Callable[..., Any] = names[self.name]
        return function

    def drawn(self, count: int, seed: int = 0) -> list[Args]:
        dice = Random(f"{self.name} {seed}")
        return [self.draw(dice) for _ in range(count)] if self.draw else []

    @cached_property
    def answers(self) -> list[tuple[Args, Any]]:
        """Each input, chosen or made up, with what the solution returns for it. Smallest first."""
        solve, inputs = self.program({}), list(self.cases())
        if self.draw:
            different = {repr(args): args for args in [*inputs, *self.drawn(self.draws)]}
            inputs = sorted(different.values(), key=magnitude)
        return [(args, solve(*fresh(args))) for args in map(_unshared, inputs)]
