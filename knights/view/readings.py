"""The verdict on a tour that was read from text, in words and as a picture."""

from .._support.messages import Message, later, sentences
from .._support.text import describe, text_grid
from ..notation.interpreting import Reading
from ..watching.judging.grids import hints_from
from .picture import Drawing
from .svg import MAX_SIDE, draw


def judgement(reading: Reading) -> list[Message]:
    """Say whether it is a complete tour, and why."""
    if reading.doubt:
        return [Message("two-readings", "This can be read in two ways."), *reading.doubt]
    tour = reading.tour
    if reading.is_tour:
        return [Message("valid", "Valid. {tour}.", tour=describe(tour))]
    refusal = Message("not-a-tour", "Not a tour.")
    if reading.fault:
        return [refusal, *reading.fault, *hints_from(reading)]
    template = (
        later(
            "Unfinished: it visits {visited} of {size} squares. "
            "It stops at step {step}, with {left} left."
        )
        if tour
        else later("Unfinished: it visits none of the {size} squares.")
    )
    size, step = tour.board.size, tour.size - 1 + reading.first
    counts = {"visited": tour.size, "size": size, "step": step, "left": size - tour.size}
    return [refusal, Message("unfinished", template, **counts), *hints_from(reading)]


def verdict(reading: Reading) -> tuple[bool, str]:
    """Return whether it is a complete tour, and two lines that say why and how it was read."""
    return (
        reading.is_tour and not reading.doubt,
        f"{sentences(judgement(reading))}\n{sentences(reading.how)}",
    )


def text_picture(reading: Reading) -> str:
    """Return the legal part of a small tour as a grid, with its fault marked."""
    board = reading.board
    if max(board.rows, board.cols) > 30:
        return ""
    cells = {square: str(step) for step, square in enumerate(reading.path, reading.first)}
    cells |= dict.fromkeys(board.holes, "#")
    cells |= {square: cells.get(square, "") + "!" for square in reading.culprits}
    return text_grid(board, cells)


def picture(reading: Reading) -> Drawing | None:
    """Draw the legal part of a tour, with its fault in red, unless the board is too large."""
    board, path = reading.board, reading.path
    if max(board.rows, board.cols) > MAX_SIDE:
        return None
    wrong = reading.culprits if reading.fault or reading.doubt else set(board).difference(path)
    return draw(
        board,
        path,
        first=reading.first,
        marks={square: "fault" for square in wrong if square in board},
        arrows=[(path[-1], square, "fault") for square in reading.culprits if reading.jumped],
        lines=[(path[-1], path[0], "start")] if reading.tour.is_closed else [],
        description=verdict(reading)[1],
    )
