"""Standard input and output for code that runs in the page."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from .._support.messages import say
from .showing import MAX_TEXT, cut_mark

Tell = Callable[[dict[str, Any]], object]  # sends an event to the page at once


class _NoKeyboard(io.TextIOBase):
    def readline(self, size: int | None = -1) -> NoReturn:
        raise EOFError(
            say(
                "input() cannot ask you anything in this page. Write the value in the code instead."
            )
        )

    read = readline


class Console(io.TextIOBase):
    """Sends what is printed to the page as it comes, up to a limit. `quiet` drops it."""

    def __init__(self, tell: Tell) -> None:
        self._tell, self._room, self.quiet = tell, MAX_TEXT, False

    def write(self, text: str) -> int:
        if text and self._room >= 0 and not self.quiet:
            cut = f"\n{cut_mark()}\n" if len(text) > self._room else ""
            self._tell({"printed": text[: self._room] + cut})
            self._room -= len(text)
        return len(text)


class _Errors(io.TextIOBase):
    """A line that rewrites itself is a progress report."""

    def __init__(self, console: Console, tell: Tell) -> None:
        self._console, self._tell = console, tell

    def write(self, text: str) -> int:
        if not text.startswith("\r"):
            return self._console.write(text)
        self._tell({"progress": text.strip()})
        return len(text)


@contextmanager
def attached(tell: Tell) -> Iterator[Console]:
    console, before = Console(tell), (sys.stdin, sys.stdout, sys.stderr)
    sys.stdin, sys.stdout, sys.stderr = _NoKeyboard(), console, _Errors(console, tell)
    try:
        yield console
    finally:
        sys.stdin, sys.stdout, sys.stderr = before
