"""From the chapter "other-pieces"."""

from ...board import Move
from ..exercise import Exercise, Mistake
from ..judges import any_order


def leaper_moves(a: int, b: int) -> list[Move]:
    moves = set()
    for down, across in [(a, b), (b, a)]:
        for dr in [down, -down]:
            for dc in [across, -across]:
                moves.add((dr, dc))
    return list(moves)


EXERCISE = Exercise(
    "leaper_moves",
    leaper_moves,
    lambda: [(1, 2), (2, 3), (0, 1), (2, 2)],
    hints=[
        "There are two ways to lay the leap, and two signs for each part.",
        "A set drops repeats.",
    ],
    reasoning="When one part is 0, or both are equal, the eight combinations hold only four "
    "different moves. A repeat would make a search count every tour many times over.",
    judge=any_order,
    mistakes=[
        Mistake(
            "Some moves are listed twice.", {"set()": "[]", ".add": ".append"}, id="moves-repeated"
        ),
        Mistake(
            "The leap can lie either way: (a, b) or (b, a).",
            {", (b, a)]": "]"},
            id="one-way-of-lying",
        ),
    ],
)
