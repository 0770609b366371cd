"""The classic 8x8 search against recursion, and Warnsdorff's cost for each square."""

import json
from functools import partial
from typing import Any

from knights import KNIGHT, Board, backtrack, warnsdorff

from .measure import BOOK, header, peak_bytes, row, seconds


def chapter_extend() -> Any:
    """Return the recursive search exactly as the chapter on backtracking defines it."""
    cells = json.loads(next(BOOK.glob("*-backtracking.ipynb")).read_text(encoding="utf-8"))["cells"]
    sources = ("".join(cell["source"]) for cell in cells)
    names: dict[str, Any] = {}
    exec(next(source for source in sources if source.startswith("def extend(")), names)
    return names["extend"]


def on_a_grid(grid: list[list[int]], here_row: int, here_col: int, step: int) -> bool:
    """The usual textbook recursion, which calls nothing but itself."""
    if step == 64:
        return True
    for dr, dc in KNIGHT:
        r, c = here_row + dr, here_col + dc
        if 0 <= r < 8 and 0 <= c < 8 and grid[r][c] < 0:
            grid[r][c] = step
            if on_a_grid(grid, r, c, step + 1):
                return True
            grid[r][c] = -1
    return False


def main() -> None:
    grid = [[-1] * 8 for _ in range(8)]
    grid[0][0] = 0
    ours = seconds(lambda: backtrack(Board(8), progress=False))
    header("8×8 from the corner", "Seconds", "Against `backtrack`")
    for name, taken in {
        "`backtrack`": ours,
        "The chapter's `extend`": seconds(lambda: chapter_extend()(Board(8), [(0, 0)], {(0, 0)})),
        "Recursion on a bare grid": seconds(lambda: on_a_grid(grid, 0, 0, 1)),
    }.items():
        row(name, f"{taken:.1f}", f"{taken / ours:.1f}×")

    header("`warnsdorff`, Roth's tie-break", "Squares visited", "µs a square", "Bytes a square")
    for side in 100, 300, 1000:
        walk = partial(warnsdorff, Board(side), tie_break="roth")
        visited = len(walk())
        time, memory = seconds(walk) / visited, peak_bytes(walk) / visited
        row(f"{side}×{side}", f"{visited:,}", f"{time * 1e6:.1f}", f"{memory:.0f}")
