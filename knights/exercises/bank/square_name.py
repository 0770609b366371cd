"""From the chapter "moves"."""

from random import Random

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws


def square_name(square: Square, rows: int) -> str:
    row, col = square
    return "abcdefghijklmnopqrstuvwxyz"[col] + str(rows - row)


def _draw(dice: Random) -> Args:
    rows = dice.randint(1, 30)
    return draws.square(dice, rows, 26), rows


def _why(square: Square, rows: int) -> str:
    template = later(
        "Column {col} has the letter {letter}. The rows are numbered from {rows} at the top down "
        "to 1, so row {row} has the number {number}."
    )
    name = square_name(square, rows)
    return say(template, row=square[0], col=square[1], rows=rows, letter=name[0], number=name[1:])


EXERCISE = Exercise(
    "square_name",
    square_name,
    lambda: [
        ((0, 0), 1),
        ((0, 0), 3),
        ((2, 1), 3),
        ((2, 3), 8),
        ((7, 0), 8),
        ((0, 9), 10),
        ((3, 25), 120),
    ],
    draw=_draw,
    why=of_input(_why),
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
        Mistake(
            "The number comes first. A name is the letter and then the number.",
            {" + str(rows - row)": "", "return ": "return str(rows - row) + "},
            id="number-first",
        ),
        Mistake(
            "Only the letters a to h are there, but a board may have 26 columns.",
            {"ijklmnopqrstuvwxyz": ""},
            id="eight-letters",
        ),
    ],
)
