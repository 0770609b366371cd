"""From the chapter "existence"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws


def has_closed_tour(rows: int, cols: int) -> bool:
    rows, cols = sorted([rows, cols])
    if rows % 2 == 1 and cols % 2 == 1:
        return False
    if rows in (1, 2, 4):
        return False
    return not (rows == 3 and cols in (4, 6, 8))


_SIZES = sorted(((r + 1, c + 1) for r, c in Board(12)), key=lambda size: size[0] * size[1])


_ONE_WAY = {"    rows, cols = sorted([rows, cols])\n": ""}


def _draw(dice: Random) -> Args:
    return draws.shape(dice, 1, dice.choice([16, 99]))


def _why(rows: int, cols: int) -> str:
    template = later(
        "The shorter side is {short}, and the longer is {long}. There is a closed tour unless both "
        "are odd, or the shorter is 1, 2 or 4, or it is 3 and the longer is 4, 6 or 8."
    )
    return say(template, short=min(rows, cols), long=max(rows, cols))


EXERCISE = Exercise(
    "has_closed_tour",
    has_closed_tour,
    lambda: _SIZES,
    draw=_draw,
    why=of_input(_why),
    hints=["Read the first words of the theorem again. What does it assume?"],
    reasoning="The theorem is stated for `rows <= cols`. Turning a board on its side changes "
    "nothing about its tours, so put the sides in order first.",
    bug=_ONE_WAY,
    mistakes=[
        Mistake(
            "Every board with more rows than columns is ruled out. The theorem only names the "
            "shorter side first: turn such a board round.",
            {"rows, cols = sorted([rows, cols])": "if rows > cols:\n        return False"},
            id="tall-ruled-out",
        ),
        Mistake(
            "The three small boards are ruled out only when `rows` is the 3. They have no closed "
            "tour the other way round either.",
            {**_ONE_WAY, "rows in (1, 2, 4)": "rows in (1, 2, 4) or cols in (1, 2, 4)"},
            id="three-one-way",
        ),
        Mistake(
            "The theorem's tests on the shorter side are not made on the shorter side.",
            {"cols])": "cols], reverse=True)"},
            id="larger-side-first",
        ),
        Mistake(
            "Only boards with *both* sides odd are ruled out by colour.",
            {"1 and cols": "1 or cols"},
            id="either-side-odd",
        ),
        Mistake(
            "Every board with a side of 3 is ruled out. If the other side is even, only 4, 6 and "
            "8 are exceptions: from 3×10 on there is a closed tour.",
            {"rows == 3 and cols in (4, 6, 8)": "rows == 3"},
            id="every-three",
        ),
    ],
)
