"""From the chapter "recursion"."""

from random import Random

from knights import Board

from ..._support.messages import say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from . import _draws as draws
from ._working import joined, listed, paths


def count_paths(board: Board, path: list[Square], moves: int) -> int:
    if moves == 0:
        return 1
    total = 0
    for square in board.neighbors(path[-1]):
        if square not in path:
            total += count_paths(board, path + [square], moves - 1)
    return total


def _draw(dice: Random) -> Args:
    rows, cols = draws.shape(dice, 3, 5)
    return Board(rows, cols), draws.walk(dice, rows, cols, 5), dice.randint(0, 3)


def _why(board: Board, path: list[Square], moves: int) -> str:
    length = len(path) + moves
    whole = (way[len(path) - 1 :] for way in paths(board, path, length) if len(way) == length)
    lead = say("Each path counts, even if two end alike. None may use a square twice.")
    return listed(lead, map(joined, whole))


EXERCISE = Exercise(
    "count_paths",
    count_paths,
    lambda: [
        *(
            (Board(side), [(0, 0)], moves)
            for side, moves in [(3, 0), (3, 1), (5, 2), (4, 4), (8, 4)]
        ),
        (Board(1), [(0, 0)], 1),
        *((Board(3, 4), [(0, 0)], moves) for moves in (6, 10, 11)),
    ],
    watched=Watched((Board(4), [(0, 0)], 2)),
    draw=_draw,
    blanks=3,
    why=of_input(_why),
    hints=[
        "With no moves left, how many ways are there to go on? Doing nothing is one way.",
        "The inner call gets a path that is one square longer, and one move fewer to make.",
    ],
    reasoning="`path + [square]` makes a new list for the inner call, so there is nothing to undo. "
    "That costs a copy at each step, so a long search shares one list instead.",
    mistakes=[
        Mistake(
            "The inner call must be given the whole path, or the knight forgets where it has been.",
            {"path + [square]": "[square]"},
            id="path-forgotten",
        ),
        Mistake(
            "The path that the inner call gets does not have the new square at its end.",
            {"path + [square]": "path"},
            id="path-not-extended",
        ),
        Mistake(
            "A path may not return to a square that it has visited.",
            {"square not in path": "True"},
            id="repeats-allowed",
        ),
        Mistake(
            "Only the square just left is ruled out. A path may not return to any earlier square.",
            {"not in path": "not in path[-2:]"},
            id="only-not-back",
        ),
        Mistake(
            "`moves` is taken for the length of the whole path. It is the number of further moves.",
            {
                "moves == 0": "moves == len(path) - 1",
                "not in path": "not in path and len(path) <= moves",
                "moves - 1)": "moves)",
            },
            id="moves-in-all",
        ),
        Mistake(
            "The moves that `path` has made already are counted towards `moves`. That is the "
            "number of further moves.",
            {"moves == 0": "len(path) > moves", "moves - 1)": "moves)"},
            id="moves-made-count",
        ),
    ],
)
