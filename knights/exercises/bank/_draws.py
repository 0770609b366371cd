"""Ways to make up an input, which several exercises share."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import Any

from knights import Board

from ...board import Square
from ...heuristics import warnsdorff
from ._samples import AnyGraph

TOURED = [(3, 4), (4, 3), (4, 5), (5, 4), (5, 5), (5, 6), (6, 5), (3, 7), (6, 6)]


def shape(dice: Random, low: int = 1, high: int = 9) -> tuple[int, int]:
    return dice.randint(low, high), dice.randint(low, high)


def square(dice: Random, rows: int, cols: int) -> Square:
    return dice.randrange(rows), dice.randrange(cols)


def squares(dice: Random, rows: int, cols: int, low: int, high: int) -> list[Square]:
    """Return some different squares, but never all."""
    count = min(dice.randint(low, high), rows * cols - 1)
    return [divmod(number, cols) for number in dice.sample(range(rows * cols), count)]


def walk(dice: Random, rows: int, cols: int, longest: int | None = None) -> list[Square]:
    """Without a limit, the knight walks until it is stuck."""
    board, path = Board(rows, cols), [square(dice, rows, cols)]
    for _ in range(dice.randrange(longest) if longest else len(board)):
        if candidates := [s for s in board.neighbors(path[-1]) if s not in path]:
            path.append(dice.choice(candidates))
    return path


def opening(dice: Random, longest: int = 14) -> tuple[list[Square], int, int]:
    rows, cols = shape(dice, 3, 7)
    return walk(dice, rows, cols, longest), rows, cols


@cache
def _first_tour(rows: int, cols: int) -> list[Square]:
    walks = (warnsdorff(Board(rows, cols), start) for start in Board(rows, cols))
    return list(next(tour for tour in walks if tour.is_complete))


def tour(dice: Random, sizes: list[tuple[int, int]] = TOURED) -> tuple[list[Square], int, int]:
    """Return a tour and its board. Reversing its tails moves both of its ends about."""
    rows, cols = dice.choice(sizes)
    board, path = Board(rows, cols), _first_tour(rows, cols)
    for _ in range(dice.randrange(24)):
        cut = path.index(dice.choice(board.neighbors(path[-1]))) + 1
        path = (path[:cut] + path[cut:][::-1])[:: dice.choice([1, -1])]
    return list(path), rows, cols


def graph(dice: Random, most: int = 7) -> AnyGraph:
    """Return a sparse graph. Its vertices are numbers or letters, in no order."""
    count = dice.randint(2, most)
    names = dice.sample(dice.choice([range(10), "abcdefghij"]), count)
    edges = dice.randint(count - 1, 2 * count)
    return linked(names, (dice.sample(names, 2) for _ in range(edges)))


def linked(vertices: Iterable[Any], edges: Iterable[Sequence[Any]]) -> AnyGraph:
    found: AnyGraph = {vertex: [] for vertex in vertices}
    for a, b in edges:
        if b not in found[a]:
            found[a].append(b)
            found[b].append(a)
    return found


def order(dice: Random, most: int = 12) -> list[int]:
    count = dice.randint(1, most)
    return dice.sample(range(count), count)
