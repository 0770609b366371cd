"""Pictures of cycles, and of the stages by which they are chosen and joined."""

from collections.abc import Iterable, Iterator
from itertools import cycle, pairwise

from .._support.messages import later, say
from ..advanced.graphs import Graph, distances
from ..advanced.stages import Stage, stages
from ..board import Board, Square
from .picture import Picture
from .svg import Line, draw

Edge = tuple[Square, Square]

_CAPTIONS = {
    "cover": later(
        "The square with the ? lacks an edge, and its other neighbors are full. The green edges "
        "are chosen, and the red ones given up."
    ),
    "swap": later("A swap: the green edges take the place of the red ones. Cycles left: {cycles}."),
    "shake": later("No swap fits, so a small cycle is shaken. Cycles now: {cycles}."),
}


def _groups(edges: Iterable[Edge]) -> list[set[Square]]:
    """Return the squares of each cycle or path, the largest first."""
    graph: Graph = {}
    for a, b in edges:
        graph.setdefault(a, []).append(b)
        graph.setdefault(b, []).append(a)
    found: list[set[Square]] = []
    for square in graph:
        if not any(square in group for group in found):
            found.append(set(distances(graph, [square])))
    return sorted(found, key=len, reverse=True)


def draw_cycles(
    board: Board, edges: Iterable[Edge], caption: str = "", description: str = ""
) -> Picture:
    """Draw some edges. Each cycle has its own letter, and the largest is blue."""
    edges = list(edges)
    lines: list[Line] = []
    labels: dict[Square, str] = {}
    for n, group in enumerate(_groups(edges)):
        role = ("candidate", "other")[n % 2] if n else "path"
        lines += [(a, b, role) for a, b in edges if a in group]
        labels |= dict.fromkeys(group, chr(ord("A") + n % 26))
    return draw(board, lines=lines, labels=labels, caption=caption, description=description)


def _draw_change(board: Board, stage: Stage) -> Picture:
    changes = zip(pairwise(stage.squares), cycle(["start", "fault"]))
    return draw(
        board,
        lines=[*stage.edges, *((a, b, role) for (a, b), role in changes)],
        labels={stage.squares[0]: "?"} if stage.kind == "cover" else None,
        marks=dict.fromkeys(stage.squares, "candidate"),
        description=say(_CAPTIONS[stage.kind], cycles=len(_groups(stage.edges))),
    )


def story(board: Board) -> Iterator[Picture]:
    """Yield the stages of the search for a closed tour, but for those that only add one edge."""
    found = stages(board)
    for stage, following in zip(found, [*found[1:], None], strict=False):
        if stage.kind == "case":
            return
        if stage.kind != "drop" and len(stage.squares) > 2:
            yield _draw_change(board, stage)
        is_filling = stage.kind == "cover" and following and following.kind == "cover"
        if len(stage.edges) == board.size and stage.kind != "drop" and not is_filling:
            caption = later("Every square has two edges. Cycles: {cycles}.")
            words = say(caption, cycles=len(_groups(stage.edges)))
            yield draw_cycles(board, stage.edges, description=words)
