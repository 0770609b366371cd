"""From the chapter "puzzle". Each path that is not a tour breaks exactly one rule."""

from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from knights import KNIGHT, Board

from ..._support.messages import Message, say, sentences
from ...backtracking import Search, backtrack
from ...board import Square
from ...tour import offset
from ...watching.judging.breaches import wraps
from ...watching.values import Args
from .. import causes
from ..exercise import Exercise, Mistake
from ..faults import Fault, moves_of, show_path, tour_fault
from ..patterns import ONE_SIDE
from ..trials import Evidence, Trial
from . import _draws as draws


def is_tour(path: list[Square], rows: int, cols: int) -> bool:
    if len(path) != rows * cols:
        return False
    seen = []
    for row, col in path:
        if not (0 <= row < rows and 0 <= col < cols):
            return False
        if (row, col) in seen:
            return False
        seen.append((row, col))
    for i in range(1, len(path)):
        down = abs(path[i][0] - path[i - 1][0])
        across = abs(path[i][1] - path[i - 1][1])
        if (down, across) not in [(1, 2), (2, 1)]:
            return False
    return True


NO_LENGTH = Message(
    "no-length", "A path that stops early is accepted. A tour must have `rows * cols` squares."
)
TOO_LONG = Message(
    "too-long",
    "A path that covers the board and then goes on is accepted. A tour has exactly `rows * cols` "
    "squares, so test its length.",
)
NO_REPEATS = Message(
    "no-repeats", "A path that visits a square twice is accepted. A tour has each square once."
)
SOME_REPEATS = Message(
    "some-repeats",
    "A square that comes twice is caught in one path and not in another. Each square, the first "
    "and the last too, must be compared with all the others.",
)
NO_MOVES = Message(
    "no-moves",
    "Any order of the squares is accepted. One jump that is no knight's move must make it False.",
)
LAST_MOVE = Message("last-move", "The last move is never checked: that of the last two squares.")
FIRST_MOVE = Message(
    "first-move", "The first move is never checked: that of the first two squares."
)
ONE_MOVE = Message(
    "one-move", "Only one move decides the answer. Every move must be a knight's move."
)
SOME_MOVES = Message(
    "some-moves",
    "The same illegal jump is caught in one path and not in another, so some pairs of squares are "
    "never checked.",
)
END_UNTESTED = Message(
    "end-untested",
    "The square at one end of the path is never tested for being on the board. All the others are.",
)
NEEDS_CLOSED = Message(
    "needs-closed",
    "Only closed tours are accepted, but an open tour is a tour too. The last square need not be "
    "a move from the first.",
)
NEEDS_CORNER = Message(
    "needs-corner", "Only tours from (0, 0) are accepted, but a tour may start anywhere."
)
FROM_ONE = causes.FROM_ONE
REJECTS_ALL = Message("rejects-all", "Every path is rejected, even the one-square tour.")
NEVER = Message(
    "never",
    "Every tour with more than one square is rejected.",
)


def _tours(rows: int, cols: int) -> list[list[Square]]:
    board = Board(rows, cols)
    return [list(t) for s in board for t in islice(Search(board, s, prune=True).tours(), 4)]


def _one_bad_jump(tours: list[list[Square]]) -> list[list[Square]]:
    """Full boards with one illegal jump: of each shape, and as the first and the last move."""
    found: dict[object, list[Square]] = {}
    for tour in tours:
        for cut in range(1, len(tour) - 1):
            path = tour[:cut] + tour[: cut - 1 : -1]
            down, across = offset(path[cut - 1], path[cut])
            if (down, across) not in KNIGHT:
                found.setdefault("first" if cut == 1 else (abs(down), abs(across)), path)
    return [*found.values(), found["first"][::-1]]


def _one_stray_square(tours: list[list[Square]], board: Board) -> list[list[Square]]:
    """Legal moves that leave the board for one square, and come back: one path for each step."""
    found: dict[int, list[Square]] = {}
    for tour in tours:
        for n in range(1, len(tour) - 1):
            for stray in ((tour[n - 1][0] + dr, tour[n - 1][1] + dc) for dr, dc in KNIGHT):
                if stray not in board and offset(stray, tour[n + 1]) in KNIGHT:
                    found.setdefault(n, [*tour[:n], stray, *tour[n + 1 :]])
    return list(found.values())


def _one_repeat(board: Board) -> list[list[Square]]:
    """Legal moves, and as many squares as a tour, but one comes twice: a path for each step."""
    paths = [[square] for square in board][:6]  # the others are these, turned round
    for _ in range(1, len(board)):
        longer = ([*path, square] for path in paths for square in board.neighbors(path[-1]))
        paths = [path for path in longer if len(set(path)) >= len(path) - 1]
    found = {n: path for path in paths for n, square in enumerate(path) if path.count(square) > 1}
    return list(found.values())


def cases() -> list[Args]:
    found: list[Args] = [([(0, 0)], 1, 1), ([(0, 0), (1, 2)], 2, 3), ([(0, 0), (-1, 2)], 2, 1)]
    toured = {size: _tours(*size) for size in [(3, 4), (4, 3), (4, 5)]}
    for (rows, cols), tours in toured.items():
        tour = tours[0]
        paths = [*tours[::3], tour[:-1], [], [*tour[:-1], tour[-3]], [*tour, tour[-2]]]
        for dr, dc in (-1, 0), (0, -1), (1, 0), (0, 1):  # the whole tour, shifted over an edge
            paths.append([(row + dr, col + dc) for row, col in tour])
        for way in tour, tour[::-1]:  # only the first square, or the last, is off the board
            beside = ((way[1][0] + dr, way[1][1] + dc) for dr, dc in KNIGHT)
            for outside in [square for square in beside if square not in Board(rows, cols)][:3]:
                paths += [[outside, *way[1:]], [*way[:0:-1], outside]]
        paths += [[(col, row) for row, col in tour], *_one_bad_jump(tours)]
        found += [(path, rows, cols) for path in paths]
    found += [(path, 3, 4) for path in _one_stray_square(toured[3, 4], Board(3, 4))]
    found += [(path, 3, 4) for path in _one_repeat(Board(3, 4))]
    ending = next(tour for tour in toured[3, 4] if tour[-2] in Board(3, 4).neighbors(tour[3]))
    found.append(([*ending[:-1], ending[3]], 3, 4))  # legal moves, and a repeat from long before
    closed = list(backtrack(Board(5, 6), closed=True, order="warnsdorff"))
    five = list(backtrack(Board(5)))
    for path in _one_bad_jump([five])[:6]:  # turned round, its jump is at a step of other parity
        found += [(path, 5, 5), (path[::-1], 5, 5)]
    return [*found, (five, 5, 5), (closed, 5, 6), ([*closed, closed[0]], 5, 6)]


def _rule(args: Args) -> Fault | None:
    path, rows, cols = args
    return tour_fault(Board(rows, cols), tuple(path))


def judge(args: Args, got: Any, expected: Any) -> Fault | None:
    if got == expected:
        return None
    if got not in (True, False):
        return Fault(say("The answer must be True or False."), kind="shape")
    fault = _rule(args)
    if fault:
        return replace(fault, text=sentences([say("This is not a tour."), fault.text]))
    return Fault(say("This is a tour."), show_path(Board(*args[1:]), args[0]), "tour")


def _jump(trial: Trial) -> tuple[int, int]:
    return next(move for move in moves_of(trial.args[0]) if move not in KNIGHT)


def _is_legal(trial: Trial) -> bool:
    path, rows, cols = trial.args
    return set(moves_of(path)) <= set(KNIGHT) and set(path) <= set(Board(rows, cols))


def _why_jumps_pass(evidence: Evidence) -> Message | None:
    single = (t for t in evidence.trials if sum(m not in KNIGHT for m in moves_of(t.args[0])) == 1)
    jumps = [(t, f.at) for t in single if (f := _rule(t.args)) and f.kind == "jump"]
    passed = [(t, at) for t, at in jumps if t.fault]
    if not passed:
        return None
    if len(passed) == len(jumps):
        return NO_MOVES
    if all(at == len(t.args[0]) - 1 for t, at in passed):
        return LAST_MOVE
    if all(at == 1 for _, at in passed):
        return FIRST_MOVE
    if all((at == 1) != bool(t.fault) for t, at in jumps):
        return ONE_MOVE
    if {_jump(t) for t, _ in passed} & {_jump(t) for t, _ in jumps if not t.fault}:
        return SOME_MOVES
    if all((at % 2 == passed[0][1] % 2) == bool(t.fault) for t, at in jumps):
        return SOME_MOVES
    cause = causes.bad_moves(_jump(t) for t, _ in passed)
    wrapping = (wraps(Board(*t.args[1:]), *t.args[0][at - 1 : at + 1]) for t, at in passed)
    return causes.WRAPS if cause != causes.STRAIGHT and all(wrapping) else cause


def _why_tours_fail(evidence: Evidence) -> Message | None:
    tours = [t for t in evidence.trials if t.expected and len(t.args[0]) > 1]
    accepted = [t.args[0] for t in tours if not t.fault]
    if accepted and all(offset(path[-1], path[0]) in KNIGHT for path in accepted):
        return NEEDS_CLOSED
    if all((t.args[0][0] == (0, 0)) != bool(t.fault) for t in tours):
        return NEEDS_CORNER
    if all((t.args[1] == t.args[2]) != bool(t.fault) for t in tours):
        return ONE_SIDE
    if accepted:
        return None
    if evidence.passes(lambda p, r, c: evidence.function([(a + 1, b + 1) for a, b in p], r, c)):
        return FROM_ONE
    return NEVER if not evidence.trials[0].fault else None


def diagnose(evidence: Evidence) -> Message | None:
    if evidence.passes(lambda path, rows, cols: evidence.function(path, cols, rows)):
        return causes.SWAPPED
    fault = evidence.first.fault
    kind = fault.kind if fault else ""
    if kind == "tour":
        if evidence.trials[0].fault and not any(t.got for t in evidence.trials):
            return REJECTS_ALL
        return _why_tours_fail(evidence)
    if kind == "off" and all(t.got for t in evidence.failures):
        passed = [t.args for t in evidence.failures if t.fault and t.fault.kind == "off"]
        outside = [[n for n, s in enumerate(p) if s not in Board(r, c)] for p, r, c in passed]
        if all(places == [0] for places in outside) or all(
            places == [len(args[0]) - 1] for places, args in zip(outside, passed, strict=True)
        ):
            return END_UNTESTED
        return causes.stray(
            (Board(r, c), s) for p, r, c in passed for s in p if s not in Board(r, c)
        )
    if kind == "jump":
        return _why_jumps_pass(evidence)
    if all(len(t.args[0]) > t.args[1] * t.args[2] for t in evidence.failures):
        return TOO_LONG
    if kind == "repeat":  # unless some repeats are caught
        repeats = (t for t in evidence.trials if (f := _rule(t.args)) and f.kind == kind)
        full = (t for t in repeats if len(t.args[0]) == t.args[1] * t.args[2] and _is_legal(t))
        return NO_REPEATS if all(trial.fault for trial in full) else SOME_REPEATS
    return NO_LENGTH if kind == "short" else None


_MOVE = "(down, across) not in [(1, 2), (2, 1)]"


def _draw(dice: Random) -> Args:
    path, rows, cols = draws.tour(dice, draws.TOURED[:5])
    a, b = sorted(dice.sample(range(len(path)), 2))
    swapped = [*path[:a], path[b], *path[a + 1 : b], path[a], *path[b + 1 :]]
    return dice.choice([path, path, swapped, path[:a] + path[a:][::-1], path[a:]]), rows, cols


EXERCISE = Exercise(
    "is_tour",
    is_tour,
    cases,
    draw=_draw,
    hints=[
        "A grid cannot hold a square twice, or a square that is off the board. A list can do both.",
        "There are four rules: the length, every square on the board, no repeats, and every move.",
        "Return False as soon as a rule is broken. Return True only after all the loops.",
    ],
    reasoning="With the right number of squares, all on the board and all different, the path "
    "must cover the board. Leave out any one of the four tests, and some impostor gets through.",
    judge=judge,
    diagnose=diagnose,
    specimens=[
        Mistake(NO_LENGTH, {"len(path) != rows * cols": "False"}),
        Mistake(NO_REPEATS, {"(row, col) in seen": "False"}),
        Mistake(SOME_REPEATS, {"(row, col) in seen": "(row, col) in seen[1:]"}),
        Mistake(causes.NO_BOUNDS, {"0 <= row < rows and 0 <= col < cols": "True"}),
        Mistake(causes.NEGATIVE, {"0 <= ": ""}),
        Mistake(causes.HIGH_BOUND, {"< rows": "<= rows"}),
        Mistake(causes.SWAPPED, {"row < rows": "row < cols", "col < cols": "col < rows"}),
        Mistake(causes.STRAIGHT, {_MOVE: "down + across != 3"}),
        Mistake(causes.EXTRA_MOVES, {_MOVE: "down not in (1, 2) or across not in (1, 2)"}),
        Mistake(NO_MOVES, {_MOVE: "False"}),
        Mistake(LAST_MOVE, {"range(1, len(path))": "range(1, len(path) - 1)"}),
        Mistake(FIRST_MOVE, {"range(1,": "range(2,"}),
        Mistake(ONE_MOVE, {"    return True": "        return True\n    return True"}),
        Mistake(NEEDS_CLOSED, {"range(1,": "range(0,"}),
        Mistake(NEEDS_CORNER, {"rows * cols:": "rows * cols or path[0] != (0, 0):"}),
        Mistake(NEVER, {"abs(": "("}),
    ],
)
