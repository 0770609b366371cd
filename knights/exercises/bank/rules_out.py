"""From the chapter "existence"."""

from knights import Board

from ...board import Square
from ..exercise import Exercise, Mistake


def rules_out(rows: int, cols: int, removed: list[Square]) -> bool:
    board = Board(rows, cols, holes=removed)
    unseen, pieces = set(board), 0
    while unseen:
        pieces += 1
        stack = [unseen.pop()]
        while stack:
            for other in board.neighbors(stack.pop()):
                if other in unseen:
                    unseen.remove(other)
                    stack.append(other)
    return pieces > len(removed)


EXERCISE = Exercise(
    "rules_out",
    rules_out,
    lambda: [
        (3, 4, [(0, 0)]),
        (3, 4, [(1, 2), (2, 1)]),
        (4, 4, [(1, 1), (1, 2), (2, 1), (2, 2)]),
        (3, 6, [(0, 2), (2, 2)]),
        (6, 6, [(1, 2), (2, 1)]),
        (5, 5, [square for square in Board(5) if sum(square) % 2]),
    ],
    hints=[
        "`Board(rows, cols, holes=removed)` gives what is left.",
        "To count the pieces, take any square not yet seen, mark everything that it can reach, "
        "and repeat.",
    ],
    reasoning="Cutting a loop in k places leaves at most k stretches, and each lies within one "
    "piece. This one argument covers the colour proof, 4×4 and 3×6. What is hard is finding the "
    "squares to remove.",
    mistakes=[
        Mistake(
            "A loop cut in k places can leave k pieces. It takes more to rule it out.",
            {"pieces >": "pieces >="},
            id="equal-pieces-refused",
        ),
        Mistake(
            "That is the test for an open tour, which can have one piece more.",
            {"len(removed)": "len(removed) + 1"},
            id="open-tour-test",
        ),
    ],
)
