"""What a finished grid, or a finished list, tells of the program that printed it."""

from itertools import pairwise

from ..._support.messages import Message, later
from ...board import KNIGHT, Square
from ...notation.interpreting import Reading
from ...tour import offset
from ..records import is_knights
from .breaches import wraps
from .steering import MISCOUNTS, Walk, broke_the_rule

CHANCE = 0.1  # that bad jumps would all look like wraps, below which that is worth saying

WRAPPED = Message(
    "wrapped",
    "Each illegal jump is just what a knight's move gives if it wraps round the border of the "
    "board. "
    "A negative index does that, and so does one flat index for the whole board.",
)
_OVERWRITTEN = {  # by the lowest step, and whether a start is left that was never numbered
    (2, False): later(
        "From step 2 on it is a legal path, and that covers every square that could be the start. "
        "So the start was overwritten: the knight came back to it, as if it were not visited."
    ),
    (2, True): later(
        "From step 2 on it is a legal path. Either the start was never numbered, or the start was "
        "overwritten: the knight came back to it, as if it were not visited."
    ),
    (1, False): later(
        "From step 1 on it is a legal path. If your program counts from 0, then the start was "
        "overwritten: the knight came back to it, as if it were not visited."
    ),
}
KEEPS_RULE = Message(
    "keeps-rule",
    "Every move keeps Warnsdorff's rule, and the knight is stuck. The rule is no guarantee.",
)


def _jumps(path: list[Square]) -> list[tuple[Square, Square]]:
    return [(a, b) for a, b in pairwise(path) if not is_knights(a, b)]


def _path_from(reading: Reading, low: int) -> list[Square]:
    """Return the squares of all the steps from `low`, or nothing if one is missing or repeated."""
    places = [
        reading.places.get(step, ()) for step in range(low, max(reading.places, default=0) + 1)
    ]
    return [squares[0] for squares in places] if all(len(s) == 1 for s in places) else []


def _wrapped(reading: Reading) -> list[Message]:
    path, board = _path_from(reading, reading.first), reading.board
    jumps = _jumps(path)
    if (6 / board.size) ** len(jumps) > CHANCE or not all(wraps(board, *jump) for jump in jumps):
        return []
    moves = {offset(*jump) for jump in jumps}
    is_mistyped = len(moves) == 1 and all(abs(part) <= 3 for move in moves for part in move)
    swaps = ({a: b, b: a} for a in jumps[0] for b in path if len(jumps) <= 4)
    is_swapped = any(not _jumps([swap.get(s, s) for s in path]) for swap in swaps)
    return [] if is_mistyped or is_swapped else [WRAPPED]


def _overwritten(reading: Reading) -> list[Message]:
    low, board = 1 if 1 in reading.places else 2, reading.board
    path = _path_from(reading, low)
    if len(path) < (board.size - 1 if low == 1 else 8) or len(path) == board.size or _jumps(path):
        return []
    template = _OVERWRITTEN.get((low, not set(board.neighbors(path[0])) <= set(path)))
    return [Message("start-overwritten", template)] if template else []


def _steering(reading: Reading) -> list[Message]:
    path, board = reading.path, reading.board
    if reading.fault or not 8 <= len(path) < board.size:
        return []
    walk = Walk(board, path)
    if walk.slip is None:
        is_stuck = set(board.neighbors(path[-1])) <= set(path)
        return [KEEPS_RULE] if is_stuck and walk.obeys(walk.access) else []
    why = walk.wrong_numbers()
    if why is None or why is MISCOUNTS:
        return []
    return [broke_the_rule(walk.slip, reading.first, lambda square: square), why]


def hints_from(reading: Reading) -> list[Message]:
    """Say what the numbers show of why they are not a tour. Often that is nothing."""
    if reading.is_tour or set(reading.board.moves) != set(KNIGHT) or reading.board.size > 900:
        return []
    found = _wrapped(reading) or _steering(reading)
    return found or (_overwritten(reading) if reading.is_grid else [])  # a list overwrites nothing
