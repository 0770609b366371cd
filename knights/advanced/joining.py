"""Joining a cover's cycles into one. See the chapter "other-pieces"."""

from collections.abc import Iterator
from random import Random

from .covering import END, Cover

GIVES_ANSWERS = True


def _beside(cover: Cover, a: int, b: int) -> list[int]:
    """Return [a, b, c, d, a], if b-c and d-a are chosen edges and c-d is an edge too."""
    for c in cover.chosen[b]:
        for d in cover.chosen[a]:
            if d in cover.edges[c]:
                return [a, b, c, d, a]
    return []


def swaps(cover: Cover, cycles: list[list[int]]) -> Iterator[list[int]]:
    """Join two cycles wherever they have edges side by side, and yield each swap.

    `cycles` is kept up to date, but for the order within each cycle. Those that are gone are empty.
    """
    cycle_of = [cycles[0]] * len(cover.squares)
    for cycle in cycles[1:]:
        for vertex in cycle:
            cycle_of[vertex] = cycle
    # Every swap involves a cycle other than the largest.
    for vertex in [v for cycle in sorted(cycles, key=len)[:-1] for v in cycle]:
        for other in cover.edges[vertex]:
            if cycle_of[other] is cycle_of[vertex]:
                continue
            a, b = (vertex, other) if cover.is_light[vertex] else (other, vertex)
            if swap := _beside(cover, a, b):
                cover.flip(swap)
                small, large = sorted((cycle_of[a], cycle_of[b]), key=len)
                for moved in small:
                    cycle_of[moved] = large
                large += small
                small.clear()
                yield swap


def shake(cover: Cover, cycle: list[int], dice: Random) -> tuple[list[int], int]:
    """Choose a random edge that leaves a cycle, and mend the cover round it.

    This may make more cycles or fewer. Return the vertices that changed, and how many were tried.
    """
    inside = set(cycle)
    ways_out = [
        (vertex, other)
        for vertex in cycle
        for other in cover.edges[vertex]
        if other not in inside and END not in (cover.squares[vertex], cover.squares[other])
    ]
    a, b = sorted(dice.choice(ways_out), key=lambda vertex: not cover.is_light[vertex])
    path, tried = cover.search(a, [b], cover.chosen[a])
    changed = path and [*path, a]
    cover.flip(changed)
    return changed, len(tried)
