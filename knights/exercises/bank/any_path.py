"""From the chapter "other-pieces"."""

from collections.abc import Mapping
from itertools import combinations, pairwise
from random import Random
from typing import Any

from knights import Board

from ..._support.messages import say
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake, Watched
from ..faults import Fault
from . import _draws as draws
from ._samples import LINE, RING, STAR, AnyGraph


def any_path(graph: AnyGraph) -> list[Any] | None:
    def extend(path: list[Any]) -> list[Any] | None:
        if len(path) == len(graph):
            return path
        for other in graph[path[-1]]:
            if other not in path:
                found = extend(path + [other])
                if found:
                    return found
        return None

    for start in graph:
        found = extend([start])
        if found:
            return found
    return None


def _visits_all(args: Args, got: Any, expected: Any) -> Fault | None:
    graph: Mapping[Any, Any] = args[0]
    if expected is None or not isinstance(got, tuple):
        return None if got is expected else Fault()
    if sorted(got, key=repr) != sorted(graph, key=repr):
        return Fault(say("The path must hold every vertex once."))
    gaps = [(a, b) for a, b in pairwise(got) if b not in graph[a]]
    if not gaps:
        return None
    return Fault(say("There is no edge from {a!r} to {b!r}.", a=gaps[0][0], b=gaps[0][1]))


def _dumbbell(first: int) -> AnyGraph:
    """Two clumps, and between them the vertex of least degree, where no such path begins."""
    edges = [*combinations("abcd", 2), *combinations("wxyz", 2), ("d", "m"), ("m", "w")]
    order = ("mabcdwxyz", "dwmabcxyz", "abcdmwxyz")[first]
    return {v: [a if b == v else b for a, b in edges if v in (a, b)] for v in order}


def _draw(dice: Random) -> Args:
    return (draws.graph(dice),)


EXERCISE = Exercise(
    "any_path",
    any_path,
    lambda: [
        ({0: []},),
        (LINE,),
        (STAR,),
        (RING,),
        *((_dumbbell(first),) for first in range(3)),
        ({0: [2, 1], 1: [0, 2], 2: [3, 0, 1], 3: [2, 4], 4: [3]},),
        ({square: Board(4, 3).neighbors(square) for square in Board(4, 3)},),
        ({0: [1, 2, 3, 4], 1: [0, 2], 2: [0, 1], 3: [0, 4], 4: [0, 3]},),  # a bow tie
        ({0: [2], 1: [4, 5], 2: [0, 3, 5], 3: [2, 4, 6], 4: [1, 3, 5], 5: [1, 2, 4], 6: [3]},),
    ],
    watched=Watched((LINE,)),
    draw=_draw,
    hints=["A path, unlike a cycle, may exist from some starts and not from others."],
    reasoning="Nothing in backtracking needed a board. The one new point is the loop over starts.",
    judge=_visits_all,
    mistakes=[
        Mistake(causes.AFTER_A_MOVE, {"len(path) == len(graph)": "1 < len(path) == len(graph)"}),
        Mistake(
            "Only one start is tried. When no path begins there, the others must be tried too.",
            {"start in graph": "start in list(graph)[:1]"},
            id="one-start-only",
        ),
        Mistake(
            "Only a vertex with the fewest neighbors is tried as the start. That is a good first "
            "guess, but when no path begins there, the others must be tried too.",
            {"start in graph": "start in [min(graph, key=lambda v: len(graph[v]))]"},
            id="least-start-only",
        ),
        Mistake(
            "Only one neighbor is ever tried from each vertex. When that leads nowhere, come back "
            "and try the next.",
            {"if found:\n" + " " * 20 + "return found": "return found"},
            id="never-backs-up",
        ),
    ],
)
