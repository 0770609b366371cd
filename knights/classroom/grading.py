"""Grades a class on all cores, and remembers each result so that nothing is graded twice."""

import hashlib
import json
import os
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from .._support.files import write_whole
from .._support.messages import Message, later, say
from .assignments import Assignment
from .kernel import Cancelled, Limits
from .marking import mark
from .planning import plan, read_cells, recognise
from .results import Result
from .submissions import File, collect

CACHE_FORMAT = 1  # part of each result's key: raise it when the same notebook would be marked anew

Gradebook = list[tuple[str, Result]]  # (student, result)


class _Grader:
    def __init__(self, assignments: list[Assignment], cache: Path, limits: Limits) -> None:
        self.assignments, self.cache, self.limits = assignments, cache, limits
        self.cancel = threading.Event()

    def named_in(self, file: File) -> str:
        """Return the assignment that a file's name suggests, if any."""
        names = (a.name for a in self.assignments if a.name.lower() in file.path.name.lower())
        return max(names, key=len, default="")

    def grade(self, student: str, file: File) -> Result:
        claimed = self.named_in(file)
        try:
            if file.problem:
                raise ValueError(file.problem)
            cells = read_cells(file.content)
            assignment = recognise(cells, self.assignments)
        except ValueError as error:
            flag = Message(
                "unreadable", "not graded: {file}: {reason}", file=file.path.name, reason=str(error)
            )
            return Result(claimed, flags=[flag])
        key = repr((CACHE_FORMAT, student, assignment.name, assignment.digest, self.limits))
        saved = self.cache / f"{hashlib.sha256(key.encode() + file.content).hexdigest()}.json"
        try:
            result = Result.from_json(json.loads(saved.read_text(encoding="utf-8")))
        except (OSError, ValueError, TypeError, KeyError):
            try:
                result = mark(plan(cells, assignment), assignment, self.limits, self.cancel)
            except Cancelled:
                raise
            except Exception as error:  # whatever one notebook does, the others are graded
                flag = Message(
                    "grader-failed", "not graded: the grader met {error}", error=repr(error)
                )
                return Result(assignment.name, flags=[flag])
            write_whole(saved, json.dumps(result.to_json()).encode())
        if claimed not in ("", assignment.name):
            flag = Message(
                "wrong-assignment",
                "wrong assignment: {file} holds {assignment}",
                file=file.path.name,
                assignment=assignment.name,
            )
            result.flags.append(flag)
        return result


def _one_row(graded: list[tuple[File, Result]]) -> Result:
    """Of several files for one assignment, count the best, and say so."""
    file, best = max(graded, key=lambda pair: (bool(pair[1].marks), pair[1].score()))
    if len(graded) == 1:
        return best
    listing = ", ".join(f"{f.path.name}: {r.score():g}" if r.marks else r.status for f, r in graded)
    flag = Message(
        "several-files",
        "{count} files, of which {file} was counted ({scores})",
        count=len(graded),
        file=file.path.name,
        scores=listing,
    )
    return replace(best, flags=[*best.flags, flag])


def grade_class(
    source: Path, out: Path, assignments: list[Assignment], limits: Limits, jobs: int | None = None
) -> Gradebook:
    """Return a row for each student and assignment."""
    if out.resolve().is_relative_to(source.resolve()):
        refusal = later("--out must be outside the folder of submissions, which is never changed.")
        raise ValueError(say(refusal))
    students = collect(source, [assignment.name for assignment in assignments])
    grader = _Grader(assignments, out / ".cache", limits)
    work = [(name, f) for name, files in students.items() for f in files if f.is_notebook]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Threads are enough: the work is done in the kernels, which are processes.
    with ThreadPoolExecutor(jobs or cores) as pool:
        futures = [pool.submit(grader.grade, name, file) for name, file in work]
        try:
            done = as_completed(futures)
            for future in tqdm(done, say("Grading"), len(futures), unit=say("notebook")):
                future.result()
        except BaseException:
            grader.cancel.set()
            pool.shutdown(cancel_futures=True)
            raise
    groups: dict[tuple[str, str], list[tuple[File, Result]]] = defaultdict(list)
    for (name, file), future in zip(work, futures, strict=True):
        groups[name, future.result().assignment].append((file, future.result()))
    rows = [(name, _one_row(graded)) for (name, _), graded in groups.items()]
    for name in students.keys() - {name for name, _ in work}:
        others = ", ".join(file.path.name for file in students[name][:5])
        flag = (
            Message("no-notebook", "not graded: no notebook, only {files}", files=others)
            if others
            else Message("empty-folder", "not graded: no notebook, only an empty folder")
        )
        rows.append((name, Result("", flags=[flag])))
    return sorted(rows, key=lambda row: (row[0], row[1].assignment))
