"""Counting cycles by a dynamic program over a frontier. See the chapter "counting".

A cycle gives every vertex two edges. We take the vertices in order, and give each its missing
edges, to later vertices. What has been chosen so far is a set of fragments, and all that matters
for the future is each later vertex's degree, and which ends belong to the same fragment. Choices
that agree on those are counted together.

A first pass looks at degrees alone, which is cheap, and drops every pattern that cannot be
completed. The second pass follows the fragments.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations
from math import prod

GIVES_ANSWERS = True
MAX_SLOTS = 32

Degrees = int  # two bits for each slot
Choice = tuple[tuple[int, ...], Degrees]  # the slots to join, and what that adds to the degrees
# Is told of each vertex: the pass, how many states it left, and how many times as many to expect
# from all the later vertices together.
Spend = Callable[[str, int, float], None]


class Sweep:
    """`later[v]` lists the neighbors that come after vertex v. `joined` is an edge to be used."""

    def __init__(self, later: list[list[int]], joined: tuple[int, ...]) -> None:
        self.later, self.joined = later, joined
        # A vertex borrows a slot while it can be on the frontier.
        self.slot = {vertex: n for n, vertex in enumerate(joined)}
        unused = [len(row) for row in later]  # how many of its edges each has yet to decide
        for row in later:
            for other in row:
                unused[other] += 1
        edges, waiting = unused.copy(), set(joined)
        self.unused: list[dict[int, int]] = []  # after each vertex, for its later neighbors
        self.bounds: list[int] = []  # how many patterns of degrees there could then be
        self.all_full: list[Degrees | None] = []  # the pattern in which nothing is left to do
        for vertex, row in enumerate(later):
            for other in [vertex, *row]:
                taken = {self.slot[each] for each in waiting}
                self.slot.setdefault(other, min(set(range(len(taken) + 1)) - taken))
                waiting.add(other)
                unused[other] -= other != vertex
            waiting.remove(vertex)
            self.unused.append({other: unused[other] for other in row})
            spans = (min(edges[v] - unused[v], 2) - max(2 - unused[v], 0) + 1 for v in waiting)
            self.bounds.append(prod(max(span, 1) for span in spans))
            is_last = len(waiting) == len(later) - vertex - 1
            self.all_full.append(sum(2 << 2 * self.slot[v] for v in waiting) if is_last else None)
        self.slots = max(self.slot.values()) + 1
        self.initial = sum(1 << 2 * self.slot[vertex] for vertex in joined)

    def _options(self, vertex: int, degrees: Degrees) -> list[Choice]:
        """Return the ways to give a vertex its two edges."""
        slot, row = self.slot, self.later[vertex]
        needs = {other: 2 - (degrees >> 2 * slot[other] & 3) for other in [vertex, *row]}
        urgent = {other for other in row if needs[other] > self.unused[vertex][other]}
        finished = (2 - needs[vertex]) << 2 * slot[vertex]
        return [
            (tuple(slot[v] for v in to), sum(1 << 2 * slot[v] for v in to) - finished)
            for to in combinations([other for other in row if needs[other]], needs[vertex])
            if urgent.issubset(to)
        ]

    def _table(self, vertex: int) -> tuple[int, Callable[[Degrees], list[Choice]]]:
        """The choices depend only on a few bits of a pattern. Return those, and the choices."""
        near = sum(3 << 2 * self.slot[other] for other in [vertex, *self.later[vertex]])
        return near, cache(partial(self._options, vertex))

    def _plan(self, spend: Spend) -> list["array[int]"]:
        """Return the patterns that can be completed, before each vertex and after the last."""
        plan = [array("Q", [self.initial])]
        for vertex, bound in enumerate(self.bounds):
            near, table = self._table(vertex)
            after = {p + change for p in plan[-1] for _, change in table(p & near)}
            plan.append(array("Q", after))
            spend("plan", len(after), sum(self.bounds[vertex + 1 :]) / bound)
        for vertex in reversed(range(len(self.later))):
            (near, table), good = self._table(vertex), set(plan[vertex + 1])
            kept = {p for p in plan[vertex] for _, change in table(p & near) if p + change in good}
            plan[vertex] = array("Q", kept)
        return plan

    def count(self, spend: Spend) -> int:
        """Count the cycles through every vertex."""
        # `mates[slot]` is the slot at the other end of its fragment, or its own if it is no end.
        mates = [1, 0] * bool(self.joined) + list(range(len(self.joined), self.slots))
        plan, layer, cycles = self._plan(spend), {self.initial: {bytes(mates): 1}}, 0
        for vertex, all_full in enumerate(self.all_full):
            (near, table), good = self._table(vertex), set(plan[vertex + 1])
            following: dict[Degrees, dict[bytes, int]] = defaultdict(dict)
            while layer:
                degrees, states = layer.popitem()
                for to, change in table(degrees & near):
                    if (after := degrees + change) in good:
                        ends = (*to, self.slot[vertex])[:2] if to else ()
                        cycles += _carry(states, ends, following[after]) * (after == all_full)
            layer = following
            to_come = sum(map(len, plan[vertex + 2 :])) / max(len(good), 1)
            spend("sweep", sum(map(len, layer.values())), to_come)
        return cycles


def _carry(states: dict[bytes, int], ends: tuple[int, ...], target: dict[bytes, int]) -> int:
    """Join two slots, if any, in each state. Return in how many ways that closes a cycle.

    One new edge joins the vertex to another. Two new edges join the others through it.
    """
    if not ends:
        for state, ways in states.items():
            target[state] = target.get(state, 0) + ways
        return 0
    (x, y), closed = ends, 0
    for state, ways in states.items():
        a, b = state[x], state[y]
        if a == y:
            closed += ways
            continue
        new = bytearray(state)
        new[x], new[y] = x, y
        new[a], new[b] = b, a
        key = bytes(new)
        target[key] = target.get(key, 0) + ways
    return closed
