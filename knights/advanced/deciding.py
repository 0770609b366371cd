"""A tour, or a proof that there is none, wherever every move changes colour.

1. Cover the board with cycles. If that fails, some squares are short of edges.
2. Join the cycles by swaps. If one cycle is left, it is the tour.
3. Drop the edges that lie in no cover. If the board falls apart, there is no tour.
4. Shake the small cycles, and swap again.
5. If that does not help, take a square of the smallest cycle, and try each choice of its edges.

See the chapter "other-pieces".
"""

from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from itertools import combinations
from random import Random

from .._support.messages import Message, later
from ..board import Square
from .covering import END, Cover
from .existence import Case, Obstacle
from .joining import shake, swaps
from .narrowing import Narrowing, shortage

GIVES_ANSWERS = True
MAX_DEPTH = 150  # of cases within cases

Answer = list[Square] | Obstacle
# Is told what has just been done, to which vertices, and how many steps of work that was.
# The kinds are "cover", "swap", "drop", "shake" and "case".
Watch = Callable[[str, Cover, Sequence[int], int], None]


_EVERY_CHOICE = later(
    "An exhaustive search has ruled out every path: each of the {count} choices of edges for the "
    "square {square} ends in a shortage of edges, or in a board that falls apart."
)
_EVERY_END = later(
    "An exhaustive search has ruled out every path: each of the {count} choices of the last "
    "square ends in a shortage of edges, or in a board that falls apart."
)


class _TooManyCases(Exception):
    pass


class _Decision:
    def __init__(self, watch: Watch) -> None:
        self.watch, self.dice, self.cases_left = watch, Random(0), 0

    def fill(self, cover: Cover, colours: Container[bool]) -> list[int]:
        """Give the vertices of some colours their edges. Return a group that is short, if any."""
        for vertex in sorted(v for v in cover.short if cover.is_light[v] in colours):
            while vertex in cover.short:
                path, reached = cover.search(vertex, cover.edges[vertex], cover.short)
                if not path:
                    return reached
                cover.flip(path)
                self.watch("cover", cover, path, 1)
        return []

    def shortage(self, cover: Cover) -> Obstacle | None:
        # Taken row by row, a square always has free ones near it. END is near all, so it waits.
        waiting = {vertex for vertex in cover.short if cover.squares[vertex] is END}
        cover.short -= waiting
        self.fill(cover, (True, False))
        cover.short |= waiting
        if not (light := self.fill(cover, [True])):
            return None
        dark = self.fill(cover, [False])  # if one colour is short, so is the other
        return shortage(
            cover, dark if len(cover.squares_of(dark)) == len(dark) < len(light) else light
        )

    def join(self, cover: Cover) -> list[list[int]]:
        """Make every swap that can be made. Return the cycles that are left, the smallest first."""
        cycles, before = cover.cycles(), 0
        while len(cycles) not in (1, before):
            before = len(cycles)
            for swap in swaps(cover, cycles):
                self.watch("swap", cover, swap, 1)
            cycles = [cycle for cycle in cycles if cycle]
        return sorted(cycles, key=len)

    def shake(self, cover: Cover, cycles: list[list[int]], patience: int) -> list[list[int]]:
        """Shake and join, until `patience` rounds in a row have brought no fewer cycles."""
        fewest, rounds = len(cycles), 0
        while len(cycles) > 1 and rounds < patience:
            for cycle in cycles[:-1]:
                changed, tried = shake(cover, cycle, self.dice)
                self.watch(
                    "shake", cover, changed, 20 + tried + len(cover.squares) // len(cycles) // 4
                )
            cycles = self.join(cover)
            fewest, rounds = min(fewest, len(cycles)), 0 if len(cycles) < fewest else rounds + 1
        return cycles

    def decide(self, cover: Cover, depth: int) -> Answer:
        if obstacle := self.shortage(cover):
            return obstacle
        if len(cycles := self.join(cover)) == 1:
            return _tour(cover)
        narrowing = Narrowing(cover)
        if obstacle := narrowing.obstacle():
            return obstacle
        cover, useless = cover.copy(), narrowing.useless
        cover.drop(useless)
        self.watch("drop", cover, [v for edge in useless for v in edge], len(cover.edges))
        found = self.attempt(cover, cycles, 2, depth) if depth else self.persist(cover, cycles)
        if isinstance(found, Obstacle):
            found.tight = narrowing.tight(useless)
        return found

    def persist(self, cover: Cover, cycles: list[list[int]]) -> Answer:
        """Shaking finds a tour far sooner, but only cases prove that there is none. Take turns."""
        effort = 10
        while True:
            self.cases_left = effort
            with suppress(_TooManyCases):
                return self.attempt(cover, cycles, 2 * effort, 0)
            self.cases_left, last = effort, len(cover.squares) - 1
            if cover.squares[last] is END and len(cover.edges[last]) <= effort:
                with suppress(_TooManyCases):
                    return self.split(cover, last, (), 0)
            cycles, effort = self.join(cover), 4 * effort

    def attempt(self, cover: Cover, cycles: list[list[int]], patience: int, depth: int) -> Answer:
        cycles = self.shake(cover, cycles, patience)
        if len(cycles) == 1:
            return _tour(cover)
        cycle = set(cycles[0])
        doors = (
            v for v in cycles[0] if cover.squares[v] is not END and set(cover.edges[v]) - cycle
        )
        return self.split(cover, min(doors, key=lambda v: len(cover.edges[v])), cycle, depth)

    def split(self, cover: Cover, vertex: int, cycle: Container[int], depth: int) -> Answer:
        """Try each choice of edges for one vertex, and first those that lead out of its cycle."""
        cases, choices = [], combinations(cover.edges[vertex], cover.need[vertex])
        for kept in sorted(choices, key=lambda kept: all(other in cycle for other in kept)):
            if self.cases_left == 0 or depth == MAX_DEPTH:
                raise _TooManyCases
            self.cases_left -= 1
            case = cover.copy()
            case.drop([(vertex, other) for other in cover.edges[vertex] if other not in kept])
            self.watch("case", case, [vertex, *kept], 100 + 10 * len(cover.squares))
            found = self.decide(case, depth + 1)
            if not isinstance(found, Obstacle):
                return found
            cases.append(Case(cover.squares_of(kept), found))
        square = cover.squares[vertex]
        template = _EVERY_END if square is END else _EVERY_CHOICE
        reason = Message("every-case", template, count=len(cases), square=square)
        return Obstacle("exhausted", reason, cover.squares_of([vertex]), cases=tuple(cases))


def _tour(cover: Cover) -> list[Square]:
    return list(cover.squares_of(cover.cycles()[0]))


def decide(cover: Cover, watch: Watch) -> Answer:
    """Return a tour, or why there is none, if the graph is connected and its colours balance.

    Only `watch` can stop a long run, by raising an error.
    """
    return _Decision(watch).decide(cover, 0)
