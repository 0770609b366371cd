"""Covering and joining, recorded stage by stage. See the chapter "other-pieces"."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from .._support.arguments import require_board
from ..board import Board, Square, SquareLike
from ..tour import GaveUp
from .covering import Cover
from .finishing import Effort, finish

GIVES_ANSWERS = True
MAX_STAGES = 1_000


class Stage(NamedTuple):
    """What was done, to which squares, and the edges that are chosen after it.

    For "cover", "swap" and "shake", the squares make a path whose first edge was chosen, whose
    second was given up, and so on. For "drop" they are the edges' ends, two by two. For "case"
    they are a square, and the neighbors that it is to keep.
    """

    kind: str
    squares: tuple[Square, ...]
    edges: tuple[tuple[Square, Square], ...]


class _Recorder(Effort):
    def __init__(self) -> None:
        super().__init__(10**6)
        self.stages: list[Stage] = []

    def __call__(self, kind: str, cover: Cover, vertices: Sequence[int], steps: int) -> None:
        if len(self.stages) == MAX_STAGES:
            raise self.gave_up()
        chosen = (
            cover.squares_of((a, b)) for a, bs in enumerate(cover.chosen) for b in bs if a < b
        )
        edges = tuple((edge[0], edge[1]) for edge in chosen if len(edge) == 2)
        self.stages.append(Stage(kind, cover.squares_of(vertices), edges))


def stages(board: Board, start: SquareLike | None = None) -> list[Stage]:
    """Return the first thousand stages of the search for a closed tour, or for one from a start.

    There are none if a quick argument rules the tour out, or if a move need not change colour.

    >>> [stage.kind for stage in stages(Board(3, holes=[(1, 1)]))]
    ['cover', 'cover', 'cover', 'cover', 'cover', 'cover', 'cover', 'cover']
    """
    require_board(board)
    first = next(iter(board)) if start is None else board.square(start)
    with _Recorder() as recorder, suppress(GaveUp):
        finish(board, first, None if start is None else board, recorder)
    return recorder.stages
