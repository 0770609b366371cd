"""Inputs that several exercises share."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from knights import Board

from ...backtracking import backtrack
from ...board import Square
from ...heuristics import warnsdorff
from ...tour import Tour
from ...watching.values import Args

AnyGraph = dict[Any, list[Any]]

OPENINGS = [
    (3, 4, [(0, 0)]),
    (3, 4, [(0, 0), (1, 2), (2, 0)]),
    (5, 5, [(2, 1), (3, 3)]),
    (5, 6, [(2, 1), (0, 2), (1, 4), (3, 3), (1, 2)]),
    (8, 8, [(2, 1), (3, 3), (2, 5), (4, 4), (6, 5)]),
    (8, 8, [(2, 1), (4, 2), (6, 1), (5, 3), (6, 5), (4, 4)]),
    (2, 3, [(0, 0)]),  # some squares have one door from the start
    (12, 11, [(0, 8), (1, 10), (3, 9)]),  # beyond a chessboard, and beyond one digit
]


@cache
def large_tour() -> Tour:
    """Return a tour of over 100 squares, on a board whose rows and columns reach two digits."""
    return warnsdorff(Board(12, 11))


def open_tours() -> list[Args]:
    sizes = (3, 4), (4, 5), (5, 5), (6, 6), (8, 8)
    return [(list(warnsdorff(Board(*size))), *size) for size in sizes]


RING = {0: [1, 3], 1: [0, 2], 2: [1, 3], 3: [2, 0]}


STAR = {"hub": ["a", "b", "c"], "a": ["hub"], "b": ["hub"], "c": ["hub"]}


LINE = {"middle": ["left", "right"], "left": ["middle"], "right": ["middle"]}


ORDERS: Sequence[list[int]] = [[0], [1, 0], [2, 0, 1], [1, 0, 3, 4, 2], [1, 2, 3, 0, 5, 4]]


def sample(rows: int, cols: int, start: Square = (0, 0), closed: bool = False) -> Tour:
    return backtrack(Board(rows, cols), start, closed=closed, order="warnsdorff", prune=True)
