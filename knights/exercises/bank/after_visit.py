"""From the chapter "accessibility"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from .. import slips
from ..exercise import Exercise, Mistake
from ..judges import same_table
from ..reasons import of_cell
from . import _draws as draws
from ._samples import OPENINGS


def after_visit(table: list[list[int]], square: Square) -> list[list[int]]:
    board = Board(len(table), len(table[0]))
    new = [line.copy() for line in table]
    new[square[0]][square[1]] = 0
    for row, col in board.neighbors(square):
        if new[row][col] > 0:
            new[row][col] -= 1
    return new


def _visits() -> list[Args]:
    return [(Board(rows, cols).accessibility(path[:-1]), path[-1]) for rows, cols, path in OPENINGS]


_NEGATIVE = {"        if new[row][col] > 0:\n    ": ""}


def _draw(dice: Random) -> Args:
    path, rows, cols = draws.opening(dice)
    return Board(rows, cols).accessibility(path[:-1]), path[-1]


def _why(cell: Square, table: list[list[int]], square: Square) -> str:
    old = table[cell[0]][cell[1]]
    if cell == square:
        template = later("The knight lands on {cell}, so that square gets 0.")
    elif cell not in Board(len(table), len(table[0])).neighbors(square):
        template = later("{cell} is not a neighbor of {square}, so it keeps its {old}.")
    elif old == 0:
        template = later("{cell} is a neighbor of {square}, but it has 0 already, and keeps that.")
    else:
        template = later("{cell} had {old}, and loses one, because {square} is no longer a way in.")
    return say(template, cell=cell, square=square, old=old)


EXERCISE = Exercise(
    "after_visit",
    after_visit,
    _visits,
    draw=_draw,
    why=of_cell(_why),
    hints=[
        "There are two bugs. One shows in the answer: which squares have a wrong number?",
        "The other shows in `table`. A copy of a list of rows still holds the same rows.",
    ],
    reasoning="A visited neighbor is at 0 and must stay there. An unvisited neighbor is at 1 or "
    "more, since `square` was one of its ways in, so `> 0` tells them apart. And `table.copy()` "
    "copies only the outer list: each row needs its own copy.",
    judge=same_table,
    bug={**_NEGATIVE, "[line.copy() for line in table]": "table.copy()"},
    mistakes=[
        Mistake(
            "The numbers are counted afresh, as if this were the only visit. `table` already shows "
            "the earlier ones, so begin from its numbers.",
            {"[line.copy() for line in table]": "board.accessibility()"},
            id="counted-afresh",
        ),
        Mistake(
            "Visited neighbors go below 0. Only unvisited neighbors lose one.",
            _NEGATIVE,
            id="below-zero",
        ),
        Mistake(slips.CHANGES, {"[line.copy() for line in table]": "table.copy()"}),
        Mistake(
            "The visited square itself must drop to 0.",
            {"new[square[0]][square[1]] = 0": "pass"},
            id="square-not-zeroed",
        ),
    ],
)
