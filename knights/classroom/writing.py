"""Finds what a student wrote in answer to the written questions, wherever they put it."""

import re
from dataclasses import dataclass, field

from .assignments import Assignment, Cell, Written, grade_id
from .matching import positions

_NUMBER = re.compile(r"[\d.]+")


@dataclass
class Answer:
    parts: list[str] = field(default_factory=list)  # in Markdown
    pictures: list[str] = field(default_factory=list)  # as data: addresses
    is_astray: bool = False  # it stood somewhere else in the notebook, and may be no answer

    @property
    def text(self) -> str:
        return "\n\n".join(dict.fromkeys(filter(None, self.parts)))

    def __bool__(self) -> bool:
        return bool(self.text or self.pictures)


def _pictures(cell: Cell) -> list[str]:
    """Return the pictures that were pasted into a cell, or that it drew."""
    try:
        bundles = [*(cell.get("attachments") or {}).values()]
        bundles += [output.get("data", {}) for output in cell.get("outputs") or ()]
        kinds = "image/png", "image/jpeg"
        return [f"data:{k};base64,{''.join(b[k])}" for b in bundles for k in kinds if k in b]
    except (AttributeError, TypeError):
        return []


def _own_words(cell: Cell, given: str) -> str:
    """Return a cell's text without the lines that the handout had there, whatever their points."""
    known = {_NUMBER.sub("", line.strip()) for line in given.splitlines()} - {""}
    lines = (x for x in cell["source"].splitlines() if _NUMBER.sub("", x.strip()) not in known)
    text = "\n".join(lines).strip()
    return f"````\n{text}\n````" if text and cell.get("cell_type") == "code" else text


def _comments(cell: Cell) -> list[str]:
    """Return what was typed as comments under the first line of a test cell."""
    return re.findall(r"\n# *([^#\s].*)", cell["source"])


def written_answers(cells: list[Cell], assignment: Assignment) -> dict[str, Answer]:
    """An answer is all that stands between its question and the handout's next cell."""
    given = assignment.handout.cells
    owners: dict[int, Written] = {}
    for written in assignment.written:
        at = next(n for n, cell in enumerate(given) if grade_id(cell) == written.name)
        owners |= dict.fromkeys([at - 1, at] if written.prompt else [at], written)
    answers = {written.name: Answer() for written in assignment.written}
    astray, latest = Answer(is_astray=True), -1
    for cell, position in zip(cells, positions(cells, assignment), strict=True):
        latest = latest if position is None else position
        if latest in owners:
            answer = answers[owners[latest].name]
        elif position is None and cell.get("cell_type") != "code":
            answer = astray
        else:
            if position is not None and position + 1 in owners:
                astray.parts += _comments(cell)
            continue
        before = assignment.no_answer if position is None else given[position].source
        answer.parts.append(_own_words(cell, before))
        answer.pictures += _pictures(cell)
    return {name: answer or astray or answer for name, answer in answers.items()}
