"""From the chapter "tours-at-work"."""

import math

from ..exercise import Exercise, Mistake


def nearest_first(points: list[tuple[int, int]]) -> list[tuple[int, int]]:
    route, left = points[:1], points[1:]
    while left:
        best = min(left, key=lambda point: math.dist(route[-1], point))
        route.append(best)
        left.remove(best)
    return route


EXERCISE = Exercise(
    "nearest_first",
    nearest_first,
    lambda: [
        ([(0, 0)],),
        ([(0, 0), (5, 0), (1, 0)],),
        ([(0, 0), (3, 0), (-4, 0), (7, 0)],),
        ([(2, 2), (9, 1), (0, 7), (3, 4), (8, 8), (5, 0)],),
    ],
    hints=["`min` with a `key`, as in Warnsdorff's rule. `math.dist(p, q)` is the distance."],
    reasoning="It is a greedy walk, and it has the same weakness: the points that it passes over "
    "must be fetched at the end, from far away.",
    mistakes=[
        Mistake(
            "Measure from the latest point, not from the first.",
            {"route[-1]": "route[0]"},
            id="measured-from-first",
        )
    ],
)
