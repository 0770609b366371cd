"""Why a search broke a rule: it jumped, left the board, came back, or cleared the wrong square."""

from ..._support.messages import Message, later
from ...board import KNIGHT, Board, Square
from ...tour import offset
from ..audit import Audit, Breach
from ..records import Record
from .findings import Finding, fault, unknown

_WHAT = {
    "jump": later("Step {step} goes from {source} to {square}, which is not a knight's move."),
    "off": later(
        "Step {step} goes from {source} to {square}, which is off the {rows}x{cols} board."
    ),
    "repeat": later("Step {step} goes from {source} to {square}, which is already visited."),
    "gap": later("The knight is put on {square} as step {step}, but the step before is missing."),
    "left": later(
        "The search backs out of {square}, but {source}, which came after it, is still marked."
    ),
    "stray": later("The knight backs out of {source}, but the mark is taken off {square}."),
}

MISTYPED = later(
    "Every bad jump is the same one, {move}, so that entry in the table of moves is mistyped. "
    "Each move is 2 one way and 1 the other."
)
DRIFTS = Message(
    "bad-moves",
    "The knight makes several different bad jumps. Check the table of moves, and that each try "
    "begins from the knight's own square: write `next_x = x + dx`, and not `x += dx`.",
)
ONE_BAD_JUMP = Message(
    "bad-move",
    "Check the table of moves, and how the next square is worked out from it.",
)
MOVES_WHEN_STUCK = Message(
    "moves-when-stuck",
    "The knight had no candidate left, and the program moved it all the same. Test for that, "
    "and stop or back up.",
)
OTHER_START = Message(
    "other-start",
    "Only the first move is ever wrong. Does the search begin from the square that is marked as "
    "the start?",
)
WRAPS = Message(
    "wraps-edge",
    "The knight leaves by one border and comes back at another. A negative index does that, and so "
    "does one flat index for the whole board. Test that the row and the column are each at least "
    "0 and less than the size, before you use them.",
)
UNBOUNDED = Message(
    "unbounded",
    "A bound is missing, or off by one. Test both ends of the row and of the column before you "
    "move.",
)
START_UNMARKED = Message(
    "start-unmarked",
    "The start is entered again, and no other square is, so the start does not count as visited. "
    "Mark it before the first move. If 0 means an empty square, do not use 0 for the first step.",
)
NO_VISITED_TEST = Message(
    "no-visited-test",
    "Visited squares are entered again. Before each move, test that the square is free, and test "
    "the same mark that you write.",
)
WRONG_UNDO = Message(
    "wrong-undo",
    "The undo clears another square than the one that was placed. It must clear exactly what the "
    "placing marked.",
)
NOT_TAKEN_BACK = Message(
    "not-taken-back",
    "The search has backed up to an earlier square, but its count of steps or its list of squares "
    "has not. Whatever placing changes, undoing must change back.",
)
NOT_ALWAYS = Message(
    "not-always-undone",
    "One way out of the call skips the undo. Every `return` that does not end the whole search "
    "must first clear the square.",
)
PAST_FULL = Message(
    "past-full", "The board was already full. The program makes one move too many: stop there."
)


def wraps(board: Board, a: Square, b: Square) -> bool:
    """Return whether a knight could get from a to b by going over an edge."""
    down, across = offset(a, b)
    return any(
        ((dr - down) % board.rows == 0 and (dc - across) % board.cols == 0)
        or dr * board.cols + dc == down * board.cols + across
        for dr, dc in KNIGHT
    )


def _why_jump(record: Record, found: Audit) -> tuple[str, Message]:
    first = found.breaches[0]
    jumps = [breach for breach in found.breaches if breach.rule in ("jump", "gap")]
    moves = {offset(jump.source, jump.square) for jump in jumps}
    is_one_entry = len(moves) == 1 and len(jumps) > 2
    all_wrap = all(wraps(record.board, jump.source, jump.square) for jump in jumps)
    if first.resumes and first.is_stuck and not is_one_entry and not (all_wrap and len(jumps) > 3):
        return "no-undo", NOT_TAKEN_BACK
    if first.is_stuck and found.backed_up is None and not is_one_entry and first.step > 12:
        if not all_wrap or len({jump.square for jump in jumps}) == 1:
            return "bad-move", MOVES_WHEN_STUCK
    if all(jump.step == 2 for jump in jumps) and (len(jumps) > 1 or found.placements > 30):
        return "bad-move", OTHER_START
    is_far = any(max(map(abs, move)) > 3 for move in moves)
    if all_wrap and (len(moves) > 1 or is_far or found.taken == set(KNIGHT)):
        return "wraps-edge", WRAPS
    if is_one_entry:
        return "bad-move", Message("mistyped", MISTYPED, move=moves.pop())
    return "bad-move", DRIFTS if len(moves) > 1 else ONE_BAD_JUMP


def _why_repeat(record: Record, found: Audit) -> tuple[str, Message]:
    first, start = found.breaches[0], record.events[0][1]
    repeats = [breach for breach in found.breaches if breach.rule == "repeat"]
    if all(breach.square == start for breach in repeats):
        if record.path_before(repeats[-1].at).count(start) == 1:
            return "start-unmarked", START_UNMARKED
    if found.retreated is not None and found.retreated <= first.at:  # so there is a test
        return "wrong-undo", WRONG_UNDO
    if first.is_stuck and first.step > 12:
        return "no-visited-test", MOVES_WHEN_STUCK
    return "no-visited-test", NO_VISITED_TEST


def _what(record: Record, breach: Breach) -> Message:
    return Message(
        breach.rule,
        _WHAT[breach.rule],
        step=breach.step - 1 + record.first,
        source=record.name(breach.source),
        square=record.name(breach.square),
        rows=record.board.rows,
        cols=record.board.cols,
    )


def explain_breach(record: Record, found: Audit) -> Finding:
    first = found.breaches[0]
    if first.rule == "stray":
        cause, why = "wrong-undo", WRONG_UNDO
    elif first.rule == "left":
        return fault(
            record, "no-undo", first.at, _what(record, first), NOT_ALWAYS, wrong=first.source
        )
    elif first.step == record.board.size + 1 and first.rule != "off":
        cause, why = "tour-lost", PAST_FULL
    elif first.rule == "gap":
        if record.events[first.at - 1][0] and not (first.resumes and first.is_stuck):
            return unknown(_what(record, first), at=first.at)
        cause, why = "no-undo", NOT_TAKEN_BACK
    elif first.rule == "jump":
        cause, why = _why_jump(record, found)
    elif first.rule == "repeat":
        cause, why = _why_repeat(record, found)
    elif record.is_indexed and min(record.name(first.square)) < 0:
        cause, why = "wraps-edge", WRAPS
    else:
        cause, why = "bounds", UNBOUNDED
    return fault(record, cause, first.at, _what(record, first), why, wrong=first.square)
