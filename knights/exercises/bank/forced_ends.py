"""From the chapter "accessibility"."""

from random import Random

from knights import Board

from ..._support.messages import sentences
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..judges import same_squares
from ..reasons import of_square
from . import _draws as draws
from ._samples import OPENINGS, sample
from ._working import as_move, unvisited_neighbors


# fmt: off
def forced_ends(path: list[Square], rows: int, cols: int) -> list[Square]:
    board = Board(rows, cols)
    table = board.accessibility(path)
    near = board.neighbors(path[-1])
    return [
        (row, col)
        for row, col in board
        if table[row][col] == 1 and (row, col) not in near
    ]
# fmt: on


def _draw(dice: Random) -> Args:
    if dice.random() < 0.7:
        rows, cols = draws.shape(dice, 3, 5)
        return draws.walk(dice, rows, cols, 10), rows, cols
    path, rows, cols = draws.tour(dice, draws.TOURED[:5])
    return path[: -dice.randint(1, 4)], rows, cols


def _why(square: Square, path: list[Square], rows: int, cols: int) -> str:
    board = Board(rows, cols)
    if square not in board:
        return as_move(board, square, square)
    return sentences([unvisited_neighbors(board, square, path), as_move(board, path[-1], square)])


EXERCISE = Exercise(
    "forced_ends",
    forced_ends,
    lambda: [
        *((path, rows, cols) for rows, cols, path in OPENINGS),
        ([(0, 0)], 1, 1),
        (sample(5, 5, (2, 2))[::-1][:-2], 5, 5),  # in the very middle
    ],
    draw=_draw,
    why=of_square(_why),
    hints=[
        "To pass through a square, the knight needs one door in and another door out.",
        "The knight's own square counts as visited, but it is still a way in to its neighbors.",
    ],
    reasoning="A square with one unvisited neighbor can be entered but not left, unless the knight "
    "enters it right now. A tour has only one end, so two such squares doom the path, and they "
    "appear sooner than a stranded square does.",
    judge=same_squares(lambda path, rows, cols: (Board(rows, cols), path[-1])),
    mistakes=[
        Mistake(
            "The knight is taken to stand on the first square of the path. It stands on the last.",
            {"path[-1]": "path[0]"},
            id="knight-at-the-start",
        ),
        Mistake(
            "A square next to the knight has one more way in than its number says.",
            {" and (row, col) not in near": ""},
            id="knight-is-a-door",
        ),
        Mistake(
            "Squares with 0 are visited or stranded. Keep only those with 1.",
            {"== 1": "<= 1"},
            id="zeros-kept",
        ),
        Mistake(
            "A square next to the knight with accessibility 0 has one way in, but the exercise "
            "leaves it out.",
            {
                "== 1 and (row, col) not in near": "+ ((row, col) in near) == 1",
                "if table": "if (row, col) not in path and table",
            },
            id="stranded-kept",
        ),
        Mistake(
            "The knight's neighbors are not counted as doors. They cannot be forced ends "
            "themselves, but they are unvisited, so they are doors for other squares.",
            {"accessibility(path)": "accessibility(path + board.neighbors(path[-1]))"},
            id="near-left-out",
        ),
        Mistake(
            "It leaves out the squares that touch the knight's, as for a king. A neighbor is a "
            "knight's move away.",
            {"(row, col) not in near": "max(abs(row - path[-1][0]), abs(col - path[-1][1])) > 1"},
            id="touching-squares",
        ),
    ],
)
