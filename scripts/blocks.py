"""Write the table of blocks that `knights.advanced.stitching` joins: `python -m scripts.blocks`.

A block needs an edge beside each corner at which a neighbor will be attached. To force
a path along such an edge, put an extra vertex in the middle of it.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from pathlib import Path

from knights import KNIGHT, Board
from knights.advanced import tables
from knights.advanced.closing import wander
from knights.advanced.forcing import force
from knights.board import Square

Edge = tuple[Square, Square]


@dataclass(frozen=True)
class Need:
    """A path through a board, with a given start, end (if any) and edges."""

    kind: str
    board: Board
    start: Square
    end: Square | None
    edges: list[Edge]

    @property
    def key(self) -> str:
        return f"{self.kind} {self.board.rows}x{self.board.cols} {self.start[0]},{self.start[1]}"


def right_edge(rows: int, cols: int) -> Edge:
    """The edge beside the two ends of a piece that stands to the right."""
    return ((2, cols - 1), (0, cols - 2)) if rows == 3 else ((1, cols - 2), (3, cols - 1))


def half_turn(edges: list[Edge], rows: int, cols: int) -> list[Edge]:
    return [
        ((rows - 1 - a, cols - 1 - b), (rows - 1 - c, cols - 1 - d)) for (a, b), (c, d) in edges
    ]


def needs() -> Iterator[Need]:
    for rows, cols in product(range(5, 11), repeat=2):
        if rows * cols % 2 == 0:
            edges = [right_edge(rows, cols)] * (cols == 6)
            edges += [((rows - 2, 1), (rows - 1, 3))] * (rows == 6)
            yield Need("loop", Board(rows, cols), (0, 0), (2, 1), edges)
    for rows, cols in product((5, 7, 9, 11), repeat=2):
        below = (rows - 2, cols - 2), (rows - 1, cols - 4)
        edges = [right_edge(rows, cols)] * (cols > 5) + [below] * (rows > 5)
        edges += half_turn(edges, rows, cols)
        for start in Board(rows, cols):
            if sum(start) % 2 == 0:
                yield Need("centre", Board(rows, cols), start, None, edges)
    for cols in 9, 10, 11, 12:
        edges = [right_edge(3, cols), *half_turn([right_edge(3, cols)], 3, cols)]
        for start in [s for s in Board(3, cols) if sum(s) % 2 == 0] if cols % 2 else [(0, 0)]:
            yield Need("centre", Board(3, cols), start, None if cols % 2 else (1, 2), edges)
    for cols in 5, 6, 7, 8:
        edges = [right_edge(4, cols), ((2, cols - 2), (0, cols - 1))]
        for start in product((0, 3), range(cols)):
            yield Need("centre", Board(4, cols), start, None, edges + half_turn(edges, 4, cols))
    yield Need("strip", Board(3, 4), (0, 0), (1, 0), [right_edge(3, 4)])
    half = Board(4, holes=[(row, col) for row, col in Board(4) if (row < 2) != (col % 2 == 0)])
    yield Need("strip", half, (0, 0), (1, 0), [right_edge(4, 4)])


def directions(need: Need) -> str:
    graph = {square: need.board.neighbors(square) for square in need.board}
    ends = {need.end} if need.end else set(graph)
    for n, (a, b) in enumerate(need.edges):
        graph[-1, n] = [a, b]
        graph[a][graph[a].index(b)] = graph[b][graph[b].index(a)] = -1, n
    found = wander(graph, [need.start], ends, 200_000) or force(graph, need.start, ends, 10**7)
    if found is None:
        raise SystemExit(f"There is no path for {need.key}.")
    path = [square for square in found if square in need.board]
    return "".join(str(KNIGHT.index((c - a, d - b))) for (a, b), (c, d) in pairwise(path))


def main() -> None:
    table = {need.key: directions(need) for need in needs()}
    path = Path(tables.__file__).with_name("blocks.json")
    path.write_text(json.dumps(table, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
