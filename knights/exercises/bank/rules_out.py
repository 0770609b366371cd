"""From the chapter "existence"."""

from random import Random

from knights import Board

from ..._support.messages import later, say
from ...board import Square
from ...watching.values import Args
from ..exercise import Exercise, Mistake
from ..reasons import of_input
from . import _draws as draws
from ._working import rings


def rules_out(rows: int, cols: int, removed: list[Square]) -> bool:
    board = Board(rows, cols, holes=removed)
    unseen, parts = set(board), 0
    while unseen:
        parts += 1
        stack = [unseen.pop()]
        while stack:
            for other in board.neighbors(stack.pop()):
                if other in unseen:
                    unseen.remove(other)
                    stack.append(other)
    return len(removed) > 0 and parts > len(removed)


def _draw(dice: Random) -> Args:
    rows, cols = dice.choice([(3, 4), (4, 3), (3, 5), (3, 6), (4, 4), (2, 5), (4, 5)])
    return rows, cols, draws.squares(dice, rows, cols, 1, 5)


def _why(rows: int, cols: int, removed: list[Square]) -> str:
    board = Board(rows, cols, holes=removed)
    parts = {min(rings(square, board.neighbors)) for square in board}
    sizes = sorted(len(rings(square, board.neighbors)) for square in parts)
    template = later(
        "Squares removed: {count}. Parts left: {parts}, of the sizes {sizes}. A proof removes at "
        "least one square, and leaves more parts than it removes."
    )
    return say(template, count=len(removed), parts=len(parts), sizes=sizes)


EXERCISE = Exercise(
    "rules_out",
    rules_out,
    lambda: [
        (3, 4, []),
        (2, 5, []),
        (3, 4, [(0, 0)]),
        (2, 6, [(0, 0)]),  # several parts, and none of them a lone square
        (2, 8, [(0, 0), (1, 0), (0, 7)]),
        (2, 8, [(0, 0), (1, 0), (0, 7), (1, 7)]),
        (3, 4, [(1, 2), (2, 1)]),
        (4, 4, [(1, 1), (1, 2), (2, 1), (2, 2)]),
        (3, 6, [(0, 2), (2, 2)]),
        (6, 6, [(1, 2), (2, 1)]),
        (5, 5, [square for square in Board(5) if sum(square) % 2]),
        (3, 4, [(2, 1)]),
    ],
    draw=_draw,
    why=of_input(_why),
    hints=[
        "`Board(rows, cols, holes=removed)` gives what is left.",
        "To count the parts, take any square not yet seen, mark everything that it can reach, "
        "and repeat.",
    ],
    reasoning="Cutting a cycle in k places leaves at most k stretches, and each lies within one "
    "part. This one argument covers the colour proof, 4×4 and 3×6. What is hard is finding the "
    "squares to remove.",
    mistakes=[
        Mistake(
            "An empty list proves nothing: the argument needs one or more squares.",
            {"len(removed) > 0 and ": ""},
            id="none-removed",
        ),
        Mistake(
            "It says True also when there are only as many parts as squares removed. A cycle cut "
            "in k places can leave k parts.",
            {"parts >": "parts >="},
            id="equal-pieces-refused",
        ),
        Mistake(
            "That is the test for an open tour, which can have one part more.",
            {"> len(removed)": "> len(removed) + 1"},
            id="open-tour-test",
        ),
        Mistake(
            "Only squares that are left quite alone count as parts. A part can have many squares.",
            {"len(removed) > 0 and parts": "sum(not board.neighbors(s) for s in board) + 1"},
            id="lone-squares-only",
        ),
        Mistake(
            "Only squares that are left quite alone count as parts. Each larger group is a part "
            "too.",
            {"and parts >": "and sum(not board.neighbors(s) for s in board) >"},
            id="groups-not-counted",
        ),
        Mistake(
            "It asks only whether the board falls apart. Compare the parts with the squares "
            "removed.",
            {"> len(removed)": "> 1"},
            id="any-split",
        ),
        Mistake(
            "A square joins one of the parts that it touches, but it may touch several. Those are "
            "then one part, and must be merged, or too many are counted.",
            {
                "    return len(removed)": "    near = board.neighbors\n"
                "    parts = sum(min([s, *near(s)]) == s for s in board)\n"
                "    return len(removed)"
            },
            id="parts-not-merged",
        ),
    ],
)
