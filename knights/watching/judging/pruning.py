"""Paths that can never be finished: how to tell, and how long a search takes to find that out."""

import random

from ...board import Board, Square
from ..audit import neighbors_on

_SAMPLE = 300  # paths kept at each depth


def cut_off(board: Board, path: list[Square]) -> list[Square]:
    """Return what dooms a path: a square that cannot be reached, or two that must each be last."""
    neighbors = neighbors_on(board)
    free = set(neighbors).difference(path)
    reached, frontier = set[Square](), {path[-1]}
    while frontier := {n for square in frontier for n in neighbors[square] & free} - reached:
        reached |= frontier
    doors = free | {path[-1]}
    ends = sorted(square for square in free if len(neighbors[square] & doors) < 2)
    return sorted(free - reached)[:1] or (ends[:2] if len(ends) > 1 else [])


def branch_size(board: Board, path: list[Square]) -> float:
    """Estimate the placements below a path, from a random sample of the paths at each depth."""
    neighbors, dice = neighbors_on(board), random.Random(0)
    level, weight, total = [(path[-1], frozenset(path))], 1.0, 0.0
    while children := [(n, seen) for end, seen in level for n in sorted(neighbors[end] - seen)]:
        total += weight * len(children)
        kept = dice.sample(children, min(_SAMPLE, len(children)))
        weight *= len(children) / len(kept)
        level = [(square, seen | {square}) for square, seen in kept]
    return total
