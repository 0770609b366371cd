"""From the chapter "everywhere"."""

from random import Random

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args, brief
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from . import _draws as draws
from ._working import rings


def room_size(maze: list[str], start: Square) -> int:
    seen = set()

    def explore(row: int, col: int) -> None:
        if maze[row][col] != "#" and (row, col) not in seen:
            seen.add((row, col))
            for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                explore(row + dr, col + dc)

    explore(start[0], start[1])
    return len(seen)


def _winding(side: int) -> list[str]:
    """Return a maze that is one long corridor."""
    wall, corridor = "#" * side, "#" + "." * (side - 2) + "#"
    turns = wall[:-2] + ".#", "#." + wall[2:]
    inner = [turns[row // 2 % 2] if row % 2 else corridor for row in range(side - 2)]
    return [wall, *inner, wall]


def _draw(dice: Random) -> Args:
    rows, cols = draws.shape(dice, 1, 6)
    row, col = draws.square(dice, rows, cols)
    inner = [
        "".join("." if (r, c) == (row, col) or dice.random() < 0.7 else "#" for c in range(cols))
        for r in range(rows)
    ]
    wall = ["#" * (cols + 2)]
    return wall + [f"#{line}#" for line in inner] + wall, (row + 1, col + 1)


def _why(maze: list[str], start: Square) -> str:
    def beside(square: Square) -> list[Square]:
        row, col = square
        near = (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)
        return [(r, c) for r, c in near if maze[r][c] != "#"]

    template = later("Steps up, down, left and right reach {squares}. Each square counts once.")
    return say(template, squares=brief(sorted(rings(start, beside))))


def _one_sweep(maze: list[str], start: Square) -> int:
    seen = {start}
    for row, line in enumerate(maze):
        for col, mark in enumerate(line):
            near = {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            if mark != "#" and near & seen:
                seen.add((row, col))
    return len(seen)


EXERCISE = Exercise(
    "room_size",
    room_size,
    lambda: [
        (["###", "#.#", "###"], (1, 1)),
        (["######", "#..#.#", "######"], (1, 1)),
        (["####", "#.##", "##.#", "####"], (1, 1)),
        (_winding(13), (1, 1)),
    ],
    draw=_draw,
    watched=Watched((["#####", "#..##", "#.#.#", "#####"], (1, 1)), has_board=False),
    why=of_input(_why),
    hints=[
        "Search as in the maze, but with no goal. Keep every square that you enter in a set.",
        "Never take a square out of the set. The answer is its size.",
    ],
    reasoning="This is called flood fill, and a paint program uses it to fill a shape. There is "
    "no undo, because it does not matter by which way a square was reached.",
    mistakes=[
        Mistake(
            "It goes over the maze only once, from the top left. A square that it has gone past "
            "can be reached later, by a way up or to the left.",
            _one_sweep,
            id="one-sweep",
        ),
        Mistake(
            "It also moves diagonally. Only up, down, left and right are allowed.",
            {"(-1, 0)]": "(-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]"},
            id="diagonals",
        ),
        Mistake(
            "It moves only down and to the right. It must also go up and to the left.",
            {", (0, -1), (-1, 0)": ""},
            id="down-and-right",
        ),
        Mistake(
            "Every answer is 1 too small, as when the start is left out. The start counts too.",
            {"len(seen)": "len(seen) - 1"},
            id="start-left-out",
        ),
    ],
)
