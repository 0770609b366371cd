"""Pieces of the working behind an answer, which several exercises share."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from knights import Board

from ..._support.messages import later, say, sentences
from ...board import Square
from ...tour import offset

SHOWN = 8  # items in a list of examples

Way = list[Any]


def extensions(way: Way, choices: Callable[[Way], Iterable[Any]]) -> Iterator[Way]:
    """Yield a list, and all that grow from it by one choice after another."""
    yield way
    for choice in choices(way):
        yield from extensions([*way, choice], choices)


def paths(board: Board, path: list[Square], longest: int) -> Iterator[Way]:
    def candidates(way: Way) -> list[Square]:
        return [s for s in board.neighbors(way[-1]) if s not in way and len(way) < longest]

    return extensions(path, candidates)


def rings(first: Any, neighbors: Callable[[Any], Iterable[Any]]) -> dict[Any, Way]:
    """Return a shortest way to everything that can be reached, the nearest first."""
    found, queue = {first: [first]}, [first]
    for item in queue:
        for other in neighbors(item):
            if other not in found:
                found[other] = [*found[item], other]
                queue.append(other)
    return found


def joined(items: Iterable[Any], sign: str = "→") -> str:
    return f" {sign} ".join(map(str, items))


def listed(rule: str, items: Iterable[Any]) -> str:
    """Say what a right answer counts, and show those things."""
    some = [str(item) for item in islice(items, SHOWN + 1)]
    if not some:
        return sentences([rule, say("For this input there is not one, so the answer is 0.")])
    if some == ["[]"]:
        return sentences([rule, say("Only the empty one counts, so the answer is 1.")])
    template = (
        later("These count: {items}.")
        if len(some) <= SHOWN
        else later("These are the first few that count: {items}.")
    )
    return sentences([rule, say(template, items="; ".join(some[:SHOWN]))])


def as_move(board: Board, source: Square, target: Square) -> str:
    """Say whether a knight can go from one square to another, if nothing is in its way."""
    if target in board.holes:
        template = later("{target} is a hole, and so not a square of the board.")
    elif target not in board:
        template = later("{target} is off the board, whose last square is {corner}.")
    elif target in board.neighbors(source):
        template = later("From {source} to {target} is the offset {offset}, a knight's move.")
    else:
        template = later("From {source} to {target} is the offset {offset}, not a knight's move.")
    corner = board.rows - 1, board.cols - 1
    return say(template, source=source, target=target, corner=corner, offset=offset(source, target))


def unvisited_neighbors(board: Board, square: Square, visited: list[Square]) -> str:
    if square in visited:
        return say("{square} is visited, so its accessibility is 0.", square=square)
    free = [s for s in board.neighbors(square) if s not in visited]
    template = later("The unvisited neighbors of {square} are {free}, so it has accessibility {n}.")
    return say(template, square=square, free=free, n=len(free))


def climbs(stairs: int, strides: list[int]) -> str:
    begun = extensions([], lambda way: [n for n in strides if sum(way) + n <= stairs])
    template = later("A climb is a list of strides that add up to {stairs}. Their order matters.")
    return listed(say(template, stairs=stairs), (way for way in begun if sum(way) == stairs))
