"""Answers what a page asks: check an exercise, judge a pasted tour, or solve a board."""

import json
import linecache
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from .._support.messages import later, reworded, say, sentences
from .._support.text import describe
from ..advanced.solver import solve
from ..board import Board
from ..exercises import check
from ..exercises.feedback import Feedback
from ..notation import fields
from ..notation.decoding import text_of
from ..notation.reading import read
from ..tour import NoTour
from ..view import readings
from ..view.picture import Picture
from ..view.proofs import explain
from ..view.svg import MAX_SIDE
from ..watching.guard import Sink

# The package's advice, in terms of the form's fields.
ADVICE = {
    "choose-size": later('Say which with "Board size" {inner} or "Board size" {outer}.'),
    "choose-which": later('Choose one with "Which tour" 1.'),
    "count-from-zero": later('If 0 is a step, set "Counts from" 0.'),
    "give-size": later('Give it with "Board size" {example}.'),
    "other-size": later('For another board, set "Board size".'),
}

FILENAME = "<your code>"

Answer = tuple[Feedback, str]  # and what was printed


def _exercise(name: str, code: str) -> Answer:
    linecache.cache[FILENAME] = len(code), None, code.splitlines(keepends=True), FILENAME
    names: dict[str, Any] = {"__name__": "__main__"}
    printed = Sink()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            exec(compile(code, FILENAME, "exec"), names)
    except BaseException as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == FILENAME]
        lines = traceback.format_list(frames[-3:]) + traceback.format_exception_only(error)
        evidence = ((say("Error"), "\n" + "".join(lines).rstrip()[-2000:]),)
        return Feedback(name, "failed", say("the code did not run."), evidence), printed.getvalue()
    if not callable(names.get(name)):
        summary = say(
            "there is no function called {name}. Keep the name that the starter has.", name=name
        )
        return Feedback(name, "failed", summary), printed.getvalue()
    return check(name, names[name]), printed.getvalue()


def _paste(text: str, size: str, first: str, which: str) -> Answer:
    reading = read(
        text_of(text.encode(errors="replace")),
        size=fields.size(size) if size.strip() else None,
        first=int(first) if first else None,
        which=fields.positive(which) if which.strip() else None,
    )
    summary, how = sentences(readings.judgement(reading)), sentences(reading.how, ADVICE)
    status, picture = "passed" if reading.is_tour else "failed", readings.picture(reading)
    return Feedback(say("Your tour"), status, summary, fault=how, picture=picture), ""


def _solve(size: str, start: str, closed: str, step: str) -> Answer:
    board = Board(*fields.size(size))
    square = board.square(fields.square(start))
    try:
        tour = solve(board, square, closed=bool(closed))
    except NoTour as error:
        drawn = max(board.rows, board.cols) <= MAX_SIDE
        picture = explain(board, square, closed=bool(closed)) if drawn else None
        return Feedback(
            "solve",
            "failed",
            say("there is none."),
            fault="" if drawn else str(error),
            picture=picture,
        ), ""
    evidence = []
    if step.strip():
        number = fields.positive(step.replace(",", ""))
        if number > tour.size:
            raise ValueError(say("This tour has only {count:,} steps.", count=tour.size))
        evidence.append((say("Step {number:,}", number=number), str(tour[number - 1])))
    picture = Picture(tour._repr_html_(), describe(tour))
    return Feedback("solve", "passed", say("here is a tour."), tuple(evidence), picture=picture), ""


_JOBS: dict[str, Callable[..., Answer]] = {"exercise": _exercise, "paste": _paste, "solve": _solve}


def handle(request: str) -> str:
    """Answer one request. Both are JSON, and all text in the answer's `html` is escaped."""
    asked = json.loads(request)
    try:
        feedback, printed = _JOBS[asked.pop("kind")](**asked)
    except ValueError as error:
        feedback, printed = Feedback(say("No answer"), "failed", reworded(error, ADVICE)), ""
    return json.dumps(
        {"passed": feedback.passed, "html": feedback._repr_html_(), "printed": printed}
    )
