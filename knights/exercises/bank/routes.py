"""From the chapter "counting"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._working import extensions, joined, listed


def routes(side: int, start: Square, goal: Square, moves: int) -> int:
    board = Board(side)
    ways = {start: 1}
    for _ in range(moves):
        new: dict[Square, int] = {}
        for square, count in ways.items():
            for other in board.neighbors(square):
                new[other] = new.get(other, 0) + count
        ways = new
    return ways.get(goal, 0)


_OVERWRITES = {"new.get(other, 0) + count": "count"}


def _draw(dice: Random) -> Args:
    side = dice.randint(3, 4)
    return side, draws.square(dice, side, side), draws.square(dice, side, side), dice.randint(0, 5)


def _why(side: int, start: Square, goal: Square, moves: int) -> str:
    board = Board(side)
    begun = extensions([start], lambda way: board.neighbors(way[-1]) if len(way) <= moves else [])
    template = later("A route has exactly {moves} moves, and may come to a square again.")
    whole = (way for way in begun if way[moves:] == [goal])
    return listed(say(template, moves=moves), map(joined, whole))


EXERCISE = Exercise(
    "routes",
    routes,
    lambda: [
        (1, (0, 0), (0, 0), 0),
        (3, (0, 0), (0, 0), 0),
        (3, (0, 0), (0, 0), 2),
        (3, (1, 1), (1, 1), 2),
        (5, (0, 0), (2, 2), 4),
        (8, (0, 0), (7, 7), 30),
    ],
    draw=_draw,
    why=of_input(_why),
    hints=["What should happen when two different squares both lead to `other`?"],
    reasoning="When two routes reach the same state, their counts must be added. That merging is "
    "the whole of dynamic programming.",
    bug=_OVERWRITES,
    mistakes=[
        Mistake(
            "Each square passes on just one route. It must pass on all that reach it.",
            {"0) + count": "0) + 1"},
            id="one-route-passed-on",
        ),
        Mistake(
            "The counts of the last move stay in the new table, as if the knight could stand "
            "still. Each move's table must begin with no routes to any square.",
            {"new = {}": "new = dict(ways)"},
            id="old-counts-kept",
        ),
        Mistake(
            "Routes with fewer moves are counted too. Only those with exactly `moves` count.",
            {
                "    return ways.get(goal, 0)": "    return ways.get(goal, 0) + (routes(side, "
                "start, goal, moves - 1) if moves else 0)"
            },
            id="shorter-routes",
        ),
        Mistake(
            "A route is ended when it first comes to the goal. It may pass through the goal, and "
            "come back.",
            {
                "        new = {}\n": "        new = {}\n        if _:\n"
                "            ways.pop(goal, 0)\n"
            },
            id="stops-at-goal",
        ),
    ],
)
