"""From the chapter "everywhere"."""

from random import Random

from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from . import _draws as draws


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


EXERCISE = Exercise(
    "count_latin",
    count_latin,
    lambda: [
        ([[0]],),
        ([[1]],),
        ([[0, 0], [0, 0]],),
        ([[1, 0], [0, 2]],),
        ([[1, 0, 0], [0, 0, 0], [0, 0, 0]],),
    ],
    draw=_draw,
    watched=Watched(([[0, 0], [0, 0]],), has_board=False),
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
    ],
)
