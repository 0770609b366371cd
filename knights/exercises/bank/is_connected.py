"""From the chapter "other-pieces"."""

from itertools import pairwise
from random import Random

from ...watching.values import Args
from ..exercise import Exercise, Mistake
from . import _draws as draws
from ._samples import LINE, RING, AnyGraph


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
    chain: AnyGraph = {vertex: [] for vertex in range(count)}
    for a, b in pairwise(dice.sample(range(count), count)):
        chain[a].append(b)
        chain[b].append(a)
    return (chain,)


EXERCISE = Exercise(
    "is_connected",
    is_connected,
    lambda: [({0: []},), (LINE,), (RING,), (RING | LINE,), ({0: [1], 1: [0], 2: []},)],
    draw=_draw,
    hints=["On the cycle, how far from the start does it ever get?"],
    reasoning="Each newly seen vertex must go on the stack, so that its own neighbors get a turn.",
    bug={"                stack.append(other)\n": ""},
    mistakes=[
        Mistake(
            "Every vertex can have a neighbor, and the graph still be in separate parts.",
            {"len(seen) == len(graph)": "len(graph) == 1 or all(graph.values())"},
            id="isolated-only",
        )
    ],
)
