"""From the chapter "everywhere"."""

from random import Random

from knights import Board

from ..._support.messages import say
from ...board import Square
from ...watching.values import Args, brief
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._working import joined, rings


def fewest_moves(start: Square, goal: Square, rows: int, cols: int) -> int | None:
    board = Board(rows, cols)
    ring, seen, moves = [start], {start}, 0
    while ring:
        if goal in ring:
            return moves
        next_ring = []
        for square in ring:
            for other in board.neighbors(square):
                if other not in seen:
                    seen.add(other)
                    next_ring.append(other)
        ring, moves = next_ring, moves + 1
    return None


def _draw(dice: Random) -> Args:
    rows, cols = draws.shape(dice, 2, 7)
    return draws.square(dice, rows, cols), draws.square(dice, rows, cols), rows, cols


def _why(start: Square, goal: Square, rows: int, cols: int) -> str:
    found = rings(start, Board(rows, cols).neighbors)
    if goal in found:
        return say("One shortest way is {path}.", path=joined(found[goal]))
    return say("From {start}, only {reached} can be reached.", start=start, reached=brief([*found]))


def _deep_first(start: Square, goal: Square, rows: int, cols: int) -> int | None:
    board, far = Board(rows, cols), {start: 0}

    def explore(square: Square) -> None:
        for other in board.neighbors(square):
            if other not in far:
                far[other] = far[square] + 1
                explore(other)

    explore(start)
    return far.get(goal)


EXERCISE = Exercise(
    "fewest_moves",
    fewest_moves,
    lambda: [
        ((0, 0), (0, 0), 1, 1),
        ((0, 0), (1, 2), 2, 3),
        ((0, 0), (0, 1), 3, 3),
        ((0, 0), (1, 1), 3, 3),
        ((0, 0), (0, 3), 3, 4),
        ((0, 0), (1, 1), 8, 8),
        ((0, 0), (7, 7), 8, 8),
        ((1, 0), (4, 18), 5, 20),
        ((0, 0), (0, 3), 4, 4),
        ((0, 0), (1, 102), 2, 103),
    ],
    draw=_draw,
    why=of_input(_why),
    hints=[
        "Think of ripples. First find every square that is one move away, then two, and so on.",
        "Keep the latest ring of squares in a list, and every square seen so far in a set.",
        "If a ring comes out empty, there is nowhere new to go.",
    ],
    reasoning="This is *breadth-first search*. A square is first seen by a shortest route, so it "
    "never needs a second look, and the work is proportional to the size of the board. Tours are "
    "harder because there it matters which squares you used on the way.",
    mistakes=[
        Mistake(
            "It goes deep first, and keeps the first distance that it finds for a square. A "
            "shorter way may come later. Try all the near squares before any far one.",
            _deep_first,
            id="first-way-found",
        ),
        Mistake(
            "The count goes up for each square that the search comes to. All the squares of "
            "one ring are equally far away, so it must go up once for each ring.",
            {
                "goal in ring": "goal == ring[0]",
                "next_ring = []": "next_ring = ring[1:]",
                "square in ring": "square in ring[:1]",
            },
            id="each-square-counted",
        ),
        Mistake(
            "It counts the squares of the route, one more than its moves.",
            {"{start}, 0": "{start}, 1"},
            id="squares-counted",
        ),
        Mistake(
            "When the goal cannot be reached, return None.",
            {"return None": "return -1"},
            id="minus-one-for-none",
        ),
        Mistake(
            "When the goal cannot be reached, return None, not a count.",
            {"return None": "return moves"},
            id="count-for-none",
        ),
        Mistake(
            "The case where the knight is on the goal already, which takes 0 moves, is not "
            "handled.",
            {"if goal in ring:": "if goal in ring and moves:"},
            id="start-is-goal",
        ),
    ],
)
