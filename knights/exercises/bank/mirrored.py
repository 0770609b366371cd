"""From the chapter "giant-boards"."""

from random import Random

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_position
from . import _draws as draws


def mirrored(path: list[Square], width: int) -> list[Square]:
    return [(row, 2 * width - 1 - col) for row, col in path]


def _draw(dice: Random) -> Args:
    path, _, cols = draws.opening(dice, 6)
    return path, cols


def _why(index: int, path: list[Square], width: int) -> str:
    template = later(
        "The mirror stands between columns {left} and {right}. The image of {square} is in the "
        "same row, and as far behind the mirror as the square is in front."
    )
    return say(template, left=width - 1, right=width, square=path[index])


EXERCISE = Exercise(
    "mirrored",
    mirrored,
    lambda: [([], 2), ([(0, 0)], 1), ([(0, 0), (1, 2)], 3), ([(0, 0), (2, 1), (0, 2), (1, 4)], 6)],
    draw=_draw,
    why=of_position(_why),
    hints=["Column `width - 1` goes to column `width`. Where does column 0 go?"],
    reasoning="A square and its image are equally far from the mirror, so their columns always add "
    "up to `2 * width - 1`. Shifts, turns and mirrors all keep knight's moves legal.",
    mistakes=[
        Mistake(
            "That shifts the path, but does not mirror it.",
            {"2 * width - 1 - col": "col + width"},
            id="only-shifted",
        ),
        Mistake(
            "The image is one column too far to the right.",
            {"- 1 - col": "- col"},
            id="one-column-too-far",
        ),
        Mistake(
            "That mirrors the path within its own block.",
            {"2 * width": "width"},
            id="mirrored-in-place",
        ),
        Mistake(
            "The rows are mirrored. A mirror along the right border changes only the column.",
            {"(row, 2 * width - 1 - col)": "(2 * width - 1 - row, col)"},
            id="rows-mirrored",
        ),
        Mistake(
            "That shifts the path into the next block, and reads it backwards. A mirror keeps the "
            "order of the squares, and turns the columns round.",
            {
                "2 * width - 1 - col) for row, col in path": "col + width) for row, col in "
                "path[::-1]"
            },
            id="shifted-backwards",
        ),
    ],
)
