"""From the chapter "warnsdorff"."""

from random import Random
from typing import Any

from knights import Board

from ..._support.messages import Message, later, say
from ...board import Square
from ...watching.values import Args, plain
from .. import slips
from ..exercise import Exercise, Mistake, Watched
from ..faults import Fault
from ..trials import Evidence
from . import _draws as draws
from . import find_tour


def sure_tour(rows: int, cols: int, start: Square) -> list[Square] | None:
    board = Board(rows, cols)
    path, visited = [start], {start}

    def candidates(square: Square) -> list[Square]:
        return [s for s in board.neighbors(square) if s not in visited]

    def ranked(square: Square) -> list[Square]:
        return sorted(candidates(square), key=lambda s: len(candidates(s)))

    untried = [ranked(start)]
    while path and len(path) < len(board):
        if untried[-1]:
            square = untried[-1].pop(0)
            path.append(square)
            visited.add(square)
            untried.append(ranked(square))
        else:
            visited.remove(path.pop())
            untried.pop()
    return path or None


def _first_found(args: Args, got: Any, expected: Any) -> Fault | None:
    if (fault := find_tour.judge(args, got, expected)) or got == plain(expected):
        return fault
    at = next(n for n, square in enumerate(got) if square != expected[n])
    board, visited = Board(*args[:2]), set(expected[:at])
    own, best = (len(set(board.neighbors(path[at])) - visited) for path in (got, expected))
    template = later(
        "That is a tour, but not the first one in Warnsdorff's order. Its step {step} is {square}, "
        "where that one has {wanted}."
    )
    text = say(template, step=at + 1, square=got[at], wanted=expected[at])
    return Fault(text, kind="tie" if own == best else "order")


_TIE_ORDER = Message(
    "tie-order",
    "Of candidates with equal accessibility, its tour takes a later move of `KNIGHT`, although an "
    "earlier one leads to a tour too.",
)


def _diagnose_sure_tour(evidence: Evidence) -> Message | None:
    rows, cols, _ = evidence.first.args
    if evidence.first.fault and evidence.first.fault.kind in ("tie", "order"):
        return None if "order" in evidence.kinds else _TIE_ORDER
    if isinstance(evidence.first.run.error, RecursionError):
        return slips.TOO_DEEP if rows * cols > 900 else None
    return find_tour.diagnose(evidence)


_RECURSIVE = """    def extend():
        for square in ranked(path[-1]):
            path.append(square)
            visited.add(square)
            if extend():
                return True
            visited.remove(path.pop())
        return len(path) == len(board)

    return path if extend() else None
    untried ="""


def _draw(dice: Random) -> Args:
    rows, cols = dice.choice([(2, 3), (3, 3), (3, 4), (4, 3)])
    return rows, cols, draws.square(dice, rows, cols)


EXERCISE = Exercise(
    "sure_tour",
    sure_tour,
    lambda: [
        (1, 1, (0, 0)),
        (3, 3, (0, 0)),
        (3, 4, (1, 0)),
        (3, 4, (0, 1)),
        (6, 6, (3, 3)),
        (8, 8, (2, 4)),
        (32, 32, (0, 0)),
    ],
    watched=Watched((6, 6, (3, 3)), finds_tour=True),
    draw=_draw,
    hints=[
        "Start from `search_loop` in the chapter on what search costs.",
        "The order now differs from square to square, so a direction number is not enough. For "
        "each square on the path, keep the list of its untried candidates, best first.",
    ],
    reasoning="`untried` does the job of the call stack: it holds what each waiting call would "
    "remember. Ranking once, when the knight lands, is enough, because undoing restores the board "
    "to just that state.",
    judge=_first_found,
    diagnose=_diagnose_sure_tour,
    specimens=[
        Mistake(_TIE_ORDER, {"sorted(candidates(square),": "sorted(candidates(square)[::-1],"}),
        Mistake(slips.TOO_DEEP, {"    untried =": _RECURSIVE}),
        Mistake(find_tour.NEVER_BACKS_UP, {"len(candidates(s)))": "len(candidates(s)))[:1]"}),
    ],
)
