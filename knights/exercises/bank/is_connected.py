"""From the chapter "other-pieces"."""

from itertools import pairwise
from random import Random

from ..._support.messages import later, say
from ...watching.values import Args, brief
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._samples import LINE, RING, AnyGraph
from ._working import joined, rings


def is_connected(graph: AnyGraph) -> bool:
    start = next(iter(graph))
    seen, stack = {start}, [start]
    while stack:
        for other in graph[stack.pop()]:
            if other not in seen:
                seen.add(other)
                stack.append(other)
    return len(seen) == len(graph)


def _draw(dice: Random) -> Args:
    if dice.random() < 0.7:
        return (draws.graph(dice, 9),)
    # A long chain, listed in no order, is out of reach of any few passes over the vertices.
    count = dice.randint(6, 24)
    return (draws.linked(range(count), pairwise(dice.sample(range(count), count))),)


def _why(graph: AnyGraph) -> str:
    first = next(iter(graph))
    found = rings(first, graph.__getitem__)
    if len(found) < len(graph):
        template = later("From {start}, only {reached} can be reached.")
        return say(template, start=repr(first), reached=brief([*found]))
    template = later("Every vertex can be reached from the first: {ways}.")
    passed = {way[-2] for way in found.values() if len(way) > 1}
    return say(template, ways="; ".join(joined(found[v]) for v in found if v not in passed))


EXERCISE = Exercise(
    "is_connected",
    is_connected,
    lambda: [({0: []},), (LINE,), (RING,), (RING | LINE,), ({0: [1], 1: [0], 2: []},)],
    draw=_draw,
    why=of_input(_why),
    hints=["On the cycle, how far from the start does it ever get?"],
    reasoning="Each newly seen vertex must go on the stack, so that its own neighbors get a turn.",
    bug={"                stack.append(other)\n": ""},
    mistakes=[
        Mistake(
            "Every vertex can have a neighbor, and the graph still be in separate parts.",
            {"len(seen) == len(graph)": "len(graph) == 1 or all(graph.values())"},
            id="isolated-only",
        ),
        Mistake(
            "It asks whether every two vertices are neighbors. It is enough that a path leads "
            "from one to the other.",
            {
                "len(seen) == len(graph)": "all(len(set(near)) == len(graph) - 1 for near in "
                "graph.values())"
            },
            id="all-joined",
        ),
    ],
)
