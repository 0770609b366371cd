"""From the chapter "other-pieces"."""

from collections import Counter
from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws


def spare_edges(board: Board, group: list[Square]) -> int:
    offered = 0
    for square in board:
        links = [s for s in board.neighbors(square) if s in group]
        offered += min(len(links), 2)
    return offered - 2 * len(group)


def _draw(dice: Random) -> Args:
    board, colour = Board(*draws.shape(dice, 3, 5)), dice.randrange(2)
    alike = [square for square in board if sum(square) % 2 == colour]
    return board, dice.sample(alike, dice.randint(1, len(alike)))


def _why(board: Board, group: list[Square]) -> str:
    links = Counter(other for square in group for other in board.neighbors(square))
    template = later(
        "Each neighbor gives an edge to every square of the group that it touches, but at most 2 "
        "in all: {given}. The group needs {needed}."
    )
    return say(template, given={s: min(n, 2) for s, n in links.items()}, needed=2 * len(group))


EXERCISE = Exercise(
    "spare_edges",
    spare_edges,
    lambda: [
        (Board(3), [(1, 1)]),
        (Board(4), [(0, 0), (3, 3)]),
        (Board(3, 6), [(0, 0), (1, 1), (2, 0)]),
    ],
    draw=_draw,
    why=of_input(_why),
    hints=[
        "The group needs two edges for each of its squares.",
        "Go through every square of the board, and count its edges to the group. It can give that "
        "many, but never more than two.",
    ],
    reasoning="An answer below 0 is a shortage, and proves that there is no cycle. An answer of "
    "exactly 0 means that the neighbors have nothing to spare, which is how the solver finds "
    "edges that can be dropped.",
    mistakes=[
        Mistake(
            "A neighbor can give at most two edges, however many it has to the group.",
            {"min(len(links), 2)": "len(links)"},
            id="no-limit",
        ),
        Mistake(
            "A neighbor with one edge to the group can give only that one.",
            {"min(len(links), 2)": "2 * bool(links)"},
            id="always-two",
        ),
        Mistake(
            "The limit of 2 is put on what each square of the group gets. It belongs on what each "
            "neighbor gives.",
            {"square in board:": "square in group:", " if s in group": ""},
            id="limit-on-the-group",
        ),
    ],
)
