"""What a student sees: the verdict on an answer, and the hints."""

import re
from dataclasses import dataclass, replace
from html import escape
from textwrap import indent

from .._support.messages import Message, say, sentences
from ..view.palette import INK, MUTED, PAPER, ROLES
from ..view.picture import Picture

_COLOURS = {"passed": ROLES["start"][0], "failed": ROLES["fault"][0], "slow": ROLES["candidate"][0]}
_CODE = "font-family:ui-monospace,monospace;font-size:.92em"


@dataclass(frozen=True, repr=False)
class Feedback:
    """The result of `check`. `status` is "passed", "failed", "slow" or "not attempted"."""

    name: str
    status: str
    summary: str
    evidence: tuple[tuple[str, str], ...] = ()  # (label, text), such as ("Returned", "None")
    fault: str = ""  # what is wrong with the answer: a fact
    cause: str = ""  # what made it so; empty unless that was confirmed
    picture: Picture | None = None
    diagnosis: Message | None = None  # the cause as data
    place: tuple[str, int] = ("", 0)  # the file and line at which it raised or was stopped
    note: str = ""  # what is left to say when there is no cause

    def because(self, cause: Message | None) -> "Feedback":
        """Return this feedback with a cause, if one is known."""
        return replace(self, cause=str(cause or ""), diagnosis=cause)

    @property
    def passed(self) -> bool:
        """Whether the function was right on every input."""
        return self.status == "passed"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lines = [_labelled(self.name, self.summary)]
        lines += [f"  {_labelled(label, _set_off(text))}" for label, text in self.evidence]
        lines += [
            self.fault,
            self.cause and sentences([say("Likely cause:"), self.cause]),
            self.note,
        ]
        return "\n".join(filter(None, lines))

    def _repr_html_(self) -> str:
        rows = "".join(
            f'<div style="margin-top:.3em">{_labelled(label, "")}'
            f'<span style="{_CODE};white-space:pre-wrap">'
            f"{escape(_set_off(text))}</span></div>"
            for label, text in self.evidence
        )
        fault = self.fault and f'<div style="margin-top:.5em">{_prose(self.fault)}</div>'
        label = escape(say("Likely cause:"))
        cause = self.cause and (
            f'<div style="margin-top:.5em"><b>{label}</b> {_prose(self.cause)}</div>'
        )
        cause += self.note and f'<div style="margin-top:.5em">{_prose(self.note)}</div>'
        return (
            f'<div class="knights-feedback" style="background:{PAPER};color:{INK};margin:.4em 0;'
            f"border-left:5px solid {_COLOURS.get(self.status, MUTED)};border-radius:6px;"
            'padding:.6em .9em;max-width:720px;line-height:1.45;overflow-wrap:anywhere">'
            f"<b>{escape(_labelled(self.name, self.summary))}</b>{rows}{fault}"
            f"{self.picture.html if self.picture else ''}{cause}</div>"
        )


def _labelled(label: str, text: str) -> str:
    return say("{label}: {text}", label=label, text=text)


def _set_off(text: str) -> str:
    """Several lines begin below their label, so that they stand one under another."""
    return "\n" + indent(text, "    ") if "\n" in text else text


def _prose(text: str) -> str:
    return re.sub(r"`([^`]+)`", rf'<span style="{_CODE}">\1</span>', escape(text))


@dataclass(frozen=True, repr=False)
class Hints:
    """Each hint is folded inside the one before, so that they open one at a time."""

    name: str
    hints: tuple[str, ...]
    solution: str
    reasoning: str

    def _repr_markdown_(self) -> str:
        nested = ""
        for number, hint in reversed(list(enumerate(self.hints, start=1))):
            nested = _fold(say("Hint {number}", number=number), f"{hint}\n\n{nested}")
        code = f"```python\n{self.solution.strip()}\n```"
        solution = _fold(
            say("Solution"), f"{code}\n\n{self.reasoning}", ' class="knights-solution"'
        )
        return nested + (solution if self.solution else "")

    def __repr__(self) -> str:
        return say("<Hints and a solution for {name}, shown in a notebook>", name=self.name)


def _fold(title: str, body: str, attributes: str = "") -> str:
    return f"<details{attributes}>\n<summary>{title}</summary>\n\n{body}\n\n</details>\n\n"
