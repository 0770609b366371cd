"""Watches a search from outside, to see which paths it tries.

A search that wrongly returns None tells us nothing, so we look at its variables as it runs.
Any list of squares that begins at the start is a path, and so is any grid of step numbers.
"""

from types import FrameType
from typing import Any, Protocol

from ..board import Square
from .guard import Run, Watcher
from .values import is_square, is_table

Path = tuple[Square, ...]


class Probed(Protocol):
    """Something that can call the function in question, briefly and under watch."""

    def probe(self, *args: Any, watch: Watcher | None = None) -> Run: ...


def paths_tried(search: Probed, rows: int, cols: int, start: Square) -> set[Path]:
    """Return the paths that a function of (rows, cols, start) holds at any moment."""
    paths: set[Path] = set()

    def watch(frame: FrameType) -> None:
        outer = (frame.f_globals.get(name, ()) for name in frame.f_code.co_names)
        for value in [*frame.f_locals.values(), *outer]:
            if type(value) in (list, tuple) and 0 < len(value) <= rows * cols:
                path = _from_grid(value, rows, cols) or _from_list(value)
                if path[:1] == (start,):
                    paths.add(path)

    search.probe(rows, cols, start, watch=watch)
    return paths


def _from_list(value: Any) -> Path:
    return tuple(map(tuple, value)) if all(map(is_square, value)) else ()


def _from_grid(value: Any, rows: int, cols: int) -> Path:
    if not is_table(value, rows, cols):
        return ()
    steps: dict[int, list[Square]] = {}
    for row in range(rows):
        for col in range(cols):
            if type(step := value[row][col]) is int and step >= 0:
                steps.setdefault(step, []).append((row, col))
    first = 0 if len(steps.get(0, ())) == 1 else 1
    path: list[Square] = []
    while len(steps.get(first + len(path), ())) == 1:
        path += steps[first + len(path)]
    return tuple(path)
