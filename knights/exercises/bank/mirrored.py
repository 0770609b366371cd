"""From the chapter "giant-boards"."""

from ...board import Square
from ..exercise import Exercise, Mistake


def mirrored(path: list[Square], width: int) -> list[Square]:
    return [(row, 2 * width - 1 - col) for row, col in path]


EXERCISE = Exercise(
    "mirrored",
    mirrored,
    lambda: [([(0, 0)], 1), ([(0, 0), (1, 2)], 3), ([(0, 0), (2, 1), (0, 2), (1, 4)], 6)],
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
    ],
)
