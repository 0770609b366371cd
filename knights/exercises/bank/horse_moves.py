"""From the chapter "other-pieces"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..judges import same_squares
from ..reasons import of_square
from . import _draws as draws
from ._working import as_move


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


def _draw(dice: Random) -> Args:
    row, col = draws.square(dice, 10, 9)
    near = [s for s in Board(10, 9) if 0 < max(abs(s[0] - row), abs(s[1] - col)) <= 2]
    return (row, col), dice.sample(near, dice.randint(0, 6))


def _why(target: Square, square: Square, pieces: list[Square]) -> str:
    if target not in Board(10, 9).neighbors(square):
        return as_move(Board(10, 9), square, target)
    if target in pieces:
        return say("A piece stands on {square}.", square=target)
    leg = tuple(a + int((b - a) / 2) for a, b in zip(square, target, strict=True))
    template = (
        later("The move to {target} begins with one straight step, to {leg}, where a piece stands.")
        if leg in pieces
        else later("The move to {target} begins with one straight step, to {leg}, which is free.")
    )
    return say(template, target=target, leg=leg)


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
    draw=_draw,
    why=of_square(_why),
    hints=["The leg is one step from the horse, in the direction in which it goes two."],
    reasoning="Now a move may be legal one way and blocked the other, because the leg lies beside "
    "the square that the horse leaves. Reversals would no longer be safe.",
    judge=same_squares(lambda square, pieces: (Board(10, 9), square)),
    mistakes=[
        Mistake(
            "No piece ever blocks the horse. Is the leg worked out rightly, and tested?",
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
        Mistake(
            "The leg is the point straight beside the horse, and not the diagonal one.",
            {
                "((row + r) // 2, col)": "((row + r) // 2, c)",
                "(row, (col + c) // 2)": "(r, (col + c) // 2)",
            },
            id="diagonal-leg",
        ),
        Mistake(
            "The board has 10 rows and 9 columns, and not 9 and 10.",
            {"Board(10, 9)": "Board(12)", "if leg not": "if r < 9 and c < 10 and leg not"},
            id="board-turned",
        ),
        Mistake(
            "The leg is taken to be the midpoint, rounded down. For a move whose short side goes "
            "up or left, that is a diagonal point. The leg is always one straight step along the "
            "long side.",
            {
                "// 2, col)": "// 2, (col + c) // 2)",
                "(row, (col + c) // 2)": "((row + r) // 2, (col + c) // 2)",
            },
            id="midpoint-leg",
        ),
        Mistake(
            "A piece beside the horse on the short side of the L blocks it too. Only the point "
            "along the long side is the leg.",
            {
                "if leg not in pieces": "short = (r, col) if leg[0] == row else (row, c)\n"
                "        if short not in pieces and leg not in pieces"
            },
            id="both-sides-block",
        ),
    ],
)
