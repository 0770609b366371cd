"""From the chapter "warnsdorff"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...heuristics import warnsdorff
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._working import joined
from .warnsdorff_path import SKIPS_ZERO


def walk_length(side: int, start: Square) -> int:
    board = Board(side)
    square, visited = start, {start}
    while True:
        best, lowest = None, 9
        for other in board.neighbors(square):
            onward = set(board.neighbors(other)) - visited
            access = len(onward)
            if other not in visited and 0 <= access < lowest:
                best, lowest = other, access
        if best is None:
            return len(visited)
        square = best
        visited.add(square)


_ABOVE_ZERO = {"0 <= access < lowest": "0 < access < lowest"}


def _draw(dice: Random) -> Args:
    side = dice.choice([2, 3, 4, 4, 5, 5])
    return side, draws.square(dice, side, side)


def _why(side: int, start: Square) -> str:
    path = list(warnsdorff(Board(side), start))
    template = later("With ties going to the earlier move of `KNIGHT`, the rule walks {path}.")
    return say(template, path=joined(path))


EXERCISE = Exercise(
    "walk_length",
    walk_length,
    lambda: [
        (1, (0, 0)),
        (5, (0, 0)),
        (6, (0, 0)),
        (6, (3, 3)),
        (8, (0, 0)),
        (8, (2, 4)),
        (8, (1, 0)),
        (10, (3, 1)),
    ],
    draw=_draw,
    why=of_input(_why),
    hints=["It is always exactly one square short. What is special about the last square?"],
    reasoning="The test `0 < access` was meant to keep the knight out of dead ends. But the last "
    "square of a tour has no unvisited neighbor, so it always has 0, and the knight can never get "
    "past 63 on a chessboard.",
    bug=_ABOVE_ZERO,
    mistakes=[
        Mistake(SKIPS_ZERO, _ABOVE_ZERO),
        Mistake(
            "Adding 1 hides the symptom, and miscounts when there was no last square to take. The "
            "fault is still there: candidates with accessibility 0 are passed over.",
            {**_ABOVE_ZERO, "return len(visited)": "return len(visited) + 1"},
            id="one-added",
        ),
        Mistake(
            "The last move wins a tie, as happens with `<=`. Here the first should.",
            {"access < lowest": "access <= lowest"},
            id="last-move-wins",
        ),
        Mistake(
            "The start is still counted as a way in to its neighbors. It is visited from the "
            "beginning.",
            {")) - visited": ")) - (visited - {start})"},
            id="start-still-counted",
        ),
        Mistake(
            "Accessibility counts all of a square's neighbors. It must count only the unvisited "
            "ones.",
            {")) - visited": "))"},
            id="visited-counted",
        ),
    ],
)
