"""From the chapter "other-pieces"."""

from knights import Board

from ...board import Square
from ..exercise import Exercise, Mistake
from ..judges import same_squares


def horse_moves(square: Square, pieces: list[Square]) -> list[Square]:
    row, col = square
    found = []
    for r, c in Board(10, 9).neighbors(square):
        if abs(r - row) == 2:
            leg = ((row + r) // 2, col)
        else:
            leg = (row, (col + c) // 2)
        if leg not in pieces and (r, c) not in pieces:
            found.append((r, c))
    return found


EXERCISE = Exercise(
    "horse_moves",
    horse_moves,
    lambda: [
        ((0, 0), []),
        ((0, 0), [(2, 1)]),
        ((0, 0), [(1, 0)]),
        ((4, 4), [(4, 5), (3, 3)]),
        ((9, 8), [(9, 7)]),
    ],
    hints=["The leg is one step from the horse, in the direction in which it goes two."],
    reasoning="Now a move may be legal one way and blocked the other, because the leg lies beside "
    "the square that the horse leaves. Reversals would no longer be safe.",
    judge=same_squares(lambda square, pieces: (Board(10, 9), square)),
    mistakes=[
        Mistake(
            "The horse is never blocked. Test the leg.",
            {"leg not in pieces and ": ""},
            id="never-blocked",
        ),
        Mistake(
            "The leg lies along the long side of the L.",
            {"r - row) == 2": "r - row) == 1"},
            id="leg-on-short-side",
        ),
        Mistake(
            "The horse cannot land on another piece.",
            {" and (r, c) not in pieces": ""},
            id="lands-on-a-piece",
        ),
    ],
)
