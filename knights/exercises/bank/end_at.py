"""From the chapter "closing"."""

from random import Random
from typing import Any

from knights import Board

from ..._support.messages import say
from ...board import Square
from ...heuristics import warnsdorff
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake
from ..faults import Fault, show_path, tour_fault
from . import _draws as draws


def end_at(path: list[Square], rows: int, cols: int, goal: Square) -> Any:
    board = Board(rows, cols)
    queue, seen = [path], {tuple(path)}
    for tour in queue:
        if tour[-1] == goal:
            return tour
        for pivot in board.neighbors(tour[-1]):
            cut = tour.index(pivot) + 1
            new = tour[:cut] + tour[cut:][::-1]
            if tuple(new) not in seen:
                seen.add(tuple(new))
                queue.append(new)


def _ends_right(args: Args, got: Any, expected: Any) -> Fault | None:
    path, rows, cols, goal = args
    board = Board(rows, cols)
    fault = Fault() if got is None else tour_fault(board, got, path[0])
    if not fault and got[-1] != goal:
        fault = Fault(say("The tour ends on {square}.", square=got[-1]), show_path(board, got))
    wanted = say("a tour from {start} to {goal}", start=path[0], goal=goal)
    return fault and Fault(fault.text, fault.picture, expected=wanted)


_TELLING = (11, 128, 270, 2742)  # seeds of goals that few series of reversals reach
_ROUNDABOUT = (24, (4, 5)), (35, (1, 2))  # the way to these passes one end twice


def _draw(dice: Random) -> Args:
    path, rows, cols = draws.tour(dice, [(4, 5), (5, 5), (3, 7), (5, 6)])
    moved = path
    for _ in range(dice.randint(1, 2)):
        cut = moved.index(dice.choice(Board(rows, cols).neighbors(moved[-1]))) + 1
        moved = moved[:cut] + moved[cut:][::-1]
    return path, rows, cols, moved[-1]


EXERCISE = Exercise(
    "end_at",
    end_at,
    lambda: (
        [
            (path, 6, 6, goal)
            for path in [list(warnsdorff(Board(6)))]
            for goal in [path[-1], (0, 1), (2, 3), (5, 0), (0, 5)]
        ]
        + [_draw(Random(seed)) for seed in _TELLING]
        + [(*draws.tour(Random(seed), [(5, 6)]), goal) for seed, goal in _ROUNDABOUT]
    ),
    draw=_draw,
    hints=[
        "Random pivots will get there. For the fewest reversals, try them all in rings, as in "
        "the exercise `fewest_moves`.",
        "A list cannot go in a set, but `tuple(path)` can.",
    ],
    reasoning="This is breadth-first search again, on a new graph: its vertices are whole tours, "
    "and its edges are reversals. Remembering the tours seen means that it cannot go in circles.",
    judge=_ends_right,
    mistakes=[
        Mistake(
            "Only the tours that one reversal gives are tried. A goal may need several in a row, "
            "so go on from each new tour.",
            {"if tuple(new) not in seen": "if tour is path and tuple(new) not in seen"},
            id="one-reversal",
        ),
        Mistake(causes.AFTER_A_MOVE, {"tour[-1] == goal": "tour is not path and tour[-1] == goal"}),
        Mistake(
            "It remembers the ends that it has seen. Two tours with the same end can lead to "
            "different places, so remember whole tours.",
            {"{tuple(path)}": "{path[-1]}", "tuple(new)": "new[-1]"},
            id="ends-remembered",
        ),
        Mistake(
            "The tour is returned unchanged.", {"tour[-1] == goal": "True"}, id="tour-unchanged"
        ),
        Mistake(
            "The pivot must stay where it is: cut just after it.",
            {"(pivot) + 1": "(pivot)"},
            id="pivot-reversed",
        ),
    ],
)
