"""What is wrong with one answer, and in particular with a path."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from .._support.messages import later, say
from ..board import KNIGHT, Board, Square
from ..tour import first_fault, offset
from ..view.picture import Picture
from ..view.svg import draw
from ..watching.values import squares

NOT_SQUARES = later("That is not a list of (row, col) pairs of whole numbers.")

_BROKEN = {
    "off": later("Step {step}, {square}, is off the board."),
    "repeat": later("Step {step} returns to {square}, which is already visited."),
    "jump": later("Step {step}, from {source} to {square}, is not a legal move."),
}
_NOT_A_KNIGHTS = later("Step {step}, from {source} to {square}, is not a knight's move.")


@dataclass(frozen=True)
class Fault:
    text: str = ""
    picture: Picture | None = None
    kind: str = ""  # a short name that a diagnosis can test
    expected: str = ""  # what should have come back, if other answers than the solution's will do
    at: int = 0  # the position in a path


def show_path(board: Board, path: Sequence[Square], bad: int | None = None) -> Picture:
    """Draw a path as far as position `bad`, with the move to there in red."""
    good = list(path[:bad])
    if bad is None:
        left = dict.fromkeys(set(board) - set(path), "fault")
        return draw(
            board, good, marks=left, caption=say("Squares left out are red") if left else ""
        )
    square = path[bad]
    return draw(
        board,
        good,
        marks={square: "fault"} if square in board else {},
        arrows=[(good[-1], square, "fault")] if good and square != good[-1] else [],
        caption=say("The first bad move is red"),
    )


def path_fault(board: Board, got: Any, start: Square | None = None) -> Fault | None:
    """Return the first rule that a path breaks. It need not be complete."""
    path = squares(got)
    if path is None:
        return Fault(say(NOT_SQUARES), kind="shape")
    if start is not None and path[:1] != [start]:
        return Fault(
            say("The path does not begin at the start, {start}.", start=start), kind="start"
        )
    found = first_fault(board, path)
    if found is None:
        return None
    rule, at = found
    template = _NOT_A_KNIGHTS if rule == "jump" and board.moves == KNIGHT else _BROKEN[rule]
    text = say(template, step=at + 1, square=path[at], source=path[at - 1])
    return Fault(text, show_path(board, path, at), rule, at=at)


def tour_fault(board: Board, got: Any, start: Square | None = None) -> Fault | None:
    """Return the first reason why this is not a complete tour."""
    fault = path_fault(board, got, start)
    if fault or len(got) == board.size:
        return fault
    text = say("The path has {count} of the {size} squares.", count=len(got), size=board.size)
    return Fault(text, show_path(board, got), "short", at=len(got))


def moves_of(path: Sequence[Square]) -> list[tuple[int, int]]:
    return [offset(a, b) for a, b in pairwise(path)]
