"""The verdict on all that a program printed: each tour, and what was passed over."""

from dataclasses import dataclass

from .._support.messages import Message, Wording, explained, later, say, sentences
from ..notation.interpreting import Reading
from ..notation.surveying import Block
from .readings import judgement

VALID, INVALID, UNSURE = 0, 1, 2  # as the command's exit status

_PASSED_OVER = {
    "empty": later("Passed over, as an empty board: line {lines}."),
    "counts": later("Passed over, as a table whose numbers are not steps: line {lines}."),
    "frame": later("Passed over, as an earlier stage of the same search: line {lines}."),
    "no-path": later("Passed over, as squares that make no path: line {lines}."),
    "scrap": later("Passed over, as too little to be a tour: line {lines}."),
}


def status_of(block: Block) -> int:
    if block.reading is None or block.reading.doubt:
        return UNSURE
    return VALID if block.reading.is_tour else INVALID


@dataclass(frozen=True)
class Survey:
    blocks: list[Block]
    wording: Wording | None = None

    def __post_init__(self) -> None:
        """Raise ValueError if there is nothing to judge."""
        if len(self.tours) == 1:
            self.tours[0].read()
        elif not self.tours:
            nothing = Message("nothing-to-judge", "No tour was found in this text.")
            why = next((b.problem for b in self.blocks if b.aside == "counts"), ())
            raise explained(ValueError, nothing, *self.passed_over(), *why)

    @property
    def tours(self) -> list[Block]:
        return [block for block in self.blocks if not block.aside]

    @property
    def status(self) -> int:
        found = set(map(status_of, self.tours))
        return INVALID if INVALID in found else max(found)

    @property
    def telling(self) -> Reading | None:
        """The tour to draw: the first that gives the whole its verdict."""
        status = self.status
        return next(block.reading for block in self.tours if status_of(block) == status)

    def passed_over(self) -> list[Message]:
        found = []
        for aside, template in _PASSED_OVER.items():
            if lines := [str(block.line) for block in self.blocks if block.aside == aside]:
                shown = lines if len(lines) <= 6 else [*lines[:3], "…", lines[-1]]
                found.append(
                    Message(
                        f"passed-over-{aside}", template, lines=", ".join(shown), count=len(lines)
                    )
                )
        return found

    def verdict(self, block: Block) -> str:
        return sentences(judgement(block.reading) if block.reading else block.problem, self.wording)

    def how(self, block: Block) -> str:
        return sentences(block.reading.how if block.reading else (), self.wording)

    def summary(self) -> str:
        statuses = [status_of(block) for block in self.tours]
        if self.status == VALID:
            return say("All {count:,} tours are valid.", count=len(statuses))
        counts = {"valid": VALID, "invalid": INVALID, "unsure": UNSURE}
        fields = {name: statuses.count(status) for name, status in counts.items()}
        template = later(
            "Of {count:,} tours: {valid:,} right, {invalid:,} wrong, {unsure:,} in doubt."
        )
        return say(template, count=len(statuses), **fields)

    def __str__(self) -> str:
        tours = self.tours
        if len(tours) == 1:
            where = (
                say("It begins on line {line}.", line=tours[0].line) if tours[0].line > 1 else ""
            )
            lines = [self.verdict(tours[0]), sentences([self.how(tours[0]), where])]
        else:
            lines = [
                say(
                    "Line {line}: {verdict}",
                    line=b.line,
                    verdict=sentences([self.verdict(b), self.how(b)]),
                )
                for b in tours
            ]
            lines.append(self.summary())
        return "\n".join([*lines, *map(str, self.passed_over())])
