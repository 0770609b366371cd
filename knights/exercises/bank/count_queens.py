"""From the chapter "everywhere"."""

from random import Random

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake, Watched
from ..reasons import of_input
from . import _draws as draws
from ._working import extensions, listed


def count_queens(side: int, blocked: list[Square]) -> int:
    queens: list[Square] = []

    def is_safe(row: int, col: int) -> bool:
        for r, c in queens:
            if c == col or abs(r - row) == abs(c - col):
                return False
        return (row, col) not in blocked

    def explore(row: int) -> int:
        if row == side:
            return 1
        count = 0
        for col in range(side):
            if is_safe(row, col):
                queens.append((row, col))
                count += explore(row + 1)
                queens.pop()
        return count

    return explore(0)


def _draw(dice: Random) -> Args:
    side = dice.choice([1, 2, 3, 4, 4, 4, 5])
    return side, draws.squares(dice, side, side, 0, 4)


def _why(side: int, blocked: list[Square]) -> str:
    def safe(queens: list[Square]) -> list[Square]:
        row = [(len(queens), col) for col in range(side) if len(queens) < side]
        return [(r, c) for r, c in row if all(abs(c - b) not in (0, r - a) for a, b in queens)]

    whole = [queens for queens in extensions([], safe) if len(queens) == side]
    free = [queens for queens in whole if not set(queens) & set(blocked)]
    if not blocked:
        return listed(say("No two queens may share a row, a column or a diagonal."), free)
    template = later(
        "Answers with nothing blocked: {count}. Of those, {lost} must go, for using one or more "
        "blocked squares."
    )
    return listed(say(template, count=len(whole), lost=len(whole) - len(free)), free)


EXERCISE = Exercise(
    "count_queens",
    count_queens,
    lambda: [
        (1, []),
        (1, [(0, 0)]),
        (4, []),
        (4, [(0, 1)]),
        (5, [(0, 1), (3, 2)]),
        (5, [(0, 1), (0, 2), (1, 4)]),
        (6, []),
    ],
    draw=_draw,
    watched=Watched((4, [(0, 1)]), has_board=False),
    why=of_input(_why),
    hints=[
        "Begin with the search for queens. A blocked square is one more reason for a choice to "
        "fail the test.",
        "To count, return 1 from the base case, and add up what the inner calls return.",
    ],
    reasoning="Only the test changes. A search that counts never returns early, because it must "
    "see the whole tree.",
    mistakes=[
        Mistake(
            "Diagonals are tested only against the queen in the row just above. Every earlier "
            "queen attacks along them.",
            {"abs(r - row) == abs(c - col)": "abs(r - row) == abs(c - col) == 1"},
            id="next-row-only",
        ),
        Mistake(
            "Queens are put on blocked squares.",
            {"return (row, col) not in blocked": "return True"},
            id="blocked-ignored",
        ),
        Mistake(
            "Only one of the two diagonals is tested. A queen attacks along both.",
            {"abs(r - row) == abs(c - col)": "r - row == c - col"},
            id="one-diagonal",
        ),
        Mistake(
            "Only one of the two diagonals is tested. Test both.",
            {"abs(r - row) == abs(c - col)": "r + c == row + col"},
            id="other-diagonal",
        ),
        Mistake(
            "Queens also attack along diagonals.",
            {" or abs(r - row) == abs(c - col)": ""},
            id="no-diagonals",
        ),
        Mistake("Two queens may not share a column.", {"c == col or ": ""}, id="no-columns"),
        Mistake(
            "Two different diagonals are taken for one: `row - col` can be negative, and its sign "
            "matters.",
            {"abs(c - col):": "abs(c - col) or abs(r - c) == abs(row - col):"},
            id="mirrored-diagonals",
        ),
        Mistake(
            "The sums `row + col` and the differences `row - col` are kept together, so one "
            "queen's sum can meet another's difference. Keep the two directions apart.",
            {"abs(r - row) == abs(c - col)": "{r + c, r - c} & {row + col, row - col}"},
            id="diagonals-mixed",
        ),
        Mistake(
            "A blocked square shuts its whole column. It rules out only that one square.",
            {"(row, col) not in blocked": "all(c != col for _, c in blocked)"},
            id="column-blocked",
        ),
    ],
)
