"""What Python works out for a widget to replay."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import islice, pairwise
from typing import Any

from .._support.arguments import require_board
from .._support.messages import later, say
from ..advanced.solver import solve
from ..advanced.stitching import SIDE, split
from ..backtracking import UNDO
from ..board import Board, Square, SquareLike
from ..heuristics import TIE_BREAKS, warnsdorff
from ..tour import NoTour, Tour, offset
from .proofs import obstacle_key, obstacle_marks
from .trees import search_tree

MAX_SIDE = 16
MAX_REPLAY_STEPS = 4_000


def board_data(board: Board) -> dict[str, Any]:
    """Return a board as the scripts expect it."""
    require_board(board)
    if max(board.rows, board.cols) > MAX_SIDE:
        refusal = later("A widget shows at most {limit} squares a side. Use a smaller board.")
        raise ValueError(say(refusal, limit=MAX_SIDE))
    return {
        "rows": board.rows,
        "cols": board.cols,
        "moves": [list(move) for move in board.moves],
        "holes": [list(hole) for hole in sorted(board.holes)],
    }


def directions(tour: Tour) -> str:
    """Return a tour's moves, one character each. `unpack` in `rules.js` reads them."""
    offsets = (offset(a, b) for a, b in pairwise(tour))
    return "".join(chr(ord("0") + tour.board.moves.index(move)) for move in offsets)


@cache
def _hopeless(rows: int, cols: int) -> list[Square]:
    found = []
    for start in Board(rows, cols):
        try:
            solve(Board(rows, cols), start)
        except NoTour:
            found.append(start)
    return found


def hopeless_starts(sizes: Iterable[tuple[int, int]]) -> dict[str, list[Square]]:
    """Return the squares from which a knight has no tour, for each size of board."""
    return {f"{rows},{cols}": _hopeless(rows, cols) for rows, cols in sizes}


def walks(board: Board, seed: int) -> dict[str, dict[str, str]]:
    """Return Warnsdorff's walk for each tie-break and start."""
    return {
        rule: {
            "{},{}".format(*start): directions(warnsdorff(board, start, tie_break=rule, seed=seed))
            for start in board
        }
        for rule in TIE_BREAKS
    }


def search(board: Board, steps: Iterable[tuple[str, SquareLike]]) -> dict[str, Any]:
    """Return the beginning of a search: its tree's nodes, and which steps are undos."""
    data: dict[str, Any] = {"board": board_data(board), "size": board.size}
    recorded = []
    for number, step in enumerate(islice(steps, MAX_REPLAY_STEPS + 1), start=1):
        try:
            action, square = step
            recorded.append((action, board.square(square)))
        except (TypeError, ValueError) as error:
            refusal = later(
                "Step {number} is {step!r}, but should look like ('place', (0, 0)): {reason}"
            )
            raise ValueError(say(refusal, number=number, step=step, reason=error)) from None
    if not recorded:
        raise ValueError(say("There are no steps. Record ('place', square) for the start, too."))
    if len(recorded) > MAX_REPLAY_STEPS:
        recorded.pop()
        cut = later("This recording is cut after its first {limit:,} places and undos.")
        data["cut"] = say(cut, limit=MAX_REPLAY_STEPS)
    data["nodes"] = [[*n.square, n.parent, n.depth, n.x] for n in search_tree(recorded)]
    data["undos"] = "".join("1" if action == UNDO else "0" for action, _ in recorded)
    return data


def atlas(largest: int) -> dict[str, Any]:
    """Return each board's answers: a tour, or the number of an obstacle."""
    obstacles: dict[Any, int] = {}

    def answer(board: Board, start: Square, closed: bool = False) -> str | int:
        try:
            return directions(solve(board, start, closed=closed))
        except NoTour as error:
            marks = tuple(obstacle_marks(board, error.obstacle).items())
            words = error.obstacle.reason, obstacle_key(error.obstacle)
            return obstacles.setdefault((*words, marks), len(obstacles))

    boards = [Board(rows + 1, cols + 1) for rows, cols in Board(largest)]
    answers = {
        f"{board.rows},{board.cols}": {
            "open": [answer(board, start) for start in board],
            "closed": answer(board, (0, 0), closed=True),
        }
        for board in boards
    }
    return {"largest": largest, "answers": answers, "obstacles": list(obstacles)}


def joins(board: Board) -> dict[str, Any]:
    """Take `solve`'s closed tour apart, into the edges inside blocks and the joins between them."""

    def block(square: Square) -> tuple[int, int]:
        row, col = square
        return min(row // SIDE, split(board.rows)[0]), min(col // SIDE, split(board.cols)[0])

    tour = list(solve(board, closed=True))
    inside, across = [], defaultdict(list)
    for edge in pairwise([*tour, tour[0]]):
        a, b = sorted(edge, key=block)
        if block(a) == block(b):
            inside.append((a, b))
        else:
            across[block(b)].append((a, b))
    pairs = [across[joined] for joined in sorted(across)]
    swaps = [{"added": pair, "dropped": list(zip(*pair, strict=True))} for pair in pairs]
    return {"inside": inside, "swaps": swaps}
