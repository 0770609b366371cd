"""From the chapter "moves"."""

from ...board import Square
from .. import causes
from ..exercise import Exercise, Mistake


def square_name(square: Square, rows: int) -> str:
    row, col = square
    return "abcdefghijklmnopqrstuvwxyz"[col] + str(rows - row)


EXERCISE = Exercise(
    "square_name",
    square_name,
    lambda: [((0, 0), 1), ((0, 0), 3), ((2, 1), 3), ((2, 3), 8), ((7, 0), 8), ((0, 9), 10)],
    hints=[
        'A string can be indexed like a list: `"abc"[1]` is `"b"`.',
        "Row 0 has the highest number, `rows`. What number does row 1 have?",
    ],
    reasoning="The name puts the column first and counts rows upwards from 1, so it differs from "
    "`(row, col)` in three ways at once.",
    mistakes=[
        Mistake(
            "Chess names count rows from the bottom, not the top.",
            {"rows - row": "row + 1"},
            id="rows-from-the-top",
        ),
        Mistake(
            "The bottom row is number 1, not 0.",
            {"rows - row": "rows - row - 1"},
            id="bottom-row-zero",
        ),
        Mistake(
            "The board need not have 8 rows. Use `rows`.",
            {"rows - row": "8 - row"},
            id="eight-rows-assumed",
        ),
        Mistake(causes.SWAPPED, {"row, col = square": "col, row = square"}),
    ],
)
