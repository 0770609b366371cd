"""Runs one notebook's plan, and scores it. Trouble in one cell costs only its question."""

import re
import tempfile
import threading
import time
from copy import deepcopy
from pathlib import Path

from nbformat.v4 import new_output
from nbgrader.utils import determine_grade

from .._support.lookalikes import advice_on
from .._support.messages import Message, verbatim
from ..exercises.graded import raised
from .assignments import grade_id, points
from .kernel import PATIENCE, Kernel, Limits, Outcome
from .planning import Job, Plan
from .results import Mark, Result

TIMEOUTS_PER_NOTEBOOK = 10  # a whole notebook may take this many times a cell's limit
_TIMED_OUT = Message("timed-out", "timed out")


def _run(jobs: list[Job], limits: Limits, cancel: threading.Event) -> list[Outcome]:
    """Run the jobs. After a fatal cell, go on in a new kernel that has run the harmless ones."""
    outcomes: list[Outcome] = []
    deadline = time.monotonic() + TIMEOUTS_PER_NOTEBOOK * (PATIENCE * limits.seconds + 5)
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


def _score(job: Job, outcome: Outcome) -> float | None:
    if outcome.error == "CannotJudge":
        return None
    cell = deepcopy(job.test)
    failed = outcome.error or outcome.trouble
    cell.outputs = [new_output("error", ename="", evalue="", traceback=[])] if failed else []
    return float(determine_grade(cell)[0] or 0)


def _flag(job: Job, outcome: Outcome) -> Message | None:
    """Return what the teacher should know about how a cell ended."""
    is_notable = outcome.error in ("CannotJudge", "DoesNotCompile")
    if outcome.trouble or outcome.timed_out or is_notable:
        trouble = outcome.trouble or (outcome.mistake if is_notable else _TIMED_OUT)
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
    if not outcome.error:
        return "", verbatim("")
    message = re.sub(r"\((\d+\.py|<[^>]*>), (line \d+)\)", r"(\2)", outcome.message)
    lines = filter(None, [f"{outcome.error}: {message}", advice_on(message)])
    return "\n".join(map(str, lines)), raised(outcome.error, message)


def mark(plan: Plan, limits: Limits, cancel: threading.Event) -> Result:
    ran = list(zip(plan.jobs, _run(plan.jobs, limits, cancel), strict=True))
    borrowed = {job.question: outcome for job, outcome in ran if outcome.error == "BorrowedSolver"}
    flags = [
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
    timed_out = any(outcome.timed_out for _, outcome in ran)
    return Result(marks, list(dict.fromkeys([*plan.flags, *flags])), timed_out)
