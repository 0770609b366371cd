"""From the chapter "existence"."""

from random import Random

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws


def colour_counts(rows: int, cols: int, holes: list[Square]) -> tuple[int, int]:
    light = (rows * cols + 1) // 2
    dark = rows * cols // 2
    for row, col in holes:
        if (row + col) % 2 == 0:
            light -= 1
        else:
            dark -= 1
    return light, dark


def _draw(dice: Random) -> Args:
    rows, cols = draws.shape(dice)
    return rows, cols, draws.squares(dice, rows, cols, 0, 5)


def _why(rows: int, cols: int, holes: list[Square]) -> str:
    light, dark = colour_counts(rows, cols, [])
    template = later(
        "The whole board has {light} light squares and {dark} dark ones. A hole is light if "
        "`row + col` is even, so the light holes are {even}, and the dark ones {odd}."
    )
    even, odd = ([hole for hole in holes if sum(hole) % 2 == rest] for rest in (0, 1))
    return say(template, light=light, dark=dark, even=even, odd=odd)


EXERCISE = Exercise(
    "colour_counts",
    colour_counts,
    lambda: [
        (1, 1, []),
        (2, 3, []),
        (3, 3, [(0, 1)]),
        (8, 8, [(0, 0), (7, 7)]),
        (10**9 + 1, 7, [(3, 5)]),
    ],
    draw=_draw,
    blanks=3,
    why=of_input(_why),
    hints=[
        "When both sides are odd, the corner's colour has the extra square.",
        "`//` rounds down.",
    ],
    reasoning="The counts come from arithmetic, so the time depends on the number of holes and not "
    "on the size of the board. With two opposite corners gone, 8×8 has 30 and 32, and no tour.",
    mistakes=[
        Mistake(
            "Light and dark are exchanged. The corner (0, 0) is light, and so is each square whose "
            "`row + col` is even. The light count comes first.",
            {"return light, dark": "return dark, light"},
            id="colours-exchanged",
        ),
        Mistake(
            "On an odd board the light squares are one more than the dark.",
            {" + 1) // 2": ") // 2"},
            id="extra-light-square-missed",
        ),
        Mistake(
            "A square's colour depends on `row + col`, not on the row alone.",
            {"(row + col) % 2": "row % 2"},
            id="colour-by-row",
        ),
        Mistake(
            "A hole is taken for light only if its row and column are both even. It is light also "
            "if both are odd.",
            {"(row + col) % 2 == 0": "row % 2 == col % 2 == 0"},
            id="even-even-only",
        ),
        Mistake(
            "Every row is taken to begin with a light square. Every other row begins with a dark "
            "one.",
            {
                "(rows * cols + 1) // 2": "rows * ((cols + 1) // 2)",
                "dark = rows * cols // 2": "dark = rows * cols - light",
            },
            id="rows-all-alike",
        ),
    ],
)
