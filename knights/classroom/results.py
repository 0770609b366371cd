"""What grading found for one notebook, and how that is kept in the cache."""

import re
from dataclasses import asdict, dataclass, field
from typing import Any

from .._support.messages import Message, verbatim
from ..exercises.refusals import NO_CLEAR_CAUSE

VERSION = 2  # of a cached result


@dataclass(frozen=True)
class Mark:
    """The result of one test cell."""

    question: str
    test: str
    score: float | None  # None if the answer could not be judged
    points: float
    message: str
    mistake: Message  # the message without its details, for counting across a class


@dataclass
class Result:
    """What running one file gave. It has no marks if the file could not be graded."""

    marks: list[Mark] = field(default_factory=list)
    flags: list[Message] = field(default_factory=list)
    timed_out: bool = False

    def to_json(self) -> dict[str, Any]:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Result":
        data = data if "version" in data else _from_version_1(data)
        marks = [Mark(**m | {"mistake": Message.from_json(m["mistake"])}) for m in data["marks"]]
        return cls(marks, list(map(Message.from_json, data["flags"])), data["timed_out"])

    def score(self, question: str | None = None) -> float | None:
        scores = [mark.score for mark in self.marks if question in (None, mark.question)]
        return None if not scores or None in scores else sum(filter(None, scores))

    @property
    def is_final(self) -> bool:
        """Whether it would come out the same on a quieter machine, or one with more compilers."""
        return not self.timed_out and self.score() is not None


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """Version 1 stored only words, always in English, so its mistakes are read out of them."""

    def mistake(mark: dict[str, Any]) -> Message:
        text = mark["message"]
        for pattern in r"^Likely cause: (.*)", r"^  Raised: (\w+)":
            if found := re.search(pattern, text, re.MULTILINE):
                return verbatim(found[1])
        first = text.split("\n")[0].removeprefix(mark["question"] + ": ")
        return NO_CLEAR_CAUSE if first.startswith("not yet") else verbatim(first)

    return data | {
        "marks": [mark | {"mistake": asdict(mistake(mark))} for mark in data["marks"]],
        "flags": [asdict(verbatim(flag)) for flag in data["flags"]],
        "timed_out": any(re.search("timed out|took too long", flag) for flag in data["flags"]),
    }
