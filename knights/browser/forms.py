"""The page's two forms: judge a pasted tour, and solve any board."""

from .._support.messages import later, reworded, say, sentences
from .._support.text import describe
from ..advanced.solver import solve
from ..board import Board
from ..exercises.feedback import Feedback
from ..notation import fields
from ..notation.decoding import text_of
from ..notation.reading import blocks_in
from ..tour import NoTour
from ..view import proofs, readings
from ..view.surveys import INVALID, UNSURE, VALID, Survey, status_of
from ..view.svg import MAX_SIDE, picture_of

MAX_LISTED = 20

# The package's advice, in terms of the form's fields.
ADVICE = {
    "choose-size": later('Say which with "Board size" {inner} or "Board size" {outer}.'),
    "choose-first": later('Say which with "Counts from".'),
    "choose-marks": later('Say which with "Squares with no number".'),
    "choose-piece": "",
    "may-be-holes": later('If the marked squares are holes, set "Squares with no number".'),
    "not-holes": later('If they were only missed, set "Squares with no number".'),
    "count-from-zero": later('If 0 is a step, set "Counts from" 0.'),
    "other-size": later('For another board, set "Board size".'),
}


def _paste(text: str, size: str, first: str, which: str, marks: str = "") -> Feedback:
    blocks = blocks_in(
        text_of(text.encode(errors="replace")),
        size=fields.size(size, doubt=True) if size.strip() else None,
        first=int(first) if first else None,
        which=fields.positive(which) if which.strip() else None,
        marks=marks or None,
    )
    found = Survey(blocks, ADVICE)
    tours, status = found.tours, {VALID: "passed", INVALID: "failed", UNSURE: "slow"}[found.status]
    picture = readings.picture(found.telling) if found.telling else None
    notes = found.passed_over()
    if len(tours) == 1:
        how = sentences([found.how(tours[0]), *notes])
        return Feedback(
            say("Your tour"), status, found.verdict(tours[0]), fault=how, picture=picture
        )
    listed = sorted(
        sorted(tours, key=lambda b: status_of(b) != found.status)[:MAX_LISTED], key=lambda b: b.line
    )
    each = tuple((say("Line {line}", line=b.line), found.verdict(b)) for b in listed)
    cut = say("Only {count} are listed.", count=MAX_LISTED) if len(tours) > MAX_LISTED else ""
    drawn = picture and say("The picture is of the first with this verdict.")
    return Feedback(
        say("Your tours"),
        status,
        found.summary(),
        each,
        sentences([cut, *notes, drawn or ""]),
        picture=picture,
    )


def _solve(size: str, start: str, closed: str, step: str) -> Feedback:
    board = Board(*fields.size(size, doubt=True))
    square = board.square(fields.square(start) if start.strip() else (0, 0))
    name = f"{board.rows:,} × {board.cols:,}"
    try:
        tour = solve(board, square, closed=bool(closed))
    except NoTour as error:
        verdict = (
            say("there is no closed tour.")
            if closed
            else say("no tour starts at {square}.", square=square)
        )
        drawn = max(board.rows, board.cols) <= MAX_SIDE
        knight = None if closed else square
        picture = proofs.draw_obstacle(board, error.obstacle, knight) if drawn else None
        return Feedback(name, "failed", verdict, fault=error.obstacle.reason, picture=picture)
    evidence = []
    if step.strip():
        number = fields.positive(step)
        found = say("This tour has only {count:,} steps.", count=tour.size)
        found = str(tour[number - 1]) if number <= tour.size else found
        evidence.append((say("Step {number:,}", number=number), found))
    how = say("{tour}.", tour=describe(tour))
    picture = picture_of(tour, titled=False)
    return Feedback(name, "passed", say("here is a tour."), tuple(evidence), how, picture=picture)


def answer(form: str, values: dict[str, str]) -> Feedback:
    try:
        return _paste(**values) if form == "paste" else _solve(**values)
    except ValueError as error:
        return Feedback(say("No answer"), "failed", reworded(error, ADVICE))
