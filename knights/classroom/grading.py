"""Grades a class on all cores, and remembers each result so that nothing is graded twice."""

import hashlib
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from .._support.files import write_whole
from .._support.messages import Message, explained, later, said, say, speaking
from .assignments import Assignment
from .kernel import Cancelled, Limits
from .marking import mark
from .matching import as_answer, edition_of, read_cells, recognise, with_program_quoted
from .planning import Plan, plan
from .platforms import Origin
from .results import Result
from .submissions import Student
from .unpacking import File
from .writing import Answer, written_answers

CACHE_FORMAT = 1  # part of each result's key: raise it when the same notebook would be marked anew


@dataclass(eq=False)
class Attempt:
    """A file that may answer an assignment, and what became of it."""

    student: Student
    file: File
    origin: Origin
    assignment: Assignment | None = None
    plan: Plan | None = None  # if it can be run
    written: dict[str, Answer] = field(default_factory=dict)
    result: Result = field(default_factory=Result)
    flags: list[Message] = field(default_factory=list)  # about the file, and not about its run

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.file.content).hexdigest()


def _read(attempt: Attempt, assignments: list[Assignment]) -> bool:
    """Work out what a file answers, and how to run it. Return whether it is meant as an answer."""
    file, name = attempt.file, attempt.file.path.name
    claims = (each for each in assignments if each.name.lower() in name.lower())
    claimed = attempt.assignment = max(claims, key=lambda each: len(each.name), default=None)
    try:
        if file.problem:
            raise explained(ValueError, file.problem)
        cells = read_cells(file.content) if file.is_notebook else as_answer(file, assignments)
        if not (cells or file.is_notebook):
            return False
        found = attempt.assignment = recognise(cells, assignments)
    except ValueError as error:
        template = later("not graded: {file}: {reason}")
        attempt.flags.append(Message("unreadable", template, file=name, reason=said(error)))
        return True
    edition = edition_of(cells, found)
    cells = with_program_quoted(cells, edition)
    attempt.plan, attempt.written = plan(cells, edition), written_answers(cells, edition)
    if claimed and claimed.name != found.name:
        template = later("wrong assignment: {file} holds {assignment}")
        attempt.flags.append(
            Message("wrong-assignment", template, file=name, assignment=found.name)
        )
    return True


class _Grader:
    def __init__(self, cache: Path, limits: Limits) -> None:
        self.cache, self.limits, self.cancel = cache, limits, threading.Event()

    def grade(self, attempt: Attempt) -> None:
        if not (attempt.assignment and attempt.plan):
            return
        task = attempt.assignment.in_language(attempt.plan.language)
        key = repr((CACHE_FORMAT, attempt.student.name, task.name, task.digest, self.limits))
        digest = hashlib.sha256(key.encode() + attempt.file.content).hexdigest()
        saved = self.cache / f"{digest}.json"
        try:
            attempt.result = Result.from_json(json.loads(saved.read_text(encoding="utf-8")))
            if attempt.result.is_final:
                return
        except (OSError, ValueError, TypeError, KeyError):
            pass
        try:
            with speaking(attempt.plan.language):
                attempt.result = mark(attempt.plan, self.limits, self.cancel)
        except Cancelled:
            raise
        except Exception as error:  # whatever one notebook does, the others are graded
            flag = Message("grader-failed", "not graded: the grader met {error}", error=repr(error))
            attempt.result = Result(flags=[flag])
        if attempt.result.is_final:
            write_whole(saved, json.dumps(attempt.result.to_json()).encode())

    def grade_all(self, attempts: list[Attempt], jobs: int | None, title: str) -> None:
        # Threads are enough: the work is done in the kernels, which are processes.
        with ThreadPoolExecutor(jobs) as pool:
            futures = [pool.submit(self.grade, attempt) for attempt in attempts]
            try:
                for future in tqdm(as_completed(futures), title, len(futures), unit=say("file")):
                    future.result()
            except BaseException:
                self.cancel.set()
                pool.shutdown(cancel_futures=True)
                raise


def grade_class(
    students: list[Student],
    assignments: list[Assignment],
    cache: Path,
    limits: Limits,
    jobs: int | None = None,
) -> list[Attempt]:
    """Grade each file that is meant as an answer. One that times out is run again, alone."""
    files = (Attempt(each, *handed_in) for each in students for handed_in in each.handed_in)
    attempts = [attempt for attempt in files if _read(attempt, assignments)]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    grader = _Grader(cache, limits)
    grader.grade_all(attempts, jobs or cores, say("Grading"))
    if slow := [attempt for attempt in attempts if attempt.result.timed_out]:
        grader.grade_all(slow, 1, say("Trying the slow ones again"))
    return attempts
