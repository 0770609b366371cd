"""The verdict on how a program ended, when its search does not explain that."""

from ..._support.lookalikes import advice_on
from ..._support.messages import Message, later
from ..records import Ending, Line
from .findings import Finding

_NOT_ITS_FAULT = {
    "EOFError": later("The program calls input(), and there is nothing more for it to read."),
    "ModuleNotFoundError": later("The program needs a module that is not here: {text}."),
    "TclError": later("The program opens a window, which cannot be done here."),
    "FileNotFoundError": later("The program needs a file that is not here: {text}."),
}
GIVE_INPUT = Message("give-input", "Pass what you would type as `input`, one answer to a line.")
PAST_EDGE = Message(
    "past-edge",
    "This line uses a square that is past the end of the board. Use a square only after you have "
    "tested that its row and column are less than the size, and only inside that `if`.",
)
RUNAWAY = Message(
    "runaway-calls",
    "The calls go deeper, but the knight gets no further. Each call must get closer to a base "
    "case.",
)
TOO_DEEP = Message(
    "path-too-long",
    "The path is longer than Python's limit on waiting calls. Raise it with "
    "`sys.setrecursionlimit`, or use a loop.",
)
_LIMITS = {
    "time": later("It was still running when it was stopped."),
    "memory": later("It was stopped because it kept taking more memory."),
}
SHARED_ROWS = Message(
    "shared-rows",
    "This line writes to every row at once, because the rows are all one shared list. "
    "`[[0] * n] * n` repeats the same row. Write `[[0] * n for _ in range(n)]`.",
)


def stopped(ending: Ending) -> Message:
    return Message(f"stopped-{ending.kind}", _LIMITS[ending.kind])


def shared_rows(line: Line) -> Finding:
    return Finding("faulty", (SHARED_ROWS,), line=line)


def explain_error(ending: Ending, at: int | None = None, depth: int = 0) -> Finding:
    """`depth` is how many squares the path had."""
    if ending.error in _NOT_ITS_FAULT:
        what = Message("cannot-run", _NOT_ITS_FAULT[ending.error], text=ending.text)
        advice = [GIVE_INPUT] * (ending.error == "EOFError")
        return Finding("unknown", (what, *advice), line=ending.line, at=at)
    what = Message(
        "raised",
        "It stops with {error}: {text}",
        error=ending.error,
        text=ending.text + "." * (not ending.text.endswith((".", "?", "!"))),
    )
    if ending.past_edge:
        return Finding("faulty", (what, PAST_EDGE), "bounds", ending.line, at)
    finding = Finding("faulty", (what,), "error", ending.line, at)
    if ending.error == "RecursionError":
        return finding.adding(
            TOO_DEEP
            if depth > 300
            else RUNAWAY
            if depth
            else Message("no-base-case", "Each call must get closer to a base case.")
        )
    lookalike = advice_on(ending.text)
    return finding.adding(lookalike) if lookalike else finding
