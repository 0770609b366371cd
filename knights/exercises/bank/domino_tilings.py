"""From the chapter "counting"."""

from random import Random

from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake

Ways = dict[frozenset[Square], int]


def domino_tilings(rows: int, cols: int) -> int:
    states: Ways = {frozenset(): 1}  # later squares that are covered already
    for row in range(rows):
        for col in range(cols):
            new: Ways = {}
            for covered, ways in states.items():
                if (row, col) in covered:
                    results = [covered - {(row, col)}]
                else:
                    results = [
                        covered | {(r, c)}
                        for r, c in [(row, col + 1), (row + 1, col)]
                        if r < rows and c < cols and (r, c) not in covered
                    ]
                for result in results:
                    new[result] = new.get(result, 0) + ways
            states = new
    return states.get(frozenset(), 0)


def _draw(dice: Random) -> Args:
    return dice.randint(1, 5), dice.randint(1, 4)


EXERCISE = Exercise(
    "domino_tilings",
    domino_tilings,
    lambda: [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (4, 4), (6, 6), (30, 4)],
    draw=_draw,
    hints=[
        "Take the squares in order. If one is not yet covered, lay a domino to the right or down.",
        "The state is the set of later squares that are already covered.",
    ],
    reasoning="This is the frontier method with a simpler state: no fragments to follow, only "
    "which squares are taken. A tall board has a short frontier, so 30×4 is quick.",
    mistakes=[
        Mistake(
            "Two dominoes overlap. The second square must be free too.",
            {" and (r, c) not in covered": ""},
            id="dominoes-overlap",
        ),
        Mistake(
            "When two choices give the same state, add their counts.",
            {"new.get(result, 0) + ways": "ways"},
            id="counts-not-added",
        ),
    ],
)
