"""Turns a student's notebook, however it was rearranged, into the cells to run.

The student's code runs in the student's order. The tests always come from the teacher's copy.
"""

import ast
from collections import Counter
from dataclasses import dataclass, field

from .._support.messages import ENGLISH, Message, later
from .assignments import Assignment, Cell, Question, grade_id
from .matching import defines, meaning, positions

_AGAIN = later("{question} is defined again below its checks, and that was not graded")
_DAMAGE = {
    "deleted": later("cells deleted ({cells})"),
    "copied": later("cells copied ({cells})"),
    "edited": later("tests edited, so the originals were used ({cells})"),
}


@dataclass(frozen=True)
class Job:
    """A cell to run: the student's code, or, if `test` is set, the teacher's."""

    source: str
    questions: tuple[str, ...] = ()  # that it answers or tests
    test: Cell = None

    @property
    def question(self) -> str:
        return self.questions[0] if self.questions else ""


@dataclass
class Plan:
    jobs: list[Job] = field(default_factory=list)
    answers: dict[str, str] = field(default_factory=dict)  # the code that is graded
    flags: list[Message] = field(default_factory=list)
    language: str = ENGLISH  # the student's


def _only_defines(source: str) -> bool:
    """Return whether a cell has nothing but functions and imports, and so can run at any time."""
    try:
        body = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return all(isinstance(node, ast.FunctionDef | ast.Import | ast.ImportFrom) for node in body)


def _moment(question: Question, steps: list[Job | str], blank: set[str]) -> int:
    """Return after how many steps a question is tested. A step is a cell, or the name of a test.

    That is where its tests stand, so that the marks are what running the whole notebook shows.
    If no answer stands above them, it is just before the next question's answer.
    """
    names = set(map(grade_id, question.tests))
    tests = [n for n, step in enumerate(steps) if step in names]
    jobs = [(n, step) for n, step in enumerate(steps) if isinstance(step, Job)]
    answers = [n for n, job in jobs if question.name in job.questions and job.source not in blank]
    if tests and answers and answers[0] < tests[-1]:
        return tests[-1]
    last = max(answers, default=len(steps))
    return next((n for n, job in jobs if n > last and job.question), len(steps))


def plan(cells: list[Cell], assignment: Assignment) -> Plan:
    given = assignment.handout.cells
    names = [
        grade_id(cell) if at is None else grade_id(given[at])
        for cell, at in zip(cells, positions(cells, assignment), strict=True)
    ]
    named = list(zip(names, cells, strict=True))
    setup = [Job(cell.source) for cell in assignment.setup]
    result = Plan(setup, flags=_damage(named, assignment), language=assignment.language)
    tests = {grade_id(test) for question in assignment.questions for test in question.tests}
    blank = {cell.source for cell in given}
    steps: list[Job | str] = []
    for name, cell in named:
        answered = [q.name for q in assignment.questions if q.name == name or defines(cell, q)]
        begun = {step.question for step in steps if isinstance(step, Job)}
        is_spare = cell["source"] in blank and (not answered or answered[0] in begun)
        if name in tests:
            steps.append(name)
        elif cell.get("cell_type") == "code" and not is_spare:
            steps.append(Job(cell["source"], tuple(answered)))
    moments = {q.name: _moment(q, steps, blank) for q in assignment.questions}

    own = [step for step in steps if isinstance(step, Job)]
    order = [moment for moment in moments.values() if moment < len(steps)]
    firsts = list(dict.fromkeys(job.question for job in own if job.question))
    if order != sorted(order) or firsts != [name for name in moments if name in firsts]:
        result.flags.append(Message("reordered", "cells were reordered"))
        result.jobs += own  # once through first, since an answer may use one that now comes later
    else:  # a helper may stand below the answer that uses it
        result.jobs += [job for job in own if not job.question and _only_defines(job.source)]
    for n, step in enumerate([*steps, ""]):
        for question in (q for q in assignment.questions if moments[q.name] == n):
            result.jobs += [Job(test.source, (question.name,), test) for test in question.tests]
        if isinstance(step, Job):
            result.jobs.append(step)
            for name in () if step.source in blank else step.questions:
                if n < moments[name]:
                    result.answers[name] = step.source
                else:
                    result.flags.append(Message("defined-again", _AGAIN, question=name))
    return result


def _damage(named: list[tuple[str, Cell]], assignment: Assignment) -> list[Message]:
    """Say which of the handout's answer and test cells were deleted, copied or edited."""
    given = {grade_id(cell): cell.source for cell in assignment.handout.cells}
    counts = Counter(name for name, _ in named)
    answers = [q.name for q in assignment.questions] + [w.name for w in assignment.written]
    tests = {grade_id(t): t.source for question in assignment.questions for t in question.tests}
    edited = (
        name
        for name, cell in named
        if name in tests and meaning(cell["source"]) not in map(meaning, (given[name], tests[name]))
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
