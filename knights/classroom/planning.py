"""Turns a student's notebook, however it was rearranged, into the cells to run.

The student's code runs in the student's order. The tests always come from the teacher's copy.
"""

import json
import re
from collections import Counter
from dataclasses import dataclass, field

from .._support.messages import Message, later, say
from .assignments import Assignment, Cell, Question, grade_id

_DAMAGE = {
    "deleted": later("cells deleted ({cells})"),
    "copied": later("cells copied ({cells})"),
    "edited": later("tests edited, so the originals were used ({cells})"),
}


@dataclass(frozen=True)
class Job:
    """A cell to run: the student's code, or, if `test` is set, the teacher's."""

    source: str
    question: str = ""
    test: Cell = None


@dataclass
class Plan:
    jobs: list[Job] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)
    flags: list[Message] = field(default_factory=list)


def read_cells(content: bytes) -> list[Cell]:
    """Return a notebook's cells. This is more forgiving than nbformat, which rejects copies."""
    if not content.strip():
        raise ValueError(say("the file is empty"))
    try:
        notebook = json.loads(content)
    except (ValueError, RecursionError):
        raise ValueError(say("the file is cut short or damaged: it is not valid JSON")) from None
    try:
        return [{**cell, "source": "".join(cell["source"])} for cell in notebook["cells"]]
    except (KeyError, TypeError):
        raise ValueError(say("the file is not a Jupyter notebook")) from None


def _defines(cell: Cell, question: Question) -> bool:
    pattern = rf"^def {re.escape(question.name)}\("
    return cell.get("cell_type") == "code" and bool(
        re.search(pattern, cell["source"], re.MULTILINE)
    )


def recognise(cells: list[Cell], assignments: list[Assignment]) -> Assignment:
    """Return the assignment with which these cells have most in common."""

    def likeness(assignment: Assignment) -> int:
        others = {grade_id(c) for a in assignments if a is not assignment for c in a.handout.cells}
        names = set(map(grade_id, assignment.handout.cells)) - others - {""}
        return len(names & set(map(grade_id, cells))) + sum(
            any(_defines(cell, question) for cell in cells) for question in assignment.questions
        )

    best = max(assignments, key=likeness)
    if not likeness(best):
        raise ValueError(say("this notebook is not one of the assignments"))
    return best


def plan(cells: list[Cell], assignment: Assignment) -> Plan:
    given = {grade_id(cell): cell for cell in assignment.handout.cells if grade_id(cell)}
    by_cell_id = {cell.get("id"): name for name, cell in given.items() if cell.get("id")}
    names = [grade_id(cell) or by_cell_id.get(str(cell.get("id")), "") for cell in cells]
    named = list(zip(names, cells, strict=True))
    result = Plan(flags=_damage(named, assignment, given))
    for written in assignment.written:
        answers = (cell["source"] for name, cell in named if name == written.name)
        result.written[written.name] = "\n\n".join(
            text for text in dict.fromkeys(answers) if text != given[written.name].source
        )

    tests = {grade_id(test) for question in assignment.questions for test in question.tests}
    untouched = {cell.source for cell in assignment.handout.cells}
    code = [(name, cell) for name, cell in named if cell.get("cell_type") == "code"]
    own: list[Job] = []
    last: dict[str, int] = {}  # where each question's answer is complete
    for name, cell in code:
        answered = [q.name for q in assignment.questions if q.name == name or _defines(cell, q)]
        is_spare = cell["source"] in untouched and (not answered or answered[0] in last)
        if name not in tests and not is_spare:
            own.append(Job(cell["source"], answered[0] if answered else ""))
            last |= dict.fromkeys(answered, len(own))

    result.jobs = [Job(cell.source) for cell in assignment.setup]
    order = [last[q.name] for q in assignment.questions if q.name in last]
    if order != sorted(order):
        result.flags.append(Message("reordered", "cells were reordered"))
        result.jobs += own  # once through first, since an answer may use one that now comes later
    # Test a question just before the next answer, which might reuse a helper's name.
    waiting = list(assignment.questions)
    for position, job in enumerate([*own, None]):
        if job is None or job.question:
            for question in [
                q for q in waiting if job is None or last.get(q.name, len(own)) <= position
            ]:
                result.jobs += [Job(test.source, question.name, test) for test in question.tests]
                waiting.remove(question)
        result.jobs += [job] if job else []
    return result


def _damage(
    named: list[tuple[str, Cell]], assignment: Assignment, given: dict[str, Cell]
) -> list[Message]:
    """Say which of the handout's answer and test cells were deleted, copied or edited."""
    counts = Counter(name for name, _ in named)
    answers = [q.name for q in assignment.questions] + [w.name for w in assignment.written]
    tests = {grade_id(t): t.source for question in assignment.questions for t in question.tests}
    edited = (
        name
        for name, cell in named
        if name in tests
        and cell["source"].strip() not in (given[name].source.strip(), tests[name].strip())
    )
    found = {
        "deleted": [name for name in [*answers, *tests] if not counts[name]],
        "copied": [name for name in [*answers, *tests] if counts[name] > 1],
        "edited": list(dict.fromkeys(edited)),
    }
    return [
        Message(what, _DAMAGE[what], cells=", ".join(which))
        for what, which in found.items()
        if which
    ]
