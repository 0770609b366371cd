"""From the chapter "tours-at-work"."""

import math
from itertools import combinations
from random import Random
from typing import Any

from ..._support.messages import later, say
from ...watching.values import Args, brief, squares
from ..exercise import Exercise, Mistake
from ..faults import Fault
from ..reasons import of_position
from . import _draws as draws


def nearest_first(points: list[tuple[int, int]]) -> list[tuple[int, int]]:
    route, left = points[:1], points[1:]
    while left:
        best = min(left, key=lambda point: math.dist(route[-1], point))
        route.append(best)
        left.remove(best)
    return route


def _judge(args: Args, got: Any, expected: Any) -> Fault | None:
    """Accept either choice between points that are equally near."""
    route = squares(got) or []
    is_whole = route[:1] == expected[:1] and sorted(route) == sorted(expected)
    gaps = ([math.dist(here, point) for point in route[n:]] for n, here in enumerate(route[:-1], 1))
    return None if is_whole and all(each[0] == min(each) for each in gaps) else Fault()


def _draw(dice: Random) -> Args:
    while True:  # until no two distances are equal, so that there is only one answer
        points = [(r - 20, c - 20) for r, c in draws.squares(dice, 41, 41, 2, 7)]
        lengths = [(a - c) ** 2 + (b - d) ** 2 for (a, b), (c, d) in combinations(points, 2)]
        if len(set(lengths)) == len(lengths):
            return (points,)


def _why(index: int, points: list[tuple[int, int]]) -> str:
    if index == 0:
        return say("The path begins at the first point.")
    route = nearest_first(points)
    gaps = {point: round(math.dist(route[index - 1], point), 4) for point in route[index:]}
    template = later("From {point}, the straight distances to the points that are left are {gaps}.")
    return say(template, point=route[index - 1], gaps=brief(gaps))


EXERCISE = Exercise(
    "nearest_first",
    nearest_first,
    lambda: [
        ([(0, 0)],),
        ([(0, 0), (3, 4)],),
        ([(0, 0), (5, 0), (1, 0)],),
        ([(0, 0), (3, 0), (-4, 0), (7, 0)],),
        ([(2, 2), (9, 1), (0, 7), (3, 4), (8, 8), (5, 0)],),
        ([(0, 0), (2, 0), (-2, 0), (3, 0), (-3, 0), (9, 1), (-9, 1)],),  # a tie
        ([(0, 0), (5000, 1), (5000, 0)],),  # far away, and nearly a tie
        ([(0, 0), (9000, 0), (4000, 0), (20_000, 0)],),  # the nearest is neither first nor last
    ],
    judge=_judge,
    draw=_draw,
    why=of_position(_why),
    hints=["`min` with a `key`, as in Warnsdorff's rule. `math.dist(p, q)` is the distance."],
    reasoning="It is a greedy walk, and it has the same weakness: the points that it passes over "
    "must be fetched at the end, from far away.",
    mistakes=[
        Mistake(
            "Measure from the latest point, not from the first.",
            {"route[-1]": "route[0]"},
            id="measured-from-first",
        ),
        Mistake(
            "Distance is measured along the axes. Measure it in a straight line.",
            {"math.dist(route[-1], point)": "sum(abs(a - b) for a, b in zip(route[-1], point))"},
            id="along-the-axes",
        ),
        Mistake(
            "The points are sorted once, by their distance from the origin. The nearest depends "
            "on where you are.",
            {"route[-1]": "(0, 0)"},
            id="measured-from-origin",
        ),
    ],
)
