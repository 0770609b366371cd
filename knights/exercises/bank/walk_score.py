"""From the chapter "counting"."""

from knights import Board

from ...backtracking import backtrack
from ...board import Square
from ..exercise import Exercise, Mistake


def walk_score(path: list[Square], rows: int, cols: int) -> int:
    board = Board(rows, cols)
    if len(path) < len(board):
        return 0
    score = 1
    for n in range(1, len(path)):
        near = board.neighbors(path[n - 1])
        score *= len([s for s in near if s not in path[:n]])
    return score


EXERCISE = Exercise(
    "walk_score",
    walk_score,
    lambda: [
        ([(0, 0)], 1, 1),
        ([(0, 0), (1, 2)], 2, 3),
        *((list(backtrack(Board(*size))), *size) for size in [(3, 4), (4, 5), (5, 5)]),
    ],
    hints=["At each step, the chance of this move was 1 over the number of candidates."],
    reasoning="The chance of the whole walk is the product of the chances of its moves, so one "
    "over it is the product of the numbers of candidates.",
    mistakes=[
        Mistake(
            "A walk that is not a tour scores 0.", {"return 0": "pass"}, id="unfinished-scored"
        ),
        Mistake("The chances multiply. They do not add.", {"*=": "+="}, id="chances-added"),
        Mistake(
            "Count the candidates, not all the neighbors.",
            {" if s not in path[:n]": ""},
            id="all-neighbors-counted",
        ),
    ],
)
