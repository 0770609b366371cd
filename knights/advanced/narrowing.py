"""What the failure of a cover proves. See the chapter "other-pieces".

Take some squares of one colour, and count the edges that they need. Each neighbor can give them
at most two. If the neighbors can give too few, there is no tour. If they can give just enough,
the squares are *tight*: those neighbors have nothing to spare for anyone else.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from .._support.messages import Message, later
from ..board import Square
from .covering import END, Cover
from .existence import Obstacle

GIVES_ANSWERS = True

Tight = tuple[tuple[Square, ...], ...]  # each group is tight once those before it have had theirs

_SHORT = later(
    "There are {count:,} squares, such as {square}, that need {needed:,} edges between them, but "
    "their neighbors can give only {offered:,}."
)
_ONE_SHORT = later(
    "The square {square} has too few edges left: it needs {needed}, but its neighbors can give "
    "only {offered}."
)
_NOT_LAST = later(
    "The square {square} has only one neighbor, so it would have to be the last. But every move "
    "changes colour, and it has the wrong colour for the last square."
)
_APART = later(
    "The board falls apart. The neighbors of some squares have no edge to spare, and without the "
    "edges that they cannot give, a part of {count:,} squares, with {square} in it, is cut off."
)


def shortage(cover: Cover, group: list[int]) -> Obstacle:
    """Return the obstacle that a failed search has found: all the vertices that it reached."""
    wanted = Counter(other for vertex in group for other in cover.edges[vertex])
    gifts = {cover.squares[other]: min(n, cover.need[other]) for other, n in wanted.items()}
    needed = sum(cover.need[vertex] for vertex in group) - gifts.pop(END, 0)
    squares, offered = cover.squares_of(sorted(group)), sum(gifts.values())
    template = _SHORT if len(group) > 1 else _ONE_SHORT
    if (
        (len(group), offered) == (1, 1)
        and cover.squares[-1] is END
        and not cover.is_light[group[0]]
    ):
        template = _NOT_LAST
    fields = {"count": len(squares), "square": squares[0], "needed": needed, "offered": offered}
    name = "not-last" if template is _NOT_LAST else "shortage"
    return Obstacle("shortage", Message(name, template, **fields), squares)


def _reach(start: int, onward: Callable[[int], Iterable[int]], seen: list[bool]) -> list[int]:
    """Return the unseen vertices that can be reached from one, each after all that it led to."""
    found, stack, seen[start] = [], [(start, iter(onward(start)))], True
    while stack:
        for other in stack[-1][1]:
            if not seen[other]:
                seen[other] = True
                stack.append((other, iter(onward(other))))
                break
        else:
            found.append(stack.pop()[0])
    return found


class Narrowing:
    """Finds the edges that lie in no cover.

    Go from light to dark by unchosen edges, and back by chosen ones. An edge can be chosen only
    if such a walk leads round through it. So it must lie within one *zone*: a largest set of
    vertices that can all reach each other. The zones are found by Kosaraju's two passes.
    """

    def __init__(self, cover: Cover) -> None:
        self.cover, count = cover, len(cover.squares)
        seen = [False] * count
        order = [v for s in range(count) if not seen[s] for v in _reach(s, self._way(True), seen)]
        seen = [False] * count
        self.zones = [_reach(s, self._way(False), seen) for s in reversed(order) if not seen[s]]
        self.zone_of = [0] * count
        for number, zone in enumerate(self.zones):
            for vertex in zone:
                self.zone_of[vertex] = number
        largest = max(self.zones, key=len)
        self.useless = sorted(
            {
                (a, b) if cover.is_light[a] else (b, a)
                for zone in self.zones
                if zone is not largest
                for a in zone
                for b in cover.edges[a]
                if self.zone_of[a] != self.zone_of[b] and b not in cover.chosen[a]
            }
        )

    def _way(self, light: bool) -> Callable[[int], Iterable[int]]:
        """Return the steps of a walk that leaves vertices of one colour by unchosen edges."""
        edges, chosen, is_light = self.cover.edges, self.cover.chosen, self.cover.is_light
        return lambda v: (
            [other for other in edges[v] if other not in chosen[v]]
            if is_light[v] == light
            else chosen[v]
        )

    def _groups(self, edges: list[tuple[int, int]], light: bool) -> list[list[int]]:
        """Return the tight groups of one colour that rule out some useless edges."""
        onward, seen = self._way(light), [False] * len(self.zone_of)
        givers = (edge[light] for edge in edges)
        zones = {self.zone_of[v] for s in givers if not seen[s] for v in _reach(s, onward, seen)}
        rounds: dict[int, int] = {}  # a zone comes after all those that it leads to
        groups: dict[int, list[int]] = {}
        for number in sorted(zones, reverse=light):
            zone = self.zones[number]
            after = (rounds.get(self.zone_of[other], -1) for v in zone for other in onward(v))
            rounds[number] = 1 + max(after, default=-1)
            own = (vertex for vertex in zone if self.cover.is_light[vertex] == light)
            groups.setdefault(rounds[number], []).extend(own)
        return [sorted(group) for _, group in sorted(groups.items()) if group]

    def tight(self, edges: list[tuple[int, int]]) -> Tight:
        """Return the shorter of the two colours' reasons why some edges are useless."""
        squares = self.cover.squares
        options = (self._groups(edges, light) for light in (True, False))
        real = (o for o in options if all(squares[v] is not END for group in o for v in group))
        return tuple(map(self.cover.squares_of, min(real, key=lambda o: sum(map(len, o)))))

    def _parts(self) -> Iterator[list[int]]:
        """Yield the parts into which the board falls without its useless edges."""
        cover, zone_of = self.cover, self.zone_of

        def onward(v: int) -> list[int]:
            return [o for o in cover.edges[v] if zone_of[o] == zone_of[v]] + cover.chosen[v]

        seen = [square is END for square in cover.squares]
        return (_reach(s, onward, seen) for s in range(len(seen)) if not seen[s])

    def obstacle(self) -> Obstacle | None:
        """Return the obstacle, if the board falls apart."""
        part, *others = sorted(self._parts(), key=len)
        if not others:
            return None
        inside, squares = set(part), self.cover.squares_of(sorted(part))
        leaving = [
            (a, b)
            for a, b in self.useless
            if (a in inside) != (b in inside) and self.cover.squares[b] is not END
        ]
        reason = Message("falls-apart", _APART, count=len(squares), square=squares[0])
        return Obstacle("falls apart", reason, squares, self.tight(leaving))
