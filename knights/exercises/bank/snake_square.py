"""From the chapter "giant-boards"."""

from random import Random

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input


def snake_square(k: int, cols: int) -> Square:
    row, along = divmod(k, cols)
    return (row, along) if row % 2 == 0 else (row, cols - 1 - along)


def _draw(dice: Random) -> Args:
    return dice.randrange(60), dice.randint(1, 9)


def _why(k: int, cols: int) -> str:
    template = later(
        "Index {k} comes after {row} full rows, and {along} more squares. Even rows run from "
        "column 0, and odd rows back from column {last}."
    )
    return say(template, k=k, row=k // cols, along=k % cols, last=cols - 1)


EXERCISE = Exercise(
    "snake_square",
    snake_square,
    lambda: [(k, 3) for k in range(9)] + [(2, 1), (10**17 + 1005, 1000), (10**18 - 1, 7)],
    draw=_draw,
    why=of_input(_why),
    hints=["`divmod(k, cols)` gives the number of whole rows, and how far along the next one."],
    reasoning="No loop is needed, so the size of `k` does not matter. Use `//` or `divmod`, never "
    "`/`: a float cannot hold such large numbers exactly.",
    mistakes=[
        Mistake(
            "Every other row runs from right to left.", {"row % 2 == 0": "True"}, id="no-turning"
        ),
        Mistake(
            "The last column is `cols - 1`.",
            {"cols - 1 - along": "cols - along"},
            id="last-column-off-by-one",
        ),
        Mistake(
            "`/` makes a float, which rounds huge numbers. Use `//`.",
            {"divmod(k, cols)": "int(k / cols), k % cols"},
            id="float-division",
        ),
        Mistake(
            "The first row runs from left to right. Here the odd and even rows are the wrong way "
            "round.",
            {"== 0": "== 1"},
            id="turns-first",
        ),
    ],
)
