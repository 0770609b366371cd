"""From the chapter "warnsdorff". Each move is judged by the rule, so any tie-break passes."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from knights import KNIGHT, Board

from ..._support.messages import Message, later, say
from ...board import Square
from ...view.svg import draw
from ...watching.judging.steering import Walk
from ...watching.values import Args, plain, squares
from .. import causes
from ..exercise import Exercise, Mistake, Watched
from ..faults import Fault, path_fault, show_path
from ..searches import recorded_cause
from ..trials import Evidence
from . import _draws as draws


def warnsdorff_path(rows: int, cols: int, start: Square) -> list[Square]:
    path, visited = [start], {start}

    def candidates(square: Square) -> list[Square]:
        found = []
        for dr, dc in KNIGHT:
            r, c = square[0] + dr, square[1] + dc
            inside = 0 <= r < rows and 0 <= c < cols
            if inside and (r, c) not in visited:
                found.append((r, c))
        return found

    def access(square: Square) -> int:
        return len(candidates(square))

    while candidates(path[-1]):
        best = min(candidates(path[-1]), key=access)
        path.append(best)
        visited.add(best)
    return path


NOT_UPDATED = Message(
    "not-updated",
    "The accessibility numbers are never updated: the knight steers by the table of the empty "
    "board. Count only the onward moves to unvisited squares.",
)
MOST = Message(
    "most", "The knight goes where the most onward moves remain. The rule asks for the fewest."
)
NO_RULE = Message(
    "no-rule",
    "The knight takes candidates in a fixed order, whatever their accessibility. Look at the step "
    "from the counts to the choice: is the chosen square the one that had the lowest count?",
)
SKIPS_ZERO = Message(
    "skips-zero",
    "Candidates with accessibility 0 are passed over. But 0 is the fewest, and the last square of "
    "a tour always has 0.",
)
GUARANTEE = Message(
    "guarantee",
    "The rule is no guarantee, and the knight can get stuck. When there is no candidate, stop and "
    "return the path so far.",
)
STOPS_EARLY = Message(
    "stops-early", "The walk keeps the rule, but stops while there is still a candidate."
)


WANTED = later("a path that always takes a least accessible candidate, until none is left")


def cases() -> list[Args]:
    found: list[Args] = [(1, 1, (0, 0)), (2, 3, (0, 0)), (3, 3, (0, 0)), (3, 3, (1, 1))]
    found += [(3, 4, (0, 0)), (3, 4, (1, 0)), (4, 3, (0, 2)), (4, 4, (0, 0)), (4, 5, (3, 1))]
    found += [(5, 5, start) for start in [(0, 0), (0, 1), (0, 2), (2, 2)]]
    found += [(6, 5, (4, 1)), (6, 6, (3, 3)), (5, 10, (1, 6))]
    found += [(9, 9, (4, 4))]  # every candidate has 7
    return found + [(8, 8, start) for start in [(0, 0), (2, 4), (1, 0), (7, 1)]]


def _access(board: Board, square: Square, visited: set[Square]) -> int:
    return sum(other not in visited for other in board.neighbors(square))


def _choices(board: Board, path: list[Square]) -> Iterator[tuple[dict[Square, int], Square | None]]:
    """Yield the candidates' accessibility at each step, and the one that the path takes."""
    for n, here in enumerate(path, start=1):
        visited = set(path[:n])
        options = {s: _access(board, s, visited) for s in board.neighbors(here) if s not in visited}
        yield options, path[n] if n < len(path) else None


def judge(args: Args, got: Any, expected: Any) -> Fault | None:
    if got == plain(expected):
        return None
    rows, cols, start = args
    board, wanted = Board(rows, cols), say(WANTED)
    if fault := path_fault(board, got, start):
        return replace(fault, expected=wanted)
    for n, (options, taken) in enumerate(_choices(board, list(got)), start=1):
        if options and taken is None:
            text = say(
                "The path stops after {count} squares, but {square} is a candidate.",
                count=n,
                square=next(iter(options)),
            )
            return Fault(text, show_path(board, got), "early", wanted)
        if taken and options[taken] > min(options.values()):
            best = min(options, key=options.__getitem__)
            picture = draw(
                board,
                got[:n],
                first=None,
                knight=got[n - 1],
                labels=options,
                marks={**dict.fromkeys(got[:n], "path"), best: "start", taken: "fault"},
                arrows=[(got[n - 1], taken, "fault")],
                caption=say("The candidates' accessibility. Your move is red."),
            )
            text = say(
                "Step {step} goes to {taken}, with accessibility {access}, but {best} has only "
                "{lowest}.",
                step=n + 1,
                taken=taken,
                access=options[taken],
                best=best,
                lowest=options[best],
            )
            return Fault(text, picture, "rule", wanted)
    return None


def _skips_zeros(board: Board, path: list[Square]) -> bool:
    """Return whether a walk keeps the rule, but never takes a candidate with accessibility 0."""
    for options, taken in _choices(board, path):
        lowest = min(filter(None, options.values()), default=None)
        if (options[taken] if taken else None) != lowest:
            return False
    return True


def diagnose(evidence: Evidence) -> Message | None:
    failures = evidence.failures
    stuck = all(len(t.expected) < t.args[0] * t.args[1] or t.args[0] > 4 for t in failures)
    crashes = (ValueError, IndexError, TypeError, type(None))
    if all(not t.got and isinstance(t.run.error, crashes) for t in failures):
        finishes = any(t.got and len(t.got) > 1 for t in evidence.trials)
        if (stuck and finishes) or "empty" in str(evidence.first.run.error):
            return GUARANTEE
    if causes.swaps_axes(evidence):
        return causes.SWAPPED
    if any(t.got and squares(t.got) is None for t in failures):
        return causes.NOT_A_PATH
    if cause := causes.misplaced_start(evidence):
        return cause
    is_legal = evidence.kinds <= {"rule", "early"}
    if is_legal and all(_skips_zeros(Board(*t.args[:2]), list(t.got)) for t in evidence.trials):
        return SKIPS_ZERO
    if evidence.kinds == {"early"}:
        one_short = all(len(t.got) == t.args[0] * t.args[1] - 1 for t in failures)
        if one_short or all(t.fault for t in evidence.trials if len(t.expected) > 1):
            return causes.LAST_SQUARE
    walks = [
        Walk(Board(*t.args[:2]), t.got) for t in evidence.trials if is_legal and len(t.got) > 20
    ]
    own = {"stale": NOT_UPDATED, "most": MOST, "skips-zero": SKIPS_ZERO, "stops-early": STOPS_EARLY}
    has_no_rule = bool(walks) and all(walk.slip and walk.has_fixed_order for walk in walks)
    return recorded_cause(evidence, own | {"never-backs-up": NO_RULE if has_no_rule else None})


def _draw(dice: Random) -> Args:
    rows, cols = draws.shape(dice, 1, 5)
    return rows, cols, draws.square(dice, rows, cols)


EXERCISE = Exercise(
    "warnsdorff_path",
    warnsdorff_path,
    cases,
    draw=_draw,
    hints=[
        "One helper does two jobs: it lists the knight's candidates, and its length for a "
        "candidate is that candidate's accessibility.",
        "Loop for as long as there is a candidate. Then finishing and getting stuck need no "
        "separate tests.",
    ],
    reasoning="Because `candidates` looks at `visited` each time, the accessibility is always up "
    "to date. The loop's condition makes sure that `min` is never given an empty list.",
    judge=judge,
    diagnose=diagnose,
    watched=Watched((5, 5, (0, 0)), finds_tour=True),
    specimens=[
        Mistake(
            NOT_UPDATED,
            {
                "len(candidates(square))": "len(Board(rows, cols).neighbors(square))",
                "import KNIGHT": "import KNIGHT, Board",
            },
        ),
        Mistake(MOST, {"min(": "max("}),
        Mistake(NO_RULE, {", key=access": ""}),
        Mistake(NO_RULE, {"min(candidates(path[-1]), key=access)": "candidates(path[-1])[0]"}),
        Mistake(
            SKIPS_ZERO,
            {"candidates(path[-1])": "[s for s in candidates(path[-1]) if access(s) > 0]"},
        ),
        Mistake(GUARANTEE, {"while candidates(path[-1])": "while len(path) < rows * cols"}),
        Mistake(GUARANTEE, {"return path": "return path if len(path) == rows * cols else None"}),
        Mistake(causes.LAST_SQUARE, {"while ": "while len(path) < rows * cols - 1 and "}),
        Mistake(STOPS_EARLY, {"while ": "while len(path) < 20 and "}),
        Mistake(causes.START_UNMARKED, {"{start}": "set()"}),
        Mistake(causes.LOW_BOUND, {"0 <=": "0 <"}),
        Mistake(causes.HIGH_BOUND, {"< cols": "<= cols"}),
        Mistake(causes.SWAPPED, {"r < rows": "r < cols", "c < cols": "c < rows"}),
        Mistake(causes.MOVE_TABLE, {"in KNIGHT": "in KNIGHT[:7] + KNIGHT[:1]"}),
    ],
)
