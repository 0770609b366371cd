"""The debugger's answer, as text, as a widget and as a page of its own."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from .._support.messages import Wording, later, locale_name, say, sentences
from .._support.text import text_grid
from ..notation.decoding import decode
from ..watching.debugging import Inquiry, debug_python
from ..watching.isolation import debug_apart
from ..watching.judging.findings import EXIT_STATUS
from ..watching.recording.programs import Calling, Program
from .picture import escape
from .proofs import draw_obstacle
from .scenes import Scene, widget
from .scripts import page_script, placeholder, stylesheet
from .svg import MAX_NUMBERED

MAX_BYTES = 1_000_000
MAX_PRINTED = 3000  # characters of the program's output that are shown

HEADINGS = {
    "right": later("Right."),
    "slow": later("Right so far, but slow."),
    "impossible": later("There is no such tour."),
    "unlucky": later("Right, but unlucky."),
    "faulty": later("There is a fault."),
    "unknown": later("I can't tell."),
}
_OPENS_PARAGRAPH = (
    "end-unseen",
    "resized",
    "remedies",
    "rescues",
    "needs",
    "trapped",
    "size-guessed",
    "one-call",
)


@dataclass(frozen=True, repr=False)
class Report:
    """What `debug` found. In a notebook it shows the verdict, and a stepper."""

    inquiry: Inquiry
    wording: Wording | None = None

    @property
    def verdict(self) -> str:
        """One of "right", "slow", "impossible", "unlucky", "faulty" and "unknown"."""
        return self.inquiry.finding.verdict

    @property
    def cause(self) -> str | None:
        """The kind of fault, such as "no-undo", if there is one and it is known."""
        return self.inquiry.finding.cause

    @property
    def line(self) -> int | None:
        """The number of the line at which it went wrong, if that is known."""
        line = self.inquiry.finding.line
        return line and line[1]

    @property
    def message(self) -> str:
        """What happened and why, in plain words."""
        return "\n".join(text if kind == "text" else f"- {text}" for kind, text in self._parts())

    @property
    def exit_status(self) -> int:
        return EXIT_STATUS[self.verdict]

    def _parts(self) -> list[tuple[str, str]]:
        """Return each paragraph ("text") and each thing to try ("item")."""
        groups: list[list[Any]] = []
        for message in self.inquiry.finding.messages:
            if not groups or message.id in (*_OPENS_PARAGRAPH, "remedy"):
                groups.append([])
            groups[-1].append(message)
        return [
            ("item" if g[0].id == "remedy" else "text", sentences(g, self.wording)) for g in groups
        ]

    def _code(self) -> str:
        replay = self.inquiry.replay or {}
        place = (replay.get("fault") or {}).get("line")
        text = replay["sources"][place[0]][place[1] - 1 : place[1]] if place else []
        if self.line and text:
            return say("Line {line}: {code}", line=self.line, code=text[0].strip())
        return say("Line {line}.", line=self.line) if self.line else ""

    def _text_board(self) -> str:
        record, finding = self.inquiry.record, self.inquiry.finding
        if not record or finding.at is None or max(record.board.rows, record.board.cols) > 30:
            return ""
        path = list(finding.path) or record.path_before(finding.at + (not finding.wrong))
        if finding.wrong and (step := record.events[finding.at][0]):
            path = path[: step - 1]
        cells = {square: str(step) for step, square in enumerate(path, record.first)}
        cells |= dict.fromkeys(record.board.holes, "#") | dict.fromkeys(finding.missed, "?")
        keys = [say("? marks a square that it misses.")] * bool(finding.missed)
        if finding.wrong and finding.wrong in record.board:
            cells[finding.wrong] = cells.get(finding.wrong, "") + "!"
            keys.append(say("! marks the square at fault."))
        return "\n".join(filter(None, [text_grid(record.board, cells), sentences(keys)]))

    def __repr__(self) -> str:
        parts = say(HEADINGS[self.verdict]), self.message, self._code(), self._text_board()
        text = "\n".join(filter(None, parts))
        return "".join(c if c.isprintable() or c == "\n" else "\ufffd" for c in text.expandtabs(4))

    def scene(self) -> Scene:
        record, obstacle = self.inquiry.record, self.inquiry.finding.obstacle
        picture = ""
        if record and obstacle and max(record.board.rows, record.board.cols) <= MAX_NUMBERED:
            knight = None if record.closed else record.events[0][1]
            picture = draw_obstacle(record.board, obstacle, knight).html
        printed = self.inquiry.printed
        if len(printed) > MAX_PRINTED:
            half = MAX_PRINTED // 2
            printed = "\n".join(
                [printed[:half], say("[The middle is not shown.]"), printed[-half:]]
            )
        report = {
            "verdict": self.verdict,
            "cause": self.cause,
            "heading": say(HEADINGS[self.verdict]),
            "parts": [
                (kind, [text for _, text in some])
                for kind, some in groupby(self._parts(), lambda part: part[0])
            ],
            "code": self._code(),
            "picture": picture,
            "printed": printed.encode(errors="replace").decode(),
        }
        return Scene("stepper", repr(self), {"report": report, "replay": self.inquiry.replay})

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return widget(self.scene)()._repr_mimebundle_(**options)

    def page(self) -> str:
        """Return the verdict and the stepper as an HTML page that needs no other file."""
        title = escape(say("A replay of the search"))
        return (
            f'<!doctype html>\n<html lang="{locale_name()}"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{title}</title><style>:root{{color-scheme:light dark}}"
            f"body{{font-family:system-ui,sans-serif;margin:1em auto;max-width:780px;padding:0 "
            f"10px}}"
            f"{stylesheet()}</style><h1>{title}</h1>{placeholder(self.scene()._repr_mimebundle_())}"
            f"<script>{page_script('stepper')}</script></html>\n"
        )


def program_from(program: str | os.PathLike[str], typed: str) -> Program:
    """Return the program in a file, or in some text."""
    is_name = isinstance(program, str) and "\n" not in program and program.endswith(".py")
    if isinstance(program, str) and not is_name:
        return Program(program.removeprefix("\ufeff"), typed)
    with Path(program).open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    source = "\0" if len(data) > MAX_BYTES or b"\0" * 4 in data else decode(data)
    if "\0" in source:
        refusal = later(
            "{name} is not a program's source: it is too large, or is not text. If it is a "
            "compiled program, run it, and pipe in what it prints."
        )
        raise ValueError(say(refusal, name=program))
    return Program(source.replace("\r\n", "\n").replace("\r", "\n"), typed, os.fspath(program))


def debug(
    program: str | os.PathLike[str] | Callable[..., Any],
    *args: Any,
    input: str = "",
    closed: bool = False,
) -> Report:
    """Watch a knight's-tour program search, and say what is wrong with it, if anything.

    The program is run, with your rights, and may be run several times. It is stopped after a few
    seconds. The result has `verdict`, `cause`, `line` and `message`.

    Args:
        program: A Python script, as a path or as text. Or a function, to be called with `args`.
        input: What `input()` is to read, one answer to a line.
        closed: The program is meant to accept only a closed tour.

    >>> debug("print(undefined)").cause
    'error'
    """
    if callable(program):
        return Report(debug_python(Calling(program, args, input), closed))
    if args or not isinstance(program, str | os.PathLike):
        refusal = later(
            "Give a script's path or text, or a function and its arguments: debug(solve, 0, 0, 1)."
        )
        raise TypeError(say(refusal))
    return Report(debug_apart(program_from(program, input), closed))
