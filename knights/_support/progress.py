"""Progress reports for long runs, and the budget that ends a search."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import Any, Protocol, Self, TypeVar

from .messages import Message, explained, later, say

_EVERY = 20_000  # placements between two looks at the clock
_WALKING = later("Walking: {done:,} of {total:,} squares")
_SEARCHING = later("Searching: {done:,} of at most {total:,} placements")
_Item = TypeVar("_Item")


class Progress:
    """Rewrites one line on standard error. A run shorter than two seconds prints nothing."""

    QUIET_SECONDS = 2.0

    def __init__(self, enabled: bool = True) -> None:
        self._enabled = enabled
        self._due = time.monotonic() + self.QUIET_SECONDS
        self._width = 0
        self._handle: Any = None

    def show(self, template: str, **fields: object) -> None:
        if self._enabled and time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.25
            self._write(say(template, **fields))

    def clear(self) -> None:
        if self._width:
            self._write("")
            self._width = 0

    def _write(self, text: str) -> None:
        from .notebooks import in_notebook
        from .widths import columns

        self._width = max(self._width, columns(text))
        if not in_notebook():
            print(
                "\r" + text + " " * (self._width - columns(text)),
                end="" if text else "\r",
                file=sys.stderr,
                flush=True,
            )
            return
        # A notebook keeps an erased line of standard error, as an empty red bar.
        shown = {"text/plain": text} if text else {"text/html": ""}
        if self._handle is None:
            self._handle = sys.modules["IPython"].display.display(shown, raw=True, display_id=True)
        else:
            self._handle.update(shown, raw=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.clear()


def with_progress(squares: Iterable[_Item], total: int) -> Iterator[_Item]:
    """Pass on the squares of a walk, and report how far it has got."""
    with Progress() as report:
        for done, square in enumerate(squares, start=1):
            if done % _EVERY == 0:
                report.show(_WALKING, done=done, total=total)
            yield square


def more_steps(max_steps: int) -> Message:
    """Return the advice to try again with a larger budget."""
    return Message("more-steps", "Try max_steps={steps:_}, or another start.", steps=10 * max_steps)


class _Search(Protocol):
    """What a budget needs to know of `knights.Search`."""

    board: Any
    start: tuple[int, int]
    closed: bool
    prune: bool
    order: str
    progress: bool
    max_steps: int
    placements: int


class Budget(Progress):
    """Counts a search's placements and reports them. Past `max_steps`, it raises `gave_up`."""

    def __init__(self, search: _Search, gave_up: type[Exception]) -> None:
        super().__init__(search.progress)
        self._search, self._gave_up = search, gave_up
        search.placements = self._next_look = 0

    def spend(self) -> None:
        if self._search.placements == self._next_look:
            self._look(self._search.placements, self._search.max_steps)
        self._search.placements += 1

    def _look(self, spent: int, limit: int) -> None:
        if spent >= limit:
            raise explained(self._gave_up, *_giving_up(self._search))
        self.show(_SEARCHING, done=spent, total=limit)
        self._next_look = min(spent + _EVERY, limit)


def _giving_up(search: _Search) -> Iterator[Message]:
    """Say what happened, and advise the options that the search has not yet used."""
    if search.placements == 1:
        template = later("Gave up after 1 placement; a tour may still exist.")
    else:
        template = later("Gave up after {placements:,} placements; a tour may still exist.")
    yield Message("out-of-placements", template, placements=search.placements)
    yield more_steps(search.max_steps)
    if search.order != "warnsdorff":
        yield Message("try-order", "The search is often shorter with order='warnsdorff'.")
    if not search.prune:
        yield Message("try-pruning", "With prune=True it skips paths that cannot be finished.")
    yield Message(
        "try-proof",
        "If there is no tour, a larger budget may never show that. "
        "Part II's solve looks for a proof before it searches.",
    )


def ruled_out(search: _Search, no_tour: type[Exception]) -> Exception:
    """Return the error for a search that went through its whole tree, and found nothing."""
    fields = {"rows": search.board.rows, "cols": search.board.cols, "start": search.start}
    if search.placements == 1:
        template = later(
            "No such tour of the {rows}x{cols} board starts at {start}: "
            "the search ruled out every path at its first placement."
        )
    elif search.closed:
        template = later(
            "No closed tour of the {rows}x{cols} board starts at {start}: "
            "the search ruled out every path, in {placements:,} placements."
        )
    else:
        template = later(
            "No tour of the {rows}x{cols} board starts at {start}: "
            "the search ruled out every path, in {placements:,} placements."
        )
    fields |= {"closed": search.closed, "placements": search.placements}
    return explained(no_tour, Message("ruled-out", template, **fields))
