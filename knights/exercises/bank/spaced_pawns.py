"""From the chapter "counting"."""

from itertools import product
from random import Random

from ..._support.messages import say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from ._working import extensions, listed


def spaced_pawns(rows: int, cols: int) -> int:
    states: dict[tuple[bool, ...], int] = {(False,) * cols: 1}
    for _ in range(rows):
        for col in range(cols):
            new: dict[tuple[bool, ...], int] = {}
            for latest, ways in states.items():
                is_free = not latest[col] and not (col > 0 and latest[col - 1])
                for has_pawn in [False, True] if is_free else [False]:
                    after = latest[:col] + (has_pawn,) + latest[col + 1 :]
                    new[after] = new.get(after, 0) + ways
            states = new
    return sum(states.values())


def _draw(dice: Random) -> Args:
    return dice.randint(1, 7), dice.randint(1, 4)


def _why(rows: int, cols: int) -> str:
    def later_squares(pawns: list[Square]) -> list[Square]:
        free = (s for s in product(range(rows), range(cols)) if not pawns or s > pawns[-1])
        return [(r, c) for r, c in free if (r - 1, c) not in pawns and (r, c - 1) not in pawns]

    lead = say("A way is a set of squares of which no two share a side.")
    return listed(lead, extensions([], later_squares))


def _rows_differ(rows: int, cols: int) -> int:
    lines = [n for n in range(2**cols) if not n & 2 * n]
    ways = {0: 1}
    for _ in range(rows):
        ways = {a: sum(ways[b] for b in ways if a != b or a == 0) for a in lines}
    return sum(ways.values())


EXERCISE = Exercise(
    "spaced_pawns",
    spaced_pawns,
    lambda: [
        (1, 1),
        (1, 3),
        (2, 2),
        (3, 1),
        (30, 4),
        (5, 5),
        (1, 9),
    ],
    draw=_draw,
    why=of_input(_why),
    hints=[
        "Sweep the squares in order. Which of the swept squares can still matter?",
        "Only the latest swept square of each column matters. So a state is a tuple of `cols` "
        "values, each `True` or `False`.",
    ],
    reasoning="The square above is `latest[col]`, and the square to the left is `latest[col - "
    "1]`. At the end every state is a finished board, so we add up all the counts.",
    mistakes=[
        Mistake(
            "A row is refused only if it equals the row above. It must be refused if any of its "
            "pawns has one above it.",
            _rows_differ,
            id="rows-only-differ",
        ),
        Mistake(
            "The first square of a row is taken to touch the last square of the row above.",
            {"col > 0 and ": "cols > 1 and "},
            id="row-wraps",
        ),
        Mistake(
            "Two pawns are allowed side by side in one row.",
            {" and not (col > 0 and latest[col - 1])": ""},
            id="above-only",
        ),
        Mistake(
            "Pawns that touch only at a corner are forbidden too. Only those that share a side "
            "are.",
            {
                "(False,) * cols: 1": "(False,) * (cols + 1): 1",
                "                for has_pawn": "                is_free &= not (col > 0 and "
                "latest[-1]) and not any(latest[col + 1 : cols][:1])\n                for has_pawn",
                "latest[col + 1 :]": "latest[col + 1 : cols] + (latest[col],)",
            },
            id="diagonals-forbidden",
        ),
    ],
)
