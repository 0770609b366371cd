"""From the chapter "search-costs"."""

from random import Random

from ..._support.messages import later, say
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input


def tree_size(choices: int, levels: int) -> int:
    total, width = 0, 1
    for _ in range(levels):
        total += width
        width *= choices
    return total


def _draw(dice: Random) -> Args:
    return dice.randint(1, 9), dice.randint(1, 12)


def _why(choices: int, levels: int) -> str:
    template = later(
        "Each level is the one just above it times {choices}, so their sizes are {sizes}."
    )
    return say(template, choices=choices, sizes=[choices**n for n in range(levels)])


def _as_if_two(choices: int, levels: int) -> int:
    return int(2 * choices ** (levels - 1) - 1)


EXERCISE = Exercise(
    "tree_size",
    tree_size,
    lambda: [(2, 1), (0, 3), (1, 3), (2, 3), (8, 4), (8, 25)],
    draw=_draw,
    why=of_input(_why),
    hints=[
        "The first level has 1 placement. Each later level has `choices` times as many as the one "
        "above it."
    ],
    reasoning="With 2 or more choices, the last level alone is larger than all the others "
    "together. So a search spends most of its time far from the start.",
    mistakes=[
        Mistake(
            "It takes the levels above the last to have one placement fewer than the last. That "
            "holds only for two choices.",
            _as_if_two,
            id="as-if-two",
        ),
        Mistake(
            "That is the size of the last level alone. Add up all the levels.",
            {"total += width": "total = width"},
            id="last-level-only",
        ),
        Mistake(
            "The first level is the start, which is one placement.",
            {"= 0, 1": "= 0, choices"},
            id="start-not-counted",
        ),
        Mistake(
            "A new level is made from all the levels so far. Only the last level has children.",
            {"width *= choices": "width = total * choices"},
            id="total-multiplied",
        ),
        Mistake(
            "Each level has `choices` more placements than the one above. It must have `choices` "
            "times as many.",
            {"width *= choices": "width = choices * (_ + 1)"},
            id="levels-grow-evenly",
        ),
    ],
)
