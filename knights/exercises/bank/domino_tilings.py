"""From the chapter "counting"."""

from itertools import product
from random import Random

from ..._support.messages import say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from ._working import extensions, listed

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


def _why(rows: int, cols: int) -> str:
    squares = list(product(range(rows), range(cols)))

    def next_dominoes(laid: list[tuple[Square, Square]]) -> list[tuple[Square, Square]]:
        free = [s for s in squares if not any(s in domino for domino in laid)]
        return [((r, c), s) for r, c in free[:1] for s in [(r, c + 1), (r + 1, c)] if s in free]

    lead = say(
        "A way covers every square once, with dominoes that lie on two squares side by side."
    )
    return listed(
        lead, (laid for laid in extensions([], next_dominoes) if 2 * len(laid) == len(squares))
    )


EXERCISE = Exercise(
    "domino_tilings",
    domino_tilings,
    lambda: [(1, 1), (1, 2), (1, 4), (6, 1), (2, 2), (2, 3), (3, 3), (4, 4), (6, 6), (30, 4)],
    draw=_draw,
    why=of_input(_why),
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
            "No answer is above 1. It must count the ways, so when two choices give the same "
            "state, add their counts.",
            {"new.get(result, 0) + ways": "ways"},
            id="counts-not-added",
        ),
        Mistake(
            "It lets a flat domino run off the right edge, onto the start of the next row.",
            {"[(row, col + 1), ": "[divmod(row * cols + col + 1, cols), "},
            id="row-wraps",
        ),
        Mistake(
            "Tilings in which a domino sticks out below the board are counted too. At the end, "
            "count only the state in which nothing sticks out.",
            {"r < rows and ": "", "states.get(frozenset(), 0)": "sum(states.values())"},
            id="sticks-out",
        ),
    ],
)
