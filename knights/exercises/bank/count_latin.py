"""From the chapter "everywhere"."""

from collections.abc import Iterator
from itertools import permutations
from random import Random

from ..._support.messages import say
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from . import _draws as draws
from ._working import extensions, listed


def count_latin(table: list[list[int]]) -> int:
    grid = [line.copy() for line in table]
    side = len(grid)

    def explore(k: int) -> int:
        if k == side * side:
            return 1
        row, col = k // side, k % side
        if grid[row][col] != 0:
            return explore(k + 1)
        taken = grid[row] + [line[col] for line in grid]
        count = 0
        for digit in range(1, side + 1):
            if digit not in taken:
                grid[row][col] = digit
                count += explore(k + 1)
                grid[row][col] = 0
        return count

    return explore(0)


def _draw(dice: Random) -> Args:
    side = dice.choice([2, 3, 3, 4])
    across, down = (dice.sample(range(side), side) for _ in range(2))
    empty = draws.squares(dice, side, side, side, min(side * side, 11))
    digits = [[(a + d) % side + 1 for a in across] for d in down]
    return ([[0 if (r, c) in empty else digits[r][c] for c in range(side)] for r in range(side)],)


def _why(table: list[list[int]]) -> str:
    def next_rows(rows: list[list[int]]) -> Iterator[list[int]]:
        for line in permutations(range(1, len(table) + 1)) if len(rows) < len(table) else ():
            if all(given in (0, n) for given, n in zip(table[len(rows)], line, strict=True)):
                if all(n != row[col] for row in rows for col, n in enumerate(line)):
                    yield list(line)

    lead = say("A way keeps the given digits, and repeats none in a whole row or a whole column.")
    return listed(lead, (rows for rows in extensions([], next_rows) if len(rows) == len(table)))


EXERCISE = Exercise(
    "count_latin",
    count_latin,
    lambda: [
        ([[0]],),
        ([[1]],),
        ([[0, 0], [0, 0]],),
        ([[1, 0], [0, 2]],),
        ([[1, 0, 0], [0, 0, 0], [0, 0, 0]],),
        ([[0] * 3 for _ in range(3)],),
    ],
    draw=_draw,
    watched=Watched(([[0, 0], [0, 0]],), has_board=False),
    why=of_input(_why),
    hints=[
        "Copy the table first, row by row, so that the caller keeps the old one.",
        "Find an empty square. If there is none, you have one way. Otherwise try each digit that "
        "is not in its row or column, and add up the answers.",
    ],
    reasoning="This is Sudoku with no boxes, and with counting in place of stopping at the first "
    "answer. A proper Sudoku puzzle is one whose count is exactly 1.",
    mistakes=[
        Mistake(
            "A digit is tested against its row, but not against its column.",
            {" + [line[col] for line in grid]": ""},
            id="rows-only",
        ),
        Mistake(
            "A digit stays in the grid after its branch is finished. Write 0 there again.",
            {"                grid[row][col] = 0\n": ""},
            id="no-undo",
        ),
        Mistake(
            "A digit is tested only against the rows next to it. It must differ from its whole "
            "column.",
            {
                "for line in grid]\n        count": "for line in grid[max(row - 1, 0) : row + 2]]\n"
                "        count"
            },
            id="next-row-only",
        ),
        Mistake(
            "The choices for the empty squares are multiplied, as if they were independent. Each "
            "digit that is written takes choices from others, so write it and search on.",
            {
                "                grid[row][col] = digit\n": "",
                "                grid[row][col] = 0\n": "",
            },
            id="choices-multiplied",
        ),
    ],
)
