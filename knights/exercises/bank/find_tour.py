"""From the chapter "backtracking". On these boards the whole tree is small, so no order is slow."""

from dataclasses import replace
from random import Random
from typing import Any

from knights import KNIGHT, Board

from ..._support.messages import Message, say
from ...board import Square
from ...watching.exploring import explore
from ...watching.values import Args, squares
from .. import causes
from ..exercise import Exercise, Mistake, Watched
from ..faults import Fault, tour_fault
from ..searches import recorded_cause
from ..trials import Evidence
from . import _draws as draws


def find_tour(rows: int, cols: int, start: Square) -> list[Square] | None:
    path, visited = [start], {start}

    def extend() -> bool:
        if len(path) == rows * cols:
            return True
        row, col = path[-1]
        for dr, dc in KNIGHT:
            r, c = row + dr, col + dc
            inside = 0 <= r < rows and 0 <= c < cols
            if inside and (r, c) not in visited:
                path.append((r, c))
                visited.add((r, c))
                if extend():
                    return True
                path.pop()
                visited.remove((r, c))
        return False

    return path if extend() else None


NEVER_BACKS_UP = Message(
    "never-backs-up",
    "Only one move is ever tried from each square. A search must free a square that failed, and "
    "try the next. A rule such as Warnsdorff's is no guarantee.",
)
STAYS_MARKED = Message(
    "stays-marked",
    "Undoing is only half done: after the knight backs out of a square, something still "
    "marks it as visited or tried, so another path cannot use it.",
)
TOUR_DROPPED = Message(
    "tour-dropped",
    "The search reaches a full board, but the tour is lost. Follow what the call with the full "
    "board returns, and what each waiting call then does with that answer.",
)
NO_SEARCH = Message(
    "no-search",
    "Some starts or boards are refused without a search, although they have a tour. The colour "
    "rule applies only when both sides are odd.",
)
NOT_NONE = Message(
    "not-none", "When there is no tour, the answer must be None, not False or an unfinished path."
)
ONE_SQUARE = Message(
    "one-square",
    "It gives None only for the one-square board. There the start alone is a whole tour, found "
    "without any move.",
)
LAST_TWICE = Message("last-twice", "The tour is right, but its last square is added a second time.")
UNCOPIED = Message(
    "uncopied",
    "The list that is returned has been undone again. Stop undoing once a tour is found, or save "
    "a copy of the path.",
)


def cases() -> list[Args]:
    found: list[Args] = [(1, 1, (0, 0)), (2, 3, (0, 0)), (3, 3, (0, 0)), (3, 3, (1, 1))]
    found += [(rows, cols, start) for rows, cols in [(3, 4), (4, 3)] for start in Board(rows, cols)]
    found += [(3, 5, (0, 0)), (4, 4, (0, 0)), (4, 4, (1, 2))]
    return [*found, (3, 7, (0, 6))]  # no greedy walk finds this one


def judge(args: Args, got: Any, expected: Any) -> Fault | None:
    rows, cols, start = args
    wanted = (
        say("None, because there is no such tour")
        if expected is None
        else say("any tour from the start")
    )
    if got is None:
        return expected and Fault(
            say("There is a tour from this start."), kind="none", expected=wanted
        )
    fault = tour_fault(Board(rows, cols), got, start)
    return fault and replace(fault, expected=wanted)


def _why_none(evidence: Evidence) -> Message | None:
    """Return why tours are missed by a search in which the recorder finds no fault."""
    missed = [t.args for t in evidence.failures if t.got is None and t.args[0] > 1]
    if not missed:
        return ONE_SQUARE
    never_moves = explore(evidence, Board(*missed[0][:2]), missed[0]).record is None
    moves = explore(evidence, Board(5), (5, 5, (0, 0))).record is not None
    return NO_SEARCH if never_moves and moves else None


def diagnose(evidence: Evidence) -> Message | None:
    failures = evidence.failures
    if all(t.expected is None and t.run.returned for t in failures):
        if evidence.kinds <= {"short", "shape", "start"} and all(
            not t.got or t.fault and t.fault.kind == "short" for t in failures
        ):
            return NOT_NONE
    if causes.swaps_axes(evidence):
        return causes.SWAPPED
    if any(t.got is True or (t.got and squares(t.got) is None) for t in failures):
        return causes.NOT_A_PATH
    solvable = [t for t in failures if t.expected and len(t.expected) > 1]
    if solvable and all(t.got in ((), (t.args[2],)) for t in solvable):
        return UNCOPIED
    own = {"never-backs-up": NEVER_BACKS_UP, "no-undo": STAYS_MARKED, "tour-lost": TOUR_DROPPED}
    own["unlucky"] = NEVER_BACKS_UP
    short = [t for t in solvable if t.fault and t.fault.kind == "short"]
    is_one_short = short and all(len(t.got) == len(t.expected) - 1 for t in short)
    cause = causes.misplaced_start(evidence) or (causes.LAST_SQUARE if is_one_short else None)
    paths = [t.got for t in solvable if t.fault and t.fault.kind == "repeat"]
    if paths and all(len(set(path)) == len(path) - 1 and path[-1] == path[-2] for path in paths):
        return LAST_TWICE
    cause = cause or recorded_cause(evidence, {**own, "stale": None})  # any order will do
    return cause or (_why_none(evidence) if evidence.kinds == {"none"} else None)


def _draw(dice: Random) -> Args:
    rows, cols = dice.choice([(1, 3), (2, 2), (2, 5), (3, 2), (3, 3), (3, 5), (5, 3), (6, 2)])
    return rows, cols, draws.square(dice, rows, cols)


EXERCISE = Exercise(
    "find_tour",
    find_tour,
    cases,
    draw=_draw,
    hints=[
        "Write two functions: a recursive helper that answers True or False, and `find_tour`, "
        "which sets up the path and calls it.",
        "The helper's base case is a full board. Otherwise it loops over the candidates.",
        "For each candidate: place, recurse, and undo only if the recursion failed. Return False "
        "after the loop, not inside it.",
    ],
    reasoning="A function defined inside another can use the outer one's variables, so `extend` "
    "needs no parameters. Each call that fails leaves `path` and `visited` as it found them.",
    judge=judge,
    diagnose=diagnose,
    watched=Watched((3, 4, (0, 0)), finds_tour=True),
    specimens=[
        Mistake(causes.START_UNMARKED, {"{start}": "set()"}),
        Mistake(causes.NEVER_MARKED, {" and (r, c) not in visited": "", ".remove": ".discard"}),
        Mistake(causes.NO_UNDO, {"path.pop()": "pass", "visited.remove((r, c))": "pass"}),
        Mistake(causes.NO_UNDO, {"path.pop()": "pass"}),
        Mistake(STAYS_MARKED, {"visited.remove((r, c))": "pass"}),
        Mistake(
            NEVER_BACKS_UP, {"if extend():\n                    return True": "return extend()"}
        ),
        Mistake(TOUR_DROPPED, {"if extend():\n                    return True": "extend()"}),
        Mistake(TOUR_DROPPED, {"== rows * cols": "> rows * cols"}),
        Mistake(causes.LAST_SQUARE, {"== rows * cols": "== rows * cols - 1"}),
        Mistake(causes.LOW_BOUND, {"0 <=": "0 <"}),
        Mistake(causes.TIGHT_BOUND, {"< cols": "< cols - 1"}),
        Mistake(causes.HIGH_BOUND, {"< rows and": "<= rows and"}),
        Mistake(causes.NEGATIVE, {"0 <= r <": "-rows <= r <", "0 <= c <": "-cols <= c <"}),
        Mistake(
            causes.WRAPS,
            {"r, c = row + dr, col + dc": "r, c = divmod((row + dr) * cols + col + dc, cols)"},
        ),
        Mistake(causes.SWAPPED, {"r < rows": "r < cols", "c < cols": "c < rows"}),
        *(
            Mistake(causes.MOVE_TABLE, {"in KNIGHT": f"in KNIGHT[:{k}] + KNIGHT[{k + 1}:]"})
            for k in range(8)
        ),
        Mistake(causes.MOVE_TABLE, {"in KNIGHT": "in KNIGHT[:rows]"}),
        Mistake(
            causes.EXTRA_MOVES, {"in KNIGHT": "in [(a, b) for a, _ in KNIGHT for _, b in KNIGHT]"}
        ),
        Mistake(NO_SEARCH, {"if extend() else": "if sum(start) % 2 == 0 and extend() else"}),
        Mistake(NOT_NONE, {"else None": "else path"}),
        Mistake(NOT_NONE, {"else None": "else False"}),
        Mistake(causes.NOT_A_PATH, {"path if extend() else None": "extend()"}),
        Mistake(causes.START_LEFT_OUT, {"return path if": "return path[1:] if"}),
        Mistake(causes.BACKWARDS, {"return path if": "return path[::-1] if"}),
        Mistake(
            UNCOPIED, {"path if extend() else None": "extend() and (path.clear() or path) or path"}
        ),
    ],
)
