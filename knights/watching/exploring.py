"""A short look at the search that a function makes, for the checker."""

from collections.abc import Callable
from typing import Any, Protocol

from .._support import stopwatch
from ..board import Board, Square
from .inquiries import Inquiry, watch
from .recording.programs import Calling
from .values import Args

Path = tuple[Square, ...]

SECONDS = 0.5


class Probed(Protocol):
    """Something that has a function to be watched, and a time by which that must be over."""

    @property
    def function(self) -> Callable[..., Any]: ...

    @property
    def deadline(self) -> float: ...


def explore(search: Probed, board: Board, args: Args) -> Inquiry:
    """Record and judge one call, which searches this board."""
    deadline = min(search.deadline, stopwatch.now() + SECONDS)
    return watch(Calling(search.function, args, is_rerun=True), deadline, board=board)


def paths_tried(search: Probed, rows: int, cols: int, start: Square) -> set[Path]:
    """Return the paths that a function of (rows, cols, start) holds at any moment."""
    record = explore(search, Board(rows, cols), (rows, cols, start)).record
    paths: set[Path] = set()
    path: Path = ()
    for step, square, _, _ in record.events if record else ():
        if step:
            paths.add(path := (*path[: step - 1], square))
    return paths
