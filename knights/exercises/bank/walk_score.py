"""From the chapter "estimating"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...backtracking import backtrack
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws


def walk_score(path: list[Square], rows: int, cols: int) -> int:
    board = Board(rows, cols)
    if len(path) < len(board):
        return 0
    score = 1
    for n in range(1, len(path)):
        near = board.neighbors(path[n - 1])
        score *= len([s for s in near if s not in path[:n]])
    return score


def _draw(dice: Random) -> Args:
    path, rows, cols = draws.tour(dice, draws.TOURED[:4])
    stuck = draws.walk(dice, rows, cols)
    return dice.choice([path, path, stuck]), rows, cols


def _why(path: list[Square], rows: int, cols: int) -> str:
    board = Board(rows, cols)
    if len(path) < len(board):
        template = later("The walk has {count} of the {size} squares. Only a tour scores above 0.")
        return say(template, count=len(path), size=len(board))
    counts = [len(set(board.neighbors(s)) - set(path[:n])) for n, s in enumerate(path[:-1])]
    template = later(
        "The candidates are the neighbors that were not visited at any earlier step. Their numbers "
        "were {counts}, and the score is the product."
    )
    return say(template, counts=counts)


EXERCISE = Exercise(
    "walk_score",
    walk_score,
    lambda: [
        ([(0, 0)], 1, 1),
        ([(1, 1)], 3, 3),
        ([(0, 0), (1, 2)], 2, 3),
        (
            [
                (1, 0),
                (0, 2),
                (2, 1),
                (0, 0),
                (1, 2),
                (2, 0),
                (0, 1),
                (2, 2),
                (3, 0),
                (1, 1),
                (3, 2),
            ],
            4,
            3,
        ),
        *((list(backtrack(Board(*size))), *size) for size in [(3, 4), (4, 5), (5, 5)]),
    ],
    draw=_draw,
    why=of_input(_why),
    hints=["At each step, the chance of this move was 1 over the number of candidates."],
    reasoning="The chance of the whole walk is the product of the chances of its moves, so one "
    "over it is the product of the numbers of candidates.",
    mistakes=[
        Mistake(
            "The start is not marked as visited, so it is counted as a candidate.",
            {"path[:n]": "path[1:n]"},
            id="start-is-a-candidate",
        ),
        Mistake(
            "A walk that gets stuck is scored like a tour, but it must score 0. Compare the "
            "path's length with the number of squares.",
            {"return 0": "pass"},
            id="unfinished-scored",
        ),
        Mistake("The chances multiply. They do not add.", {"*=": "+="}, id="chances-added"),
        Mistake(
            "Count the candidates, not all the neighbors.",
            {" if s not in path[:n]": ""},
            id="all-neighbors-counted",
        ),
        Mistake(
            "Squares that the walk visits later are taken for visited already. Look only at the "
            "path so far.",
            {"path[:n]": "path[:n] + path[n + 1 :]"},
            id="future-visited",
        ),
        Mistake(
            "Only the square just left is ruled out as a candidate. Every square visited so far "
            "must be.",
            {"path[:n]": "path[:n][-2:]"},
            id="only-not-back",
        ),
    ],
)
