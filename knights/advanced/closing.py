"""Euler's repair: reverse the tail of a path, to give it a new end. See the chapter "closing"."""

import random
from collections.abc import Collection
from typing import TypeVar

from ..board import Square
from ..heuristics import ranked
from .graphs import Graph, distances

GIVES_ANSWERS = True

T = TypeVar("T")


def reverse_tail(path: list[T], pivot: T) -> list[T]:
    """Go to `pivot`, which must be a neighbor of the end, then to the end, and then backwards.

    >>> reverse_tail(list("abcde"), "b")
    ['a', 'b', 'e', 'd', 'c']
    """
    cut = path.index(pivot) + 1
    return path[:cut] + path[: cut - 1 : -1]


def wander(
    graph: Graph, opening: list[Square], ends: Collection[Square], max_steps: int
) -> list[Square] | None:
    """Return a path through the whole graph that finishes on one of `ends`, or None on giving up.

    Walk on from the opening by Warnsdorff's rule. When stuck, reverse a tail, usually the one
    that brings the end nearest to where it is wanted. That can go round in circles, so begin
    again now and then. The first square never moves. A step is about one square's worth of work.
    """

    def access(square: Square) -> int:
        return len(left.intersection(graph[square]))

    rng, steps = random.Random(0), 0
    while steps < max_steps:
        path, left = list(opening), set(graph).difference(opening)
        opening, distance, patience = opening[:1], None, 10 * len(graph)
        while patience and steps < max_steps:
            steps += 10
            if options := [square for square in graph[path[-1]] if square in left]:
                luck = {square: rng.random() for square in options}
                path.append(ranked(options, access, luck.get)[0])
                left.remove(path[-1])
                distance = None
                continue
            if not left and path[-1] in ends:
                return path
            if distance is None:
                distance = distances(graph, sorted(left or ends))
                steps += len(graph)
            new_end = {pivot: path[path.index(pivot) + 1] for pivot in graph[path[-1]]}
            score = {
                pivot: distance.get(end, len(graph)) + rng.expovariate(0.7)
                for pivot, end in new_end.items()
                if end != path[-1]
            }
            if not score:
                break
            path = reverse_tail(path, min(score, key=score.__getitem__))
            steps, patience = steps + len(path) // 10, patience - 1
    return None
