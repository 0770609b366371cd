"""From the chapter "search-costs"."""

from random import Random

from knights import Board

from ..._support.messages import say, sentences
from ...board import Square
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake, Watched
from ..faults import tour_fault
from ..judges import any_order
from ..trials import Trial
from . import _draws as draws


def all_tours(rows: int, cols: int, start: Square, end: Square) -> list[list[Square]]:
    board = Board(rows, cols)
    path, found = [start], []

    def extend() -> None:
        if path[-1] == end:
            if len(path) == len(board):
                found.append(path.copy())
            return
        for square in board.neighbors(path[-1]):
            if square not in path:
                path.append(square)
                extend()
                path.pop()

    extend()
    return found


def _draw(dice: Random) -> Args:
    rows, cols = dice.choice([(3, 4), (4, 3)])
    path, _, _ = draws.tour(dice, [(rows, cols)])
    return rows, cols, path[0], dice.choice([path[-1], path[-1], draws.square(dice, rows, cols)])


def _why(trial: Trial) -> str:
    rows, cols, start, end = trial.args
    for path in trial.got if isinstance(trial.got, tuple) else ():
        if fault := tour_fault(Board(rows, cols), path, start):
            return sentences([say("One of your answers is not a tour."), fault.text])
        if path[-1] != end:
            return say("One of your tours ends on {last}.", last=path[-1])
    return ""


EXERCISE = Exercise(
    "all_tours",
    all_tours,
    lambda: [
        (1, 1, (0, 0), (0, 0)),
        (3, 3, (0, 0), (1, 2)),
        (3, 4, (0, 0), (1, 0)),
        (3, 4, (0, 0), (0, 3)),
        (3, 4, (1, 0), (1, 3)),
        (4, 3, (0, 1), (3, 2)),
        (4, 3, (0, 1), (3, 1)),
        (3, 7, (1, 1), (0, 2)),  # two tours that cover the same squares in another order, and meet
    ],
    watched=Watched((3, 4, (0, 0), (1, 0))),
    draw=_draw,
    draws=12,  # each is a whole search, and 3x4 has only 16 tours
    why=_why,
    hints=[
        "Begin with the chapter's `collect`, and mend its bug.",
        "If the knight lands on `end` before the board is full, is there any point in going on?",
    ],
    reasoning="Reaching `end` early can never lead to an answer, so returning at once is a form of "
    "pruning. Each tour is copied as it is saved, because the search goes on to undo `path`.",
    judge=any_order,
    mistakes=[
        Mistake(causes.AFTER_A_MOVE, {"len(path) == len(board)": "1 < len(path) == len(board)"}),
        Mistake(
            "The path is saved without a copy, so undoing empties every saved tour.",
            {"path.copy()": "path"},
            id="saved-without-copy",
        ),
        Mistake(
            "Paths that reach `end` before the board is full are saved too.",
            {"len(path) == len(board)": "True"},
            id="short-paths-saved",
        ),
        Mistake(
            "Tours that end somewhere else are saved too.",
            {"path[-1] == end": "len(path) == len(board)"},
            id="other-ends-saved",
        ),
        Mistake(
            "Only the first tour is listed. After a tour, the search must undo its last move and "
            "go on, as after a dead end.",
            {"return found": "return found[:1]"},
            id="first-tour-only",
        ),
        Mistake(
            "Squares are not tested for being visited before, apart from the last one.",
            {"square not in path": "square not in path[-2:] and len(path) < len(board)"},
            id="short-memory",
        ),
    ],
)
