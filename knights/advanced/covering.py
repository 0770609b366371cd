"""Covering a board with cycles: give every square two edges. See the chapter "other-pieces".

An open tour is treated as a cycle too. Its first square needs only one edge, and so does its last.
If the last is not known, one more vertex, `END`, needs an edge to some square that could be it.
"""

from collections.abc import Collection, Container, Iterable, Sequence
from copy import copy
from typing import Any

from ..board import Square
from .graphs import Numbered

GIVES_ANSWERS = True
END: Any = None


class Cover:
    """A choice of edges on a graph in which every move changes colour. Vertices are numbers.

    `squares[v]` is the square of vertex v, `edges[v]` its neighbors, `chosen[v]` those that it
    is joined to, and `need[v]` how many it must have. `is_light[v]` is its colour. `END` is dark.
    """

    def __init__(self, graph: Numbered, ends: list[int] | None) -> None:
        """`ends` are where the tour may end, which is always light, or None for a closed tour."""
        self.squares, self.edges, self.start = graph.squares.copy(), graph.edges.copy(), graph.start
        light = graph.colour[ends[0] if ends else graph.start]
        self.is_light = [colour == light for colour in graph.colour]
        self.need = [2] * len(self.squares)
        if ends:
            self._open(ends)
        self.chosen: list[list[int]] = [[] for _ in self.squares]
        self.short = set(range(len(self.squares)))  # the vertices that lack an edge

    def _open(self, ends: list[int]) -> None:
        self.need[self.start] = 1
        if len(ends) == 1:
            self.need[ends[0]] = 1
            return
        extra = [len(self.squares)]
        for vertex in ends:
            self.edges[vertex] = self.edges[vertex] + extra
        self.squares.append(END)
        self.edges.append(ends)
        self.is_light.append(False)
        self.need.append(1)

    def copy(self) -> "Cover":
        other = copy(self)
        other.edges, other.short = self.edges.copy(), self.short.copy()
        other.chosen = [mates.copy() for mates in self.chosen]
        return other

    def join(self, a: int, b: int) -> None:
        for one, other in (a, b), (b, a):
            self.chosen[one].append(other)
            if len(self.chosen[one]) == self.need[one]:
                self.short.discard(one)

    def part(self, a: int, b: int) -> None:
        self.chosen[a].remove(b)
        self.chosen[b].remove(a)
        self.short.update((a, b))

    def drop(self, edges: Collection[tuple[int, int]]) -> None:
        """Take edges out of the graph. The lists are replaced, since copies share them."""
        gone = {*edges, *((b, a) for a, b in edges)}
        for a, b in edges:
            if b in self.chosen[a]:
                self.part(a, b)
        for a in {a for a, _ in gone}:
            self.edges[a] = [b for b in self.edges[a] if (a, b) not in gone]

    def search(
        self, source: int, firsts: Iterable[int], goals: Container[int]
    ) -> tuple[list[int], list[int]]:
        """Look for a path to a goal whose edges are by turns unchosen and chosen, breadth first.

        It leaves the source for one of `firsts`. Return the path, which is empty if there is
        none, and the vertices of the source's colour that were reached.
        """
        came_from, queue, chosen = {source: source}, [source], self.chosen
        for vertex in queue:
            for other in firsts if vertex == source else self.edges[vertex]:
                if other in came_from or other in chosen[vertex]:
                    continue
                came_from[other] = vertex
                if other in goals:
                    path = [other]
                    while path[-1] != source:
                        path.append(came_from[path[-1]])
                    return path[::-1], queue
                for mate in chosen[other]:  # `other` is full, but it could give up one of these
                    if mate not in came_from:
                        came_from[mate] = other
                        queue.append(mate)
        return [], queue

    def flip(self, path: Sequence[int]) -> None:
        """Along such a path, choose the unchosen edges and give up the chosen ones."""
        for n in range(1, len(path) - 1, 2):
            self.part(path[n], path[n + 1])
        for n in range(0, len(path) - 1, 2):
            self.join(path[n], path[n + 1])

    def cycles(self) -> list[list[int]]:
        """Return each cycle's vertices in order. The first cycle begins at the start."""
        seen, found = [False] * len(self.squares), []
        for vertex in [self.start, *range(len(seen))]:
            cycle = []
            while not seen[vertex]:
                seen[vertex] = True
                cycle.append(vertex)
                mates = self.chosen[vertex]
                vertex = mates[-1] if seen[mates[0]] else mates[0]
            if cycle:
                found.append(cycle)
        return found

    def squares_of(self, vertices: Iterable[int]) -> tuple[Square, ...]:
        return tuple(self.squares[v] for v in vertices if self.squares[v] is not END)
