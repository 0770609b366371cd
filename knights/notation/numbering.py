"""Turns a grid of steps into a tour, and explains any fault in the writer's own numbering."""

from collections import defaultdict
from dataclasses import replace

from .._support.messages import Message, explained, later, say
from ..board import KNIGHT, Board, Square
from ..tour import first_fault
from .interpreting import Options, Reading, read_until
from .rows import CROSS, HOLE, Cell, is_word

Grid = list[list[Cell]]

# By whether the piece is a knight.
_GRID_JUMPS = {
    True: later("Illegal jump: from {earlier} to {step} is not a knight's move."),
    False: later("Illegal jump: from {earlier} to {step} is not a legal move."),
}

_CLOSED_OR_SHORT = (
    Message(
        "closed-or-short",
        "If 0 is the first step, it is a valid closed tour. If 0 marks an empty square, it stops "
        "one square short.",
    ),
    Message("choose-first", "Say which with --first 0 or --first 1."),
)
_ZERO_MAY_BE_A_STEP = Message("count-from-zero", "If 0 is a step, pass --first 0.")
_MAY_BE_HOLES = Message("may-be-holes", "If the marked squares are holes, pass --marks holes.")
_IF_HOLES = later(
    "If the squares with no number ({count} in all) are holes, it is a valid tour of that board. "
    "If they are squares that were missed, it is unfinished."
)
_CHOOSE_MARKS = Message("choose-marks", "Say which with --marks holes or --marks unvisited.")


def _first_number(
    board: Board, places: dict[int, list[Square]], has_blanks: bool, size: int
) -> int:
    """Decide whether 0 is the first step or an empty square."""
    zeros = places.get(0, [])
    if not zeros:
        return 1
    if has_blanks:  # they may be holes, and the zeros empty: then none of those leads to step 1
        leads = any(s in zeros for one in places.get(1, ()) for s in board.neighbors(one))
        return int(len(zeros) > 1 and 1 in places and not leads)
    if len(zeros) > 1 or size in places:
        return 1
    # One 0 on a full board is the start, unless it is instead where the last step should be.
    near = board.neighbors(zeros[0])
    beside = {step for step in (1, size - 1) if any(s in near for s in places.get(step, ()))}
    return 1 if beside == {size - 1} and len(places) == size else 0


def _without_wall(rows: Grid, options: Options) -> Grid:
    """Take off a wall: rings of one mark, all the way round. Less than that has two readings."""
    wall, whole = rows[0][0], (len(rows), len(rows[0]))
    if options.size == whole or options.holes:
        return rows
    if rows[0].count(wall) < whole[1] and any(row[0] != wall for row in rows):
        wall = rows[-1][-1]
    down = [n for n, row in enumerate(rows) if row.count(wall) < whole[1]]
    across = [n for n in range(whole[1]) if any(row[n] != wall for row in rows)]
    if not down or (down[-1] - down[0] + 1, across[-1] - across[0] + 1) == whole:
        return rows
    inner = [row[across[0] : across[-1] + 1] for row in rows[down[0] : down[-1] + 1]]
    shape = len(inner), len(inner[0])
    if min(shape) < 3 or sum(row.count(wall) for row in inner) > (wall == 0):
        return rows
    depths = {down[0], across[0], whole[0] - 1 - down[-1], whole[1] - 1 - across[-1]}
    is_unclear = options.size is None and len(depths) > 1 and wall != HOLE
    if is_unclear and options.hint in (whole, shape):
        return rows if options.hint == whole else inner
    if is_unclear:
        raise explained(
            ValueError,
            Message(
                "border-or-unvisited",
                "This text is ambiguous: the marks at the border may be a wall, or unvisited "
                "squares.",
            ),
            Message(
                "choose-size",
                "Say which with --size {inner} or --size {outer}.",
                inner="{}x{}".format(*shape),
                outer="{}x{}".format(*whole),
            ),
        )
    return inner if options.size or len(depths) == 1 else rows


def _place_words(
    board: Board, places: dict[int, list[Square]], words: dict[str, list[Square]]
) -> None:
    """A word such as K or "end" stands for the first step or the last, whichever it adjoins."""
    for word, (square, *_) in sorted(words.items(), key=lambda item: item[0] != "start"):
        low, high = min((n for n in places if n), default=1), max(places, default=0)
        near = board.neighbors(square)
        follows = any(other in near for other in places.get(high, ()))
        precedes = any(other in near for other in places.get(low, ()))
        is_first = word == "start" or (word != "end" and (low == 2 or (precedes and not follows)))
        places[low - 1 if is_first else high + 1].append(square)


def _looks_cut_out(board: Board, blanks: set[Square]) -> bool:
    """Holes are designed, so they are symmetric or in one piece. What a walk leaves is neither."""
    turned = [
        {(board.rows - 1 - r, board.cols - 1 - c) for r, c in blanks},
        {(board.rows - 1 - r, c) for r, c in blanks},
        {(r, board.cols - 1 - c) for r, c in blanks},
    ]
    if len(blanks) == 1:
        return blanks == turned[0]
    touching = all({(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & blanks for r, c in blanks)
    return 4 * len(blanks) <= board.size and (touching or blanks in turned)


def from_grid(rows: Grid, options: Options) -> Reading:
    inner = _without_wall(rows, options)
    shape = len(inner), len(inner[0])
    if options.size and options.size != shape:
        found, given = "{}x{}".format(*shape), "{}x{}".format(*options.size)
        raise ValueError(say("The grid is {found}, not {given}.", found=found, given=given))
    whole = options.board(*shape)
    places: dict[int, list[Square]] = defaultdict(list)
    others: dict[Cell, list[Square]] = defaultdict(list)
    for square in whole:
        cell = inner[square[0]][square[1]]
        (places[cell] if isinstance(cell, int) and cell >= 0 else others[cell]).append(square)
    words = {str(cell): others.pop(cell) for cell in list(others) if is_word(cell)}
    if places or words:
        _place_words(whole, places, words)
    cut = others.pop(HOLE, []) if options.marks != "unvisited" and places else []
    first = (
        _first_number(whole, places, bool(others), whole.size - len(cut))
        if options.first is None
        else options.first
    )
    zeros = places.pop(0, []) if first else []
    blanks = {square for some in others.values() for square in some} or set(zeros)
    holes = [*cut, *(blanks if options.marks == "holes" and places else ())]
    board = replace(options, holes=[*options.holes, *holes]).board(*shape)
    how = _how(board, first, bool(zeros), inner is not rows, len(holes))
    how += tuple(_word_read(word, places, squares[0]) for word, squares in words.items())
    reading = replace(_numbered(board, places, first, how, bool(others)), places=places)
    if len(zeros) == 1 and options.first is None:
        reading = replace(reading, how=(*how, _ZERO_MAY_BE_A_STEP))
    if (
        options.first is None
        and not first
        and reading.is_tour
        and not holes
        and reading.tour.is_closed
    ):
        return replace(reading, doubt=_CLOSED_OR_SHORT)
    if reading.fault or reading.is_tour or options.marks or zeros:
        return reading
    may_be_holes = set(others) == {CROSS} or _looks_cut_out(board, blanks)
    if may_be_holes:
        return as_holed(reading)
    return replace(reading, how=(*reading.how, _MAY_BE_HOLES)) if blanks else reading


def as_holed(reading: Reading) -> Reading:
    """Add the other reading of an unfinished tour: that it covers a board with holes."""
    count = reading.board.size - len(reading.path)
    return replace(
        reading, doubt=(Message("holes-or-missed", _IF_HOLES, count=count), _CHOOSE_MARKS)
    )


def _numbered(
    board: Board,
    places: dict[int, list[Square]],
    first: int,
    how: tuple[Message, ...],
    has_blanks: bool,
) -> Reading:
    path: list[Square] = []
    while len(places.get(first + len(path), ())) == 1:
        path += places[first + len(path)]
    if fault := first_fault(board, path):  # in a grid, only a jump can be wrong
        template, at = _GRID_JUMPS[set(board.moves) == set(KNIGHT)], fault[1]
        jump = Message("jump", template, earlier=at + first - 1, step=at + first)
        return read_until(board, path, at, how, first, jump)
    if len(path) == sum(map(len, places.values())):
        return Reading(board, path, how, first)
    repeated = min((step for step in places if len(places[step]) > 1), default=None)
    missing = next(step for step in range(first, first + board.size + 1) if step not in places)
    culprits = tuple(places[repeated]) if repeated is not None else ()
    faults = []
    if culprits:
        template = later("Repeated number: {step} is on {count} squares.")
        faults.append(Message("repeated-number", template, step=repeated, count=len(culprits)))
    if missing < first + board.size and (missing < max(places) or not has_blanks):
        template = later("Missing number: {step} is on no square.")
        faults.append(Message("missing-number", template, step=missing))
    return Reading(board, path, how, first, tuple(faults), culprits)


def _word_read(word: str, places: dict[int, list[Square]], square: Square) -> Message:
    step = next((step for step, squares in places.items() if square in squares), 0)
    return Message("word-as-step", "{word!r} is taken for step {step}.", word=word, step=step)


def _how(
    board: Board, first: int, has_zeros: bool, had_wall: bool, holes: int
) -> tuple[Message, ...]:
    template = (
        later("Read as a grid of {rows}x{cols}, numbered from {first}, with 0 on empty squares.")
        if has_zeros
        else later("Read as a grid of {rows}x{cols}, numbered from {first}.")
    )
    name = "grid-with-zeros" if has_zeros else "grid"
    how = [Message(name, template, rows=board.rows, cols=board.cols, first=first)]
    if had_wall:
        how.append(Message("wall", "The marks round the border are taken for a wall."))
    if holes:
        how.append(
            Message(
                "holes", "The marked squares ({count} in all) are taken for holes.", count=holes
            )
        )
        how.append(Message("not-holes", "If they were only missed, pass --marks unvisited."))
    return tuple(how)
