"""Runs one notebook's plan, and scores it. Trouble in one cell costs only its question."""

import tempfile
import threading
import time
from copy import deepcopy
from pathlib import Path

from nbformat.v4 import new_output
from nbgrader.utils import determine_grade

from .._support.messages import Message, say, verbatim
from .assignments import Assignment, grade_id, points
from .kernel import Kernel, Limits, Outcome
from .planning import Job, Plan
from .results import Mark, Result

TIMEOUTS_PER_NOTEBOOK = 10  # a whole notebook may take this many times a cell's limit


def _run(jobs: list[Job], limits: Limits, cancel: threading.Event) -> list[Outcome]:
    """Run the jobs. After a fatal cell, go on in a new kernel that has run the harmless ones."""
    outcomes: list[Outcome] = []
    deadline = time.monotonic() + TIMEOUTS_PER_NOTEBOOK * (limits.seconds + 5)
    while len(outcomes) < len(jobs) and time.monotonic() < deadline:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            try:
                kernel = Kernel(Path(folder), limits, cancel)
            except RuntimeError:  # another program may have taken one of its ports
                kernel = Kernel(Path(folder), limits, cancel)
            try:
                for job, outcome in zip(jobs, outcomes, strict=False):
                    if not job.test and not outcome.fatal:
                        kernel.run(job.source)
                for job in jobs[len(outcomes) :]:
                    outcomes.append(kernel.run(job.source))
                    if outcomes[-1].fatal or time.monotonic() > deadline:
                        break
            finally:
                kernel.close()
    unreached = Outcome(trouble=Message("unreached", "not run, because the notebook took too long"))
    return outcomes + [unreached] * (len(jobs) - len(outcomes))


def _score(job: Job, outcome: Outcome) -> float:
    cell = deepcopy(job.test)
    failed = outcome.error or outcome.trouble
    cell.outputs = [new_output("error", ename="", evalue="", traceback=[])] if failed else []
    return float(determine_grade(cell)[0] or 0)


def _flag(job: Job, outcome: Outcome) -> Message | None:
    """Return what the teacher should know about how a cell ended."""
    if outcome.trouble or outcome.error == "DidNotFinish":
        trouble = str(outcome.trouble or say("timed out"))
        if job.question:
            return Message(
                "trouble", "{question}: {trouble}", question=job.question, trouble=trouble
            )
        return Message("trouble-elsewhere", "an added cell: {trouble}", trouble=trouble)
    if outcome.error and not job.test and job.question:
        return Message(
            "cell-raised",
            "{question}: its cell raised {error}",
            question=job.question,
            error=outcome.error,
        )
    return None


def _told(outcome: Outcome) -> tuple[str, Message]:
    """Return what the student is told about a cell, in full and in short."""
    if outcome.trouble:
        return str(outcome.trouble), outcome.trouble
    if outcome.mistake:
        return outcome.message, outcome.mistake
    text = f"{outcome.error}: {outcome.message}" if outcome.error else ""
    return text, verbatim(text.partition("\n")[0])


def mark(plan: Plan, assignment: Assignment, limits: Limits, cancel: threading.Event) -> Result:
    ran = list(zip(plan.jobs, _run(plan.jobs, limits, cancel), strict=True))
    borrowed = {job.question: outcome for job, outcome in ran if outcome.error == "BorrowedSolver"}
    flags = plan.flags + [
        Message("borrowed", "{question}: calls the package's solver", question=name)
        for name in borrowed
    ]
    flags += filter(None, (_flag(job, outcome) for job, outcome in ran))
    marks, answer = [], {}
    for job, outcome in ran:
        if not job.test:
            answer[job.question] = outcome
            continue
        score = 0 if job.question in borrowed else _score(job, outcome)
        earlier = answer.get(job.question, Outcome())
        if outcome.error == "NameError" and (earlier.error or earlier.trouble):
            outcome = earlier  # why the function was never defined
        told = _told(borrowed.get(job.question, outcome))
        marks.append(Mark(job.question, grade_id(job.test), score, points(job.test), *told))
    if all(outcome.error == "NotAttempted" for job, outcome in ran if job.test):
        flags.append(Message("not-attempted", "no question was attempted"))
    return Result(assignment.name, marks, list(dict.fromkeys(flags)), plan.written)
