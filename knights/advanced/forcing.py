"""A search that chooses edges, and follows up what each choice forces.

In a cycle, every square has exactly two edges. So a square with only two possible edges must use
both, a square with two chosen edges loses the rest, and no edge may close a cycle too early.
See the chapter "other-pieces".
"""

from collections.abc import Collection
from dataclasses import dataclass

from .._support.messages import say
from ..board import Square
from ..tour import GaveUp
from .graphs import Graph

GIVES_ANSWERS = True


@dataclass
class _State:
    undecided: list[frozenset[int]]  # for each vertex, the neighbors that it may yet be joined to
    chosen: list[tuple[int, ...]]
    far_end: list[int]  # for the end of a chain of chosen edges, its other end
    missing: int  # how many more edges the cycle needs

    def copy(self) -> "_State":
        return _State(self.undecided.copy(), self.chosen.copy(), self.far_end.copy(), self.missing)

    def drop(self, a: int, b: int, changed: list[int]) -> None:
        self.undecided[a] -= {b}
        self.undecided[b] -= {a}
        changed += a, b

    def choose(self, a: int, b: int, changed: list[int]) -> None:
        self.drop(a, b, changed)
        self.chosen[a] += (b,)
        self.chosen[b] += (a,)
        self.missing -= 1
        one, other = self.far_end[a], self.far_end[b]
        self.far_end[one], self.far_end[other] = other, one
        if self.missing > 1 and other in self.undecided[one]:
            self.drop(one, other, changed)
        for full in a, b:
            for spare in self.undecided[full] if len(self.chosen[full]) == 2 else ():
                self.drop(full, spare, changed)

    def settle(self, changed: list[int]) -> bool:
        """Make every forced choice. Return False if some vertex can no longer get two edges."""
        while changed:
            vertex = changed.pop()
            spare = len(self.undecided[vertex]) + len(self.chosen[vertex]) - 2
            if spare < 0:
                return False
            if spare == 0 and self.undecided[vertex]:
                self.choose(vertex, min(self.undecided[vertex]), changed)
        return True


def force(
    graph: Graph, start: Square, ends: Collection[Square], max_steps: int
) -> list[Square] | None:
    """Return a path through the whole graph from `start` to one of `ends`.

    None means that there is no such path. Raises GaveUp when the steps run out.
    """
    squares = list(graph)
    if len(squares) == 1:
        return squares if start in ends else None
    # An extra vertex, joined to the start and to the possible ends, turns the path into a cycle.
    number, home = {square: n for n, square in enumerate(squares)}, len(squares)
    beside_home = frozenset(
        number[square] for square in squares if square in ends or square == start
    )
    undecided = [
        frozenset([*map(number.__getitem__, graph[square]), *[home] * (n in beside_home)])
        for n, square in enumerate(squares)
    ]
    state = _State([*undecided, beside_home], [()] * (home + 1), list(range(home + 1)), home + 1)
    changed = list(range(home + 1))
    state.choose(home, number[start], changed)
    stack, steps = [(state, changed)], 0
    while stack:
        state, changed = stack.pop()
        if not state.settle(changed):
            continue
        if state.missing == 0:
            path = [home, number[start]]
            while len(path) <= home:
                path.append(sum(state.chosen[path[-1]]) - path[-2])
            return [squares[n] for n in path[1:]]
        steps += 30 + home // 2
        if steps > max_steps:
            raise GaveUp(say("The search for forced edges ran out of steps."))
        # Branch where the fewest options remain: first with one of its edges, then without.
        counts = [len(options) or home + 1 for options in state.undecided]
        vertex = counts.index(min(counts))
        other = min(state.undecided[vertex], key=lambda n: (counts[n], n))
        for branch, decide in (state.copy(), _State.drop), (state, _State.choose):
            changed = []
            decide(branch, vertex, other, changed)
            stack.append((branch, changed))
    return None
